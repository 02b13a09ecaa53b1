package io.github.flinkpackaging.rules.failure;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.ConnectorBuild;
import io.github.flinkpackaging.flink.ConnectorBuilds;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.FailureSign;
import io.github.flinkpackaging.flink.FileSystemPlugin;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.JdbcDialect;
import io.github.flinkpackaging.flink.KnownLibraries;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.StackTrace;
import io.github.flinkpackaging.read.log.JobLog;
import io.github.flinkpackaging.rules.connector.ConnectorFixes;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The finding that a log gives by itself, with the jar to add where the plugin's data knows it. */
public final class LogAdvice {
    private final ObservedFailure failure;
    private final FailureSign sign;
    private final JobLog log;
    private final @Nullable FlinkVersion flink;
    private final Finding.Builder finding;

    private LogAdvice(ObservedFailure failure, JobLog log, @Nullable FlinkVersion flink) {
        this.failure = failure;
        this.sign = requireNonNull(failure.sign);
        this.log = log;
        this.flink = flink;
        RuleId rule = RuleId.configurable().stream()
                .filter(each -> each.id().equals(sign.rules.get(0)))
                .findFirst()
                .orElseThrow();
        String subject = Stream.of(failure.name, failure.member, "cluster")
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseThrow();
        this.finding = Finding.of(rule, Severity.ERROR, subject)
                .at(failure.telling.location)
                .line(failure.meaning());
    }

    /** Where the job's jar was not checked, it says what would tell more. */
    public static Finding of(ObservedFailure failure, JobLog log, @Nullable FlinkVersion flink, boolean hasJar) {
        LogAdvice advice = new LogAdvice(failure, log, flink);
        boolean isSettled = advice.addKnownFix();
        if (!isSettled) {
            advice.finding.byHand(failure.fix());
        }
        if (!hasJar && !isSettled && advice.sign.wanted != null) {
            advice.finding.line(
                    advice.sign.wanted.equals("jar") && log.source == JobLog.Source.FLINK
                            ? "To have the exact cause, add the job's jar (--jar), or run diagnose in the job's Maven module."
                            : "To have the exact cause, add the cluster's lib/ (--cluster-lib).");
        }
        return advice.finding.build();
    }

    private boolean addKnownFix() {
        FactoryRole role = failure.role();
        if (role != null) {
            return role == FactoryRole.DIALECT ? addDialect() : addFactory(role);
        }
        if (sign.kind == FailureSign.Kind.FILE_SYSTEM) {
            return addFileSystem();
        }
        StackTrace.Frame frame = failure.trace.frames().stream()
                .filter(LogAdvice::isOutsideFlink)
                .findFirst()
                .orElse(null);
        String caller = frame == null ? "" : frame.jar;
        if (failure.isOfLinkage() && frame != null) {
            finding.line("The innermost frame outside Flink is " + Names.dotted(frame.className) + "." + frame.method
                    + (caller.isEmpty() ? "." : ", in " + caller + "."));
        }
        return failure.isOfLinkage()
                && (addForOtherFlink(caller) || (sign.kind == FailureSign.Kind.CLASS && addClass()));
    }

    private static boolean isOutsideFlink(StackTrace.Frame frame) {
        return !frame.className.matches("(?:javax?|jdk|sun)/.*")
                && !frame.jar.matches("flink-(?:dist|rpc).*")
                && !(frame.jar.isEmpty() && StockDistribution.isFlinks(frame.className));
    }

    private boolean addFactory(FactoryRole role) {
        List<String> available = failure.listedUnder("Available factory identifiers are:");
        available.removeIf(identifier -> !identifier.matches("[\\w.-]{1,60}"));
        if (!available.isEmpty()) {
            finding.line("Flink has: " + String.join(", ", available) + ".");
        }
        List<ConnectorCatalog.Entry> entries = ConnectorCatalog.entries(failure.name, role);
        if (entries.isEmpty()) {
            ConnectorCatalog.entries().forEach(entry -> available.add(entry.identifier));
            String meant = Names.nearest(failure.name, available);
            if (meant != null && !meant.equals(failure.name)) {
                finding.byHand("write '" + meant + "'");
            }
            return meant != null && !meant.equals(failure.name);
        }
        ConnectorBuild build = flink == null
                ? null
                : ConnectorBuilds.serving(failure.name, role, flink, log.java == null ? 0 : log.java);
        addJars(List.of(sqlJarOf(build == null ? entries.get(0).family : build.coordinates.artifact, build)));
        finding.byHand("if the job's jar has the connector already, merge META-INF/services when you shade");
        return true;
    }

    private boolean addDialect() {
        JdbcDialect dialect = JdbcDialect.of(failure.name);
        ConnectorBuild build = dialect == null || flink == null ? null : ConnectorBuilds.of(dialect.family, flink, 0);
        if (dialect != null) {
            addJars(List.of(sqlJarOf(dialect.family, build), jarOf(dialect.driver)));
        }
        return false;
    }

    private boolean addFileSystem() {
        FileSystemPlugin plugin = FileSystemPlugin.forScheme(failure.name);
        if (plugin != null) {
            String jar = plugin.artifact + (flink == null ? "" : "-" + flink.release() + ".jar");
            finding.byHand("copy " + jar + " from opt/ into plugins/" + plugin.artifact.replace("flink-", "")
                    + "/ for every process, and restart the cluster");
        } else if (FileSystemPlugin.HADOOP_SCHEMES.contains(failure.name)) {
            finding.byHand(ConnectorFixes.HADOOP_ON_CLUSTER + ", and restart it");
        }
        return plugin != null || FileSystemPlugin.HADOOP_SCHEMES.contains(failure.name);
    }

    /** A class or member of Flink's own that this Flink lacks. */
    private boolean addForOtherFlink(String caller) {
        String className = Names.internal(failure.name);
        if (sign.kind == FailureSign.Kind.CLASS && StockDistribution.isPlanners(className)) {
            finding.line(
                            "It is a class of the table planner, which the distribution keeps inside flink-table-planner-loader.")
                    .byHand(
                            "move flink-table-planner_2.12 from opt/ to lib/, remove flink-table-planner-loader from lib/, and restart the cluster");
            return true;
        }
        if (sign.kind == FailureSign.Kind.CAST || !StockDistribution.isFlinks(className)) {
            return false;
        }
        String cluster = flink == null ? "the cluster's Flink" : "Flink " + flink.minorName();
        if (sign.kind == FailureSign.Kind.CLASS
                && (flink == null || new StockDistribution(flink).mayHold(className))
                && !StockDistribution.isShadedByFlink(className)) {
            finding.line(
                    "It is one of Flink's own classes. Either the job does not run on a whole lib/, as in an IDE, or it is built for another Flink.");
        } else {
            finding.line("It is one of Flink's own classes, so the caller is built for another Flink than "
                    + (flink == null ? "the cluster's" : flink.minorName()) + ".");
        }
        finding.byHand(
                "use a build of " + (caller.isEmpty() ? "the job and its connectors" : caller) + " for " + cluster);
        if (!KnownLibraries.holding(className).isEmpty()) {
            addJars(KnownLibraries.holding(className).stream()
                    .map(LogAdvice::jarOf)
                    .collect(Collectors.toList()));
        }
        return true;
    }

    private boolean addClass() {
        String className = Names.internal(failure.name);
        if (ConnectorClient.isHadoop(className)) {
            finding.line("It is a class of Hadoop, which no Flink distribution holds.")
                    .byHand(ConnectorFixes.HADOOP_ON_CLUSTER + ", and restart it");
            return true;
        }
        List<ConnectorClient> clients = ConnectorClient.holding(className);
        for (ConnectorClient client : clients.isEmpty() ? ConnectorClient.all() : clients) {
            if (client.sqlArtifact != null && addSqlJar(client, client.sqlArtifact, className)) {
                return true;
            }
        }
        List<String> sqlJars = clients.stream()
                .map(client -> client.sqlArtifact)
                .filter(Objects::nonNull)
                .collect(Collectors.toList());
        if (!sqlJars.isEmpty()) {
            finding.line("It is a class of " + clients.get(0).artifact
                            + ", which a connector's thin jar does not hold, and its SQL jar does.")
                    .byHand("if lib/ has the thin jar, replace it with "
                            + (sqlJars.size() > 1 ? "the one whose name starts with flink-sql-" : sqlJars.get(0))
                            + ", and restart the cluster")
                    .byHand("bundle " + clients.get(0).artifact + " in the job's jar");
            return true;
        }
        List<Coordinates> known = KnownLibraries.holding(className);
        if (!known.isEmpty()) {
            addJars(known.stream().map(LogAdvice::jarOf).collect(Collectors.toList()));
        }
        return !known.isEmpty();
    }

    /** For a class of a connector, or of the client that its thin jar lacks. */
    private boolean addSqlJar(ConnectorClient client, String sqlArtifact, String className) {
        String thin = sqlArtifact.replace("-sql-", "-");
        String thinJar = log.jars.stream()
                .filter(jar -> jar.matches(Pattern.quote(thin) + "(?:_2\\.\\d+)?-\\d.*"))
                .findFirst()
                .orElse(null);
        boolean isOfClient = Names.startsWithAny(className, client.packages);
        boolean isCalledByConnector = failure.trace.frames().stream()
                .anyMatch(frame -> Names.startsWithAny(frame.className, client.connectorPackages));
        if (isOfClient && thinJar != null) {
            finding.line(thinJar + " is the thin jar, which does not hold its client, " + client.artifact + ".")
                    .byHand("replace it with " + thinJar.replaceFirst("flink-", "flink-sql-")
                            + ", which does, and restart the cluster");
            return true;
        }
        if (isOfClient ? isCalledByConnector : Names.startsWithAny(className, client.connectorPackages)) {
            finding.line(
                    isOfClient
                            ? "It is a class of " + client.artifact
                                    + ", which the thin connector does not hold and its SQL jar does."
                            : "It is a class of " + thin + ".");
            addJars(List.of(sqlJarOf(
                    thin, flink == null ? null : ConnectorBuilds.of(thin, flink, log.java == null ? 0 : log.java))));
            finding.byHand("bundle " + thin + (isOfClient ? " with its dependencies" : "")
                    + " in the job's jar, with no scope provided");
            return true;
        }
        return false;
    }

    /** The way that fits the log's reader comes first. */
    private void addJars(List<String> jars) {
        String all = String.join(" and ", jars);
        String first = jars.get(0).replaceFirst("(?:\\.jar)? .*", "") + ".jar";
        if (log.source == JobLog.Source.SQL_CLIENT) {
            finding.byHand("add " + all + " to the session, as by ADD JAR '/path/to/" + first + "'");
        } else if (log.source == JobLog.Source.PYFLINK) {
            finding.byHand("name " + all + " in pipeline.jars, as file:///path/to/" + first);
        }
        finding.byHand(
                "put " + all + " into lib/ of the client, the JobManager and every TaskManager, and restart them");
    }

    private String sqlJarOf(String artifact, @Nullable ConnectorBuild build) {
        if (build == null) {
            return ConnectorCatalog.sqlArtifactOf(artifact) + " in a build for "
                    + (flink == null ? "the cluster's Flink" : "Flink " + flink.minorName());
        }
        Coordinates thin = build.coordinates;
        return jarOf(new Coordinates(
                thin.group, ConnectorCatalog.sqlArtifactOf(thin.baseName()) + thin.scalaSuffix(), thin.version));
    }

    private static String jarOf(Coordinates artifact) {
        return artifact.artifact + "-" + artifact.version + ".jar (" + artifact + ")";
    }
}

package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.SqlJars;
import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds a thin connector beside its SQL jar with no pom to go by. The SQL jar holds every class of the thin one, so
 * what shows the thin one is its unrelocated client.
 */
final class DuplicateClientScan {
    private final List<String> packages = new ArrayList<>();
    private final ReachabilityAnalysis reachability;

    private DuplicateClientScan(JobArchives job, ReachabilityAnalysis reachability) {
        this.reachability = reachability;
        for (ClassSource source : job.sources) {
            for (String name : source.archive.index().packages()) {
                packages.add(name + "/");
            }
        }
    }

    static List<ConnectorClient> in(JobArchives job, ReachabilityAnalysis reachability) {
        DuplicateClientScan jar = new DuplicateClientScan(job, reachability);
        List<ConnectorClient> doubled = new ArrayList<>();
        for (ConnectorClient client : ConnectorClient.all()) {
            if (jar.hasSqlJarOf(client)
                    && jar.has(client.packages)
                    && (jar.thinCopyWins(client) || !jar.isNeededElsewhere(client))) {
                doubled.add(client);
            }
        }
        return doubled;
    }

    private boolean has(List<String> prefixes) {
        return packages.stream().anyMatch(name -> Names.startsWithAny(name, prefixes));
    }

    /** Each SQL jar relocates its client into a package that is named after the connector. */
    private boolean hasSqlJarOf(ConnectorClient client) {
        String sqlArtifact = client.sqlArtifact;
        if (sqlArtifact == null) {
            return false;
        }
        return has(List.of(SqlJars.prefixOf(sqlArtifact) + client.packages.get(0)));
    }

    private boolean thinCopyWins(ConnectorClient client) {
        return usesUnrelocated(client, type -> Names.startsWithAny(type.name, client.connectorPackages));
    }

    /** By the job's own code, or by another connector whose client is built on this one and named after it. */
    private boolean isNeededElsewhere(ConnectorClient client) {
        String name = "/" + Names.simple(Names.packageOf(client.packages.get(0))) + "/";
        return usesUnrelocated(client, type -> reachability.codeOwners.of(type).isOwn())
                || ConnectorClient.all().stream()
                        .anyMatch(other ->
                                other != client && other.packages.get(0).contains(name) && has(other.packages));
    }

    private boolean usesUnrelocated(ConnectorClient client, Predicate<ResolvedClass> among) {
        String plain = client.packages.get(0);
        return reachability.walkedClasses().stream()
                .filter(among)
                .map(ResolvedClass::file)
                .anyMatch(file -> file != null && file.mentions(plain) && !file.mentions(SqlJars.tailOf(plain)));
    }
}

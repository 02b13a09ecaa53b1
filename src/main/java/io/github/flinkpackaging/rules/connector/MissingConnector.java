package io.github.flinkpackaging.rules.connector;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Omission;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.model.build.ShadeSetup;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.SuppressionReason;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A connector or format of the pom's that is neither in the jar nor on the cluster. */
public final class MissingConnector extends Cause {
    public final Component connector;
    /** Its jar inside the job's, where Flink does not look. */
    private final @Nullable String nestedJar;

    private final JobFacts job;
    private final boolean picksContent;
    private final boolean mayBeDeployed;

    private MissingConnector(Component connector, JobFacts job, Snapshot snapshot) {
        super(connector.key());
        this.connector = connector;
        this.job = job;
        this.mayBeDeployed = snapshot.cluster.deployed.addsUnknownJars;
        this.nestedJar = nestedJar(connector.coordinates, job);
        this.picksContent =
                requireNonNull(snapshot.project).buildsSeveralJars || job.packaging.has(Packaging.Feature.MINIMIZES);
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (Component connector : snapshot.components) {
            boolean isNeeded = connector.isConnector && (connector.isPackaged() || connector.hasScope(Scope.PROVIDED));
            if (snapshot.job != null
                    && isNeeded
                    && !isSupplied(connector, snapshot)
                    && !comesWithAnother(connector, snapshot)) {
                causes.add(new MissingConnector(connector, snapshot.job, snapshot));
            }
        }
        return causes;
    }

    @Override
    protected boolean explains(FactoryClass factory) {
        return factory.state != FactoryClass.State.DISCOVERED && factory.origin.comesWith(connector);
    }

    @Override
    protected boolean explains(LinkageProblem problem) {
        Component holder = problem.context.holder;
        // Then the change that brings in this connector brings in every other dependency.
        boolean nothingIsBundled =
                connector.isPackaged() && (job.packaging.tool == Packaging.Tool.NONE || job.contents.springBootLayout);
        return holder != null
                && (holder.comesWith(connector) || (nothingIsBundled && holder.isPackaged() && !holder.isConnector));
    }

    @Override
    public @Nullable SuppressionReason harmless() {
        if (mayBeDeployed) {
            return SuppressionReason.MAY_BE_DEPLOYED;
        }
        return connector.isPackaged() && picksContent && symptoms().isEmpty()
                ? SuppressionReason.LEFT_OUT_ON_PURPOSE
                : null;
    }

    private static @Nullable String nestedJar(Coordinates connector, JobFacts job) {
        for (String jar : job.contents.ignoredJars) {
            if (jar.contains(connector.artifact + "-" + connector.version)
                    || jar.endsWith("/" + connector.artifact + ".jar")) {
                return jar;
            }
        }
        return null;
    }

    /** Whether the cluster or the jar has the connector, in either of its two jars and in any version. */
    private static boolean isSupplied(Component connector, Snapshot snapshot) {
        if (connector.inJar || connector.onCluster || snapshot.isStock(connector)) {
            return true;
        }
        String family = Connectors.family(connector.coordinates);
        return snapshot.components.stream()
                .anyMatch(other -> other.isConnector
                        && (other.inJar || other.onCluster)
                        && Connectors.family(other.coordinates).equals(family));
    }

    /** Flink and other connectors answer for what they bring: a SQL jar, for one, holds what its thin twin needs. */
    private static boolean comesWithAnother(Component connector, Snapshot snapshot) {
        for (Component other : snapshot.components) {
            boolean answersForIt = other.isConnector
                    ? !other.inJar || Connectors.isSqlJar(other.coordinates) || !connector.isPackaged()
                    : FlinkModule.of(other.coordinates) != null;
            if (other != connector && connector.comesWith(other) && answersForIt) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        // A jar that cannot be submitted may leave its connectors to the job that uses it.
        Severity severity = job.isLibrary() && uses().isEmpty() ? Severity.INFO : Severity.ERROR;
        Omission.Reason reason = new Omission(connector, null, job.packaging).reason;
        RuleId rule = reason == Omission.Reason.SCOPE ? RuleId.CONNECTOR_PROVIDED : RuleId.CONNECTOR_NOT_BUNDLED;
        Finding.Builder finding = finding(rule, severity).at(connector.declaredAt());
        if (nestedJar != null && connector.isPackaged()) {
            MisplacedContent.explainNested(finding, nestedJar, snapshot);
        } else {
            explain(finding, reason, snapshot);
        }
        return withEvidence(finding.fix(ConnectorFixes.byCluster(subject, snapshot)));
    }

    private void explain(Finding.Builder finding, Omission.Reason reason, Snapshot snapshot) {
        String absent = Wording.withDependencyPath(connector) + " is not in " + snapshot.subject;
        switch (reason) {
            case SCOPE:
                finding.line(Wording.withDependencyPath(connector) + " has scope provided, so it is not in "
                                + snapshot.subject + ", and " + Wording.lib(snapshot) + " does not have it.")
                        .fix(ConnectorFixes.deploying(connector, snapshot));
                if (symptoms().isEmpty()) {
                    finding.line("Flink will fail as soon as a job uses it.");
                }
                break;
            case NO_PACKAGER:
                finding.line(absent + ": no plugin bundles the dependencies.").fix(Fix.sure(new Edit.AddShade()));
                break;
            case ARTIFACT_SET:
                finding.line(absent + ": shade's <artifactSet> excludes it.").fix(including(snapshot));
                break;
            case MINIMIZED:
                finding.line(absent + ": minimizeJar removed it.")
                        .fix(Fix.sure(new Edit.StopMinimizing(job.packaging)));
                break;
            case FILTERED:
                finding.line(absent + ": the packager left it out.")
                        .byHand("include it in the packager's artifact set and filters"
                                + SourceLocation.at(job.packaging.at));
                break;
        }
    }

    private Fix including(Snapshot snapshot) {
        ShadeSetup shade = snapshot.packaging().shade;
        List<Coordinates> brought = snapshot.components.stream()
                .filter(each ->
                        each != connector && each.comesWith(connector) && each.isPackaged() && !snapshot.isStock(each))
                .map(each -> each.coordinates)
                .filter(each -> !shade.includes(each) && !shade.excludes(each))
                .collect(Collectors.toList());
        return Fix.sure(new Edit.IncludeArtifact(snapshot.packaging(), connector, brought));
    }
}

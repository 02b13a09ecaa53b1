package io.github.flinkpackaging.rules;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.FlinkDisagreement;
import io.github.flinkpackaging.diagnosis.ForeignModule;
import io.github.flinkpackaging.diagnosis.ForeignScala;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.List;
import java.util.function.Consumer;

final class FlinkVersionRule implements Rule {

    private static final String COMPATIBLE = " Patch releases are compatible.";

    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (FlinkDisagreement cause : diagnosis.causes(FlinkDisagreement.class)) {
            findings.accept(Linkage.coverBreaks(disagreement(cause), cause, diagnosis));
        }
        for (ForeignModule cause : diagnosis.causes(ForeignModule.class)) {
            findings.accept(Linkage.coverBreaks(module(cause, diagnosis.snapshot.cluster), cause, diagnosis));
        }
        for (ForeignScala cause : diagnosis.causes(ForeignScala.class)) {
            findings.accept(Linkage.coverBreaks(scala(cause), cause, diagnosis));
        }
    }

    private static Finding.Builder disagreement(FlinkDisagreement cause) {
        VersionSource<FlinkVersion> claim = cause.claim;
        String cluster = "The cluster runs Flink " + cause.flink + ", according to " + cause.trusted.origin();
        String says = cause.isOfTheBuild()
                ? cluster + ", but the job is built for " + claim.version + SourceLocation.at(claim.place) + "."
                : cluster + ", but " + claim.origin() + " says " + claim.version + ".";
        boolean compatible = claim.version.sameMinor(cause.flink);
        Finding.Builder finding = Finding.of(RuleId.FLINK_VERSION, compatible ? Severity.INFO : Severity.ERROR, cause)
                .about(Names.label(claim.source))
                .at(claim.place);
        if (compatible) {
            return finding.line(says + COMPATIBLE);
        }
        finding.at(cause.trusted.place).line(says);
        if (cause.isOfTheBuild()) {
            finding.line("Flink promises binary compatibility only between patch releases.")
                    .byHand("build against Flink " + cause.flink.release() + SourceLocation.at(claim.place));
        } else {
            finding.byHand("change it to " + claim.spell(cause.flink) + SourceLocation.at(claim.place));
        }
        return Wording.evidence(finding, cause)
                .byHand("move the cluster to "
                        + cause.trusted.spell(requireNonNull(FlinkVersion.parse(claim.version.minorName())))
                        + SourceLocation.at(cause.trusted.place));
    }

    private static Finding.Builder module(ForeignModule cause, Cluster cluster) {
        Component module = cause.artifact;
        FlinkVersion flink = requireNonNull(cluster.flink);
        if (cause.isCompatible()) {
            return Finding.of(RuleId.FLINK_VERSION, Severity.INFO, cause)
                    .at(module.versionAt())
                    .line("It is of Flink " + cause.version + " and the rest of " + cause.expected + "." + COMPATIBLE);
        }
        boolean stray = module.hasScope(Scope.PROVIDED) && !module.inJar && !module.onCluster;
        Finding.Builder finding = Finding.of(RuleId.FLINK_VERSION, Severity.errorIf(!stray), cause)
                .at(module.versionAt())
                .line(Wording.arrival(module) + " belongs to Flink " + cause.version.minorName()
                        + ", and the cluster runs Flink " + flink + ".")
                .line(
                        stray
                                ? "It is not deployed, but the job is compiled against classes that the cluster may not have."
                                : "Flink's modules work together only within one minor.");
        Wording.evidence(finding, cause);
        FlinkModule flinks = requireNonNull(FlinkModule.of(module.coordinates));
        if (flinks.role == FlinkModule.Role.CORE
                && !cluster.stock.holds(flinks)
                && cause.version.isOlderMinorThan(flink)) {
            return finding.line("Flink " + flink + " no longer has it.").fix(Fix.proposed(Edit.removal(module)));
        }
        return finding.fix(Fix.sure(new Edit.SetVersion(module, flink.release())));
    }

    private static Finding.Builder scala(ForeignScala cause) {
        Component foreign = cause.artifact;

        Finding.Builder finding = Finding.of(RuleId.FLINK_VERSION, Severity.ERROR, cause)
                .about("scala")
                .at(foreign.declaredAt())
                .at(cause.first.declaredAt())
                .line("Flink's artifacts have different Scala suffixes, which are not binary compatible:")
                .items(List.of(Wording.arrival(cause.first), Wording.arrival(foreign)));
        // The cluster's side is the one to agree with.
        boolean isFirstWrong = foreign.dependency == null && cause.first.dependency != null;
        Component wrong = isFirstWrong ? cause.first : foreign;
        Component right = isFirstWrong ? foreign : cause.first;
        String suffix = right.coordinates.scalaSuffix();
        for (Component optional : List.of(right, wrong)) {
            if (optional.dependency == null && optional.coordinates.baseName().equals(FlinkModule.SCALA)) {
                finding.byHand("remove " + optional.coordinates.artifact
                        + " from lib/, as Flink runs without it and a job may bring any Scala");
            }
        }
        if (wrong.dependency == null) {
            return finding.byHand("keep only the jars of one Scala version in lib/");
        }
        if (wrong.via().isEmpty()) {
            Coordinates same = new Coordinates(
                    wrong.coordinates.group, wrong.coordinates.baseName() + suffix, wrong.coordinates.version);
            return finding.fix(Fix.proposed(new Edit.ReplaceDependency(wrong, same)));
        }
        return finding.fix(Fix.proposed(Edit.removal(wrong)))
                .byHand("use a build of " + wrong.declaredAs().artifact + " for Scala " + suffix.substring(1));
    }
}

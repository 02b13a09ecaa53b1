package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.JavaDisagreement;
import io.github.flinkpackaging.diagnosis.NewerClasses;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.function.Consumer;

final class JavaVersion implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        Snapshot snapshot = diagnosis.snapshot;
        for (JavaDisagreement cause : diagnosis.causes(JavaDisagreement.class)) {
            VersionSource<Integer> java = snapshot.cluster.javaClaims.get(0);
            findings.accept(Finding.of(RuleId.JAVA_VERSION, Severity.ERROR, cause)
                    .at(cause.claim.place)
                    .at(java.place)
                    .line("The cluster runs Java " + java.version + ", according to " + java.origin() + ", but "
                            + cause.claim.origin() + " says " + cause.claim.version + ".")
                    .byHand("make the two agree, or remove clusterJava"));
        }
        diagnosis.causes(NewerClasses.class).forEach(cause -> findings.accept(describe(cause, snapshot)));
    }

    private static Finding.Builder describe(NewerClasses cause, Snapshot snapshot) {
        VersionSource<Integer> java = snapshot.cluster.javaClaims.get(0);
        LinkFault first = cause.faults().get(0);
        int release = first.target.javaRelease;
        String cluster = ", and the cluster runs Java " + java.version + ", according to " + java.origin() + ".";
        Finding.Builder finding = Finding.of(RuleId.JAVA_VERSION, Severity.errorIf(first.isFatal()), cause);
        if (cause.origin.kind == Component.Kind.JOB) {
            SourceLocation place = snapshot.project == null ? null : snapshot.project.javaReleaseAt;
            finding.at(place)
                    .line("The job is compiled for Java " + release + SourceLocation.at(place) + cluster)
                    .byHand("set the compiler's release to " + java.version + SourceLocation.at(place));
        } else {
            finding.at(cause.origin.versionAt())
                    .line(Wording.arrival(cause.origin) + " is compiled for Java " + release + cluster)
                    .byHand("use a version of it that is built for Java " + java.version
                            + SourceLocation.at(cause.origin.versionAt()));
        }
        return Wording.evidence(finding.at(java.place), cause)
                .byHand("run the cluster on Java " + release + SourceLocation.at(java.place));
    }
}

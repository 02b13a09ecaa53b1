package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.JavaDisagreement;
import io.github.flinkpackaging.diagnosis.NewerClasses;
import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.RuleId;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.snapshot.Claim;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.LinkFault;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.function.Consumer;

final class JavaVersion implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        Snapshot snapshot = diagnosis.snapshot;
        for (JavaDisagreement cause : diagnosis.causes(JavaDisagreement.class)) {
            Claim<Integer> java = snapshot.cluster.javaClaims.get(0);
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
        Claim<Integer> java = snapshot.cluster.javaClaims.get(0);
        LinkFault first = cause.faults().get(0);
        int release = first.target.javaRelease;
        String cluster = ", and the cluster runs Java " + java.version + ", according to " + java.origin() + ".";
        Finding.Builder finding = Finding.of(RuleId.JAVA_VERSION, Severity.errorIf(first.isFatal()), cause);
        if (cause.origin.kind == Component.Kind.JOB) {
            Place place = snapshot.project == null ? null : snapshot.project.javaReleaseAt;
            finding.at(place)
                    .line("The job is compiled for Java " + release + Place.at(place) + cluster)
                    .byHand("set the compiler's release to " + java.version + Place.at(place));
        } else {
            finding.at(cause.origin.versionAt())
                    .line(Wording.arrival(cause.origin) + " is compiled for Java " + release + cluster)
                    .byHand("use a version of it that is built for Java " + java.version
                            + Place.at(cause.origin.versionAt()));
        }
        return Wording.evidence(finding.at(java.place), cause)
                .byHand("run the cluster on Java " + release + Place.at(java.place));
    }
}

package io.github.flinkpackaging.rules.version;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An artifact whose reached classes are compiled for a newer Java than the cluster runs. */
public final class NewerClasses extends Cause {
    private final Component origin;

    private NewerClasses(Component origin, LinkageProblem first) {
        super(origin.kind == Component.Kind.JOB ? Names.dotted(first.target.className) : origin.key());
        this.origin = origin;
    }

    public static List<Cause> among(Collection<LinkageProblem> problems) {
        Map<Component, Cause> byOrigin = new LinkedHashMap<>();
        for (LinkageProblem problem : problems) {
            Component origin = problem.caller.component;
            if (problem.kind == BreakKind.TOO_NEW && origin != null) {
                byOrigin.putIfAbsent(origin, new NewerClasses(origin, problem));
            }
        }
        return new ArrayList<>(byOrigin.values());
    }

    @Override
    protected boolean explains(LinkageProblem problem) {
        return problem.kind == BreakKind.TOO_NEW && problem.caller.component == origin;
    }

    /** One symptom stands for all of its classes, so that a further class does not make it worse. */
    @Override
    public List<Symptom> symptoms() {
        Symptom first = problems().get(0).symptom();
        return List.of(new Symptom(first.kind, subject, first.location, first.certainty));
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        VersionSource<Integer> java = snapshot.cluster.javaVersions.get(0);
        LinkageProblem first = problems().get(0);
        int release = first.target.javaRelease;
        String cluster = ", and the cluster runs Java " + java.version + ", according to " + java.origin() + ".";
        Finding.Builder finding = finding(RuleId.JAVA_VERSION, Severity.errorIf(first.isFatal()));
        if (origin.kind == Component.Kind.JOB) {
            SourceLocation location = snapshot.project == null ? null : snapshot.project.javaReleaseAt;
            finding.at(location)
                    .line("The job is compiled for Java " + release + SourceLocation.at(location) + cluster)
                    .byHand("set the compiler's release to " + java.version + SourceLocation.at(location));
        } else {
            finding.at(origin.versionAt())
                    .line(Wording.withDependencyPath(origin) + " is compiled for Java " + release + cluster)
                    .byHand("use a version of it that is built for Java " + java.version
                            + SourceLocation.at(origin.versionAt()));
        }
        return withEvidence(finding.at(java.location))
                .byHand("run the cluster on Java " + release + SourceLocation.at(java.location));
    }
}

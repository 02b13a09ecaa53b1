package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.HarmfulProvider;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bundled XML parser registers itself in place of the JDK's, and refuses what its callers ask for. */
final class HarmfulParser extends LinkageCause {
    HarmfulParser(List<LinkageProblem> problems) {
        super("parser", problems, problems.get(0).target.component);
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        return problem.kind == BreakKind.REFUSED_CALL ? String.valueOf(problem.target.component) : null;
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        Component parser = requireNonNull(culprit);
        List<String> files = new ArrayList<>();
        HarmfulProvider.all().forEach(provider -> files.add(ArchiveIndex.SERVICES + provider.service));
        finding.line(Wording.withDependencyPath(parser)
                        + " registers that class, so the JDK gives it to every caller in place of its own.")
                .line("The call " + (first.isFatal() ? "will" : "may")
                        + " fail with UnsupportedOperationException or ParserConfigurationException.")
                .fix(Fix.sure(new Edit.FilterOut(
                        snapshot.packaging(), parser.dependency == null ? "*:*" : parser.key(), files)));
    }
}

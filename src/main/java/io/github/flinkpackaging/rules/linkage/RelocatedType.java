package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.LookedUpType;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A relocation gives another name to a type that the job shares with the cluster. */
final class RelocatedType extends LinkageCause {
    /** Below these, each package is a module that may be relocated by itself. */
    private static final List<String> MODULES_OF_FLINK =
            List.of("org/apache/flink/connector/", "org/apache/flink/formats/");

    /** Its internal name on the cluster. */
    private final String original;

    RelocatedType(List<LinkageProblem> problems) {
        super("relocated", problems, problems.get(0).caller.component);
        this.original = requireNonNull(first.context.renamedClass);
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        String original = problem.context.renamedClass;
        return original == null ? null : Names.firstSegments(Names.packageOf(original), 3);
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {

        Set<String> libraries = new TreeSet<>();
        for (LinkageProblem problem : problems()) {
            libraries.add(Names.dotted(libraryOf(requireNonNull(problem.context.renamedClass), snapshot)) + ".**");
        }
        finding.at(snapshot.packaging().at)
                .line("The packager's relocation has renamed " + Names.dotted(original) + whoKnowsIt());
        for (LookedUpType type :
                first.kind == BreakKind.RENAMED_LOOK_UP ? LookedUpType.all() : List.<LookedUpType>of()) {
            if (type.className.equals(original)) {
                finding.line(type.consequence);
            }
        }
        finding.byHand("exclude " + String.join(", ", libraries) + " from the relocation, or narrow its pattern"
                + SourceLocation.at(snapshot.packaging().at));
    }

    private String whoKnowsIt() {
        if (first.kind == BreakKind.STALE_LAMBDA) {
            return ", but not in the string by which the class finds that lambda again.";
        }
        return first.kind == BreakKind.RENAMED_LOOK_UP
                ? ", which Flink knows by that name."
                : ", which the job shares with the cluster.";
    }

    /** The package of the whole library, since its classes fit together only under the same prefix. */
    private static String libraryOf(String className, Snapshot snapshot) {
        String home = Names.packageOf(className);
        if (Names.startsWithAny(home, MODULES_OF_FLINK)) {
            return Names.firstSegments(home, 5);
        }
        String stock = snapshot.cluster.stock.packageOfLibrary(className);
        return stock != null ? stock : Names.firstSegments(home, 3);
    }
}

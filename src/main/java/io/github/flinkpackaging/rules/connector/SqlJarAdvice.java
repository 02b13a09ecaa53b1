package io.github.flinkpackaging.rules.connector;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.SqlRequirements;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What the causes about a thin jar and a SQL jar have in common. */
final class SqlJarAdvice {
    static final String WHY =
            "The SQL jar holds the thin jar's classes under the same names, compiled against a relocated client.";

    private SqlJarAdvice() {}

    /** The classes that the SQL jar relocates go with it, and an option that names one has to follow. */
    static Fix leavingSqlJar(Edit edit, Snapshot snapshot) {
        List<Edit> edits = new ArrayList<>(List.of(edit));
        for (SqlRequirements.NamedClass named : relocatedOptions(snapshot)) {
            edits.add(new Edit.ByHand(
                    "name " + named.className + " without its relocation prefix" + SourceLocation.at(named.location)));
        }
        return Fix.sure(edits);
    }

    static List<SqlRequirements.NamedClass> relocatedOptions(Snapshot snapshot) {
        return snapshot.tables.requirements.namedClasses.stream()
                .filter(named -> Names.internal(named.className).startsWith(FlinkModule.PACKAGE)
                        && Names.isRelocated(Names.internal(named.className)))
                .collect(Collectors.toList());
    }
}

package io.github.flinkpackaging.tables;

import io.github.flinkpackaging.archive.Listing;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.sql.Definition;
import io.github.flinkpackaging.sql.Lines;
import io.github.flinkpackaging.sql.Script;
import java.util.function.IntFunction;

/** A piece of SQL that the job has, parsed, with a way from its offsets to places. */
final class SqlSource {
    final Script script;

    /** The file that it is in. Table names are matched within a file first. */
    final String file;

    /** Whether Flink is known to get it, so that its queries are not some other database's. */
    final boolean goesToFlink;

    /** The name that a TableDescriptor is registered under; such a script has no name of its own. */
    final String tableName;

    private final IntFunction<Place> places;

    SqlSource(Script script, String file, boolean goesToFlink, String tableName, IntFunction<Place> places) {
        this.script = script;
        this.file = file;
        this.goesToFlink = goesToFlink;
        this.tableName = tableName;
        this.places = places;
    }

    static SqlSource ofFile(String text, String file, boolean goesToFlink) {
        Lines lines = new Lines(text);
        return new SqlSource(
                Script.ofFile(text), file, goesToFlink, "", offset -> Place.inFile(file, lines.at(offset)));
    }

    boolean isFile() {
        return Listing.endsWithIgnoringCase(file, ".sql");
    }

    String nameOf(Definition definition) {
        return definition.name.isEmpty() ? tableName : definition.name;
    }

    Place placeAt(int offset) {
        return places.apply(offset);
    }
}

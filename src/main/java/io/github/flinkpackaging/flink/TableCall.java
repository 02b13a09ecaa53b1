package io.github.flinkpackaging.flink;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the methods of the Table API do, in SQL; see table-calls.tsv. */
public final class TableCall {
    public static final String PACKAGE = FlinkModule.PACKAGE + "table/";

    private static final List<String[]> ROWS = DataFile.rows("table-calls.tsv");

    private TableCall() {}

    /** The template of a method, given with its descriptor; null for one that neither runs SQL nor names a table. */
    public static @Nullable String sqlOf(String owner, String method, String descriptor) {
        for (String[] row : ROWS) {
            if (row[1].equals(method) && owner.contains(row[0]) && takesFirst(descriptor, row[2])) {
                return row[3];
            }
        }
        return null;
    }

    private static boolean takesFirst(String descriptor, String type) {
        return type.equals("*")
                || (descriptor.startsWith("(L")
                        && descriptor.startsWith(type, descriptor.indexOf(';') - type.length()));
    }
}

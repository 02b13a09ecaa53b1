package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A factory of Flink's own, whose identifier cannot be read from a class without code; see stock-factories.tsv. */
public final class StockFactory {
    private static final List<String[]> ROWS = DataFile.rows("stock-factories.tsv");

    public final String identifier;
    public final Set<FactoryKind> kinds = EnumSet.noneOf(FactoryKind.class);

    private StockFactory(String[] row) {
        identifier = row[0];
        for (String kind : DataFile.words(row[1])) {
            kinds.add(FactoryKind.valueOf(kind.toUpperCase(Locale.ROOT).replace('-', '_')));
        }
    }

    /** The one with this internal name, in any version. */
    public static @Nullable StockFactory of(String className) {
        if (className.startsWith(FlinkModule.PACKAGE)) {
            String name = Names.dotted(className.substring(FlinkModule.PACKAGE.length()));
            for (String[] row : ROWS) {
                if (row[2].equals(name)) {
                    return new StockFactory(row);
                }
            }
        }
        return null;
    }
}

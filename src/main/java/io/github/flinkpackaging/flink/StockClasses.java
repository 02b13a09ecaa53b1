package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The recorded classes of all releases. A file of stock/classes/ is unpacked when a class of its packages is first asked
 * for, and searched without being parsed: it is sorted, and an empty line ends each class.
 */
final class StockClasses {
    private static final String END = "\n\n";
    private static final Map<String, String> FILE_OF_PACKAGE = new LinkedHashMap<>();
    private static final Map<String, String> UNPACKED = new ConcurrentHashMap<>();

    static {
        for (String[] row : DataFile.rows("stock/packages.tsv")) {
            FILE_OF_PACKAGE.put(row[0], row[1]);
        }
    }

    private StockClasses() {}

    static boolean hasPackage(String name) {
        return FILE_OF_PACKAGE.containsKey(name);
    }

    /** The class as the given releases have it; null where none does. */
    static @Nullable StockClass find(String className, long releases) {
        String file = FILE_OF_PACKAGE.get(Names.packageOf(className));
        if (file == null) {
            return null;
        }
        String text = unpacked(file);
        int low = 0;
        int high = text.length();
        while (low < high) {
            int endBefore = text.lastIndexOf(END, (low + high) / 2 - END.length());
            int start = endBefore < 0 ? 0 : endBefore + END.length();
            int order = className.compareTo(text.substring(start, text.indexOf('\n', start)));
            if (order < 0) {
                high = start;
            } else if (order > 0) {
                low = text.indexOf(END, start) + END.length();
            } else {
                return StockClass.parse(text.substring(start, text.indexOf(END, start)), releases);
            }
        }
        return null;
    }

    /** Unpacks every file, which takes a cold JVM about a second. */
    static List<StockClass> all(long releases) {
        List<StockClass> all = new ArrayList<>();
        for (String file : new LinkedHashSet<>(FILE_OF_PACKAGE.values())) {
            for (String block : unpacked(file).split(END, -1)) {
                StockClass type = StockClass.parse(block, releases);
                if (type != null) {
                    all.add(type);
                }
            }
        }
        return all;
    }

    private static String unpacked(String file) {
        String text = UNPACKED.get(file);
        if (text == null) {
            text = DataFile.text("stock/classes/" + file + ".txt.gz");
            UNPACKED.put(file, text);
        }
        return text;
    }
}

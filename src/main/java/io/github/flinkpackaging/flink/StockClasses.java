package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The recorded classes of all releases. Each package has a file in stock/classes/, which is unpacked when one of its classes is first asked
 * for, and searched without being parsed: it is sorted, and an empty line ends each class.
 */
final class StockClasses {
    private static final String END = "\n\n";
    private static final Set<String> PACKAGES = new LinkedHashSet<>();
    private static final Map<String, String> UNPACKED = new ConcurrentHashMap<>();

    static {
        for (String[] row : DataFile.rows("stock/packages.tsv")) {
            PACKAGES.add(row[0]);
        }
    }

    private StockClasses() {}

    static boolean hasPackage(String name) {
        return PACKAGES.contains(name);
    }

    /** The class as the given releases have it; null where none does. */
    static @Nullable StockClass find(String className, long releases) {
        String packageName = Names.packageOf(className);
        if (!hasPackage(packageName)) {
            return null;
        }
        String text = unpacked(packageName);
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
        for (String packageName : PACKAGES) {
            for (String block : unpacked(packageName).split(END, -1)) {
                StockClass type = StockClass.parse(block, releases);
                if (type != null) {
                    all.add(type);
                }
            }
        }
        return all;
    }

    static String fileOf(String packageName) {
        return "classes/" + Names.dotted(packageName) + ".txt.gz";
    }

    private static String unpacked(String packageName) {
        String text = UNPACKED.get(packageName);
        if (text == null) {
            text = DataFile.text("stock/" + fileOf(packageName));
            UNPACKED.put(packageName, text);
        }
        return text;
    }
}

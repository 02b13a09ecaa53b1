package io.github.flinkpackaging.flink;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The releases whose lib/ is recorded in stock/. A set of them is a long with one bit a release, the oldest lowest. */
final class StockReleases {
    private static final List<String> NAMES = new ArrayList<>();
    private static final Map<String, Long> PARSED = new ConcurrentHashMap<>();

    static {
        for (String[] row : DataFile.rows("stock/releases.tsv")) {
            NAMES.add(row[0]);
        }
    }

    static final long OLDEST = 1;
    static final long NEWEST = 1L << (NAMES.size() - 1);
    static final long ALL = 2 * NEWEST - 1;

    private StockReleases() {}

    /** Reads spans such as {@code 1.14.0..1.17.2 1.20.1 2.1.0..}. */
    static long parse(String spans) {
        Long known = PARSED.get(spans);
        if (known != null) {
            return known;
        }
        long releases = 0;
        for (String span : DataFile.words(spans)) {
            int dots = span.indexOf("..");
            if (dots < 0) {
                releases |= named(span);
            } else {
                long last = span.endsWith("..") ? NEWEST : named(span.substring(dots + 2));
                releases |= 2 * last - named(span.substring(0, dots));
            }
        }
        PARSED.put(spans, releases);
        return releases;
    }

    /** The release itself, or else those on either side of it in its minor; all of a minor that is given alone. */
    static long standingFor(FlinkVersion version) {
        long releases = 0;
        for (String name : NAMES) {
            if (!name.startsWith(version.minorName() + ".")) {
                continue;
            }
            int patch = patchOf(name);
            if (patch <= version.patch) {
                releases = 0;
            }
            releases |= named(name);
            if (version.hasPatch() && patch >= version.patch) {
                break;
            }
        }
        return releases;
    }

    static String newestOf(long releases) {
        return NAMES.get(Long.numberOfTrailingZeros(Long.highestOneBit(releases)));
    }

    static int patchOf(String release) {
        return Integer.parseInt(release.substring(release.lastIndexOf('.') + 1));
    }

    private static long named(String release) {
        return 1L << NAMES.indexOf(release);
    }
}

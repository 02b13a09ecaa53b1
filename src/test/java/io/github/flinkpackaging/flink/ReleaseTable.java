package io.github.flinkpackaging.flink;

import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Lines of text, each with the releases in which it is true: one bit a release, as in {@link StockReleases}. */
final class ReleaseTable {
    final SortedMap<String, Long> lines = new TreeMap<>();

    void add(long release, String... cells) {
        lines.merge(String.join("\t", cells), release, (known, more) -> known | more);
    }

    /** The releases in which any line is true. */
    long releases() {
        return lines.values().stream().reduce(0L, (known, more) -> known | more);
    }

    /** Each line, after a column of its releases. */
    String text(List<String> releaseNames) {
        StringBuilder text = new StringBuilder();
        lines.forEach((line, releases) -> text.append(spans(releases, releaseNames) + "\t" + line + "\n"));
        return text.toString();
    }

    static String spans(long releases, List<String> names) {
        StringJoiner spans = new StringJoiner(" ");
        BitSet bits = BitSet.valueOf(new long[] {releases});
        for (int first = bits.nextSetBit(0); first >= 0; first = bits.nextSetBit(bits.nextClearBit(first))) {
            int last = bits.nextClearBit(first) - 1;
            if (last == names.size() - 1) {
                spans.add(names.get(first) + "..");
            } else {
                spans.add(first == last ? names.get(first) : names.get(first) + ".." + names.get(last));
            }
        }
        return spans.toString();
    }
}

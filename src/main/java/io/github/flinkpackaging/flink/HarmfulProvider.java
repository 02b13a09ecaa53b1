package io.github.flinkpackaging.flink;

import java.util.List;
import java.util.stream.Collectors;

/** A provider that takes the place of the JDK's own, and refuses calls that the JDK's takes; see harmful-providers.tsv. */
public final class HarmfulProvider {
    private static final List<HarmfulProvider> ALL = DataFile.rows("harmful-providers.tsv").stream()
            .map(HarmfulProvider::new)
            .collect(Collectors.toUnmodifiableList());

    public final String service;
    public final String className;
    public final List<String> refusedCalls;

    private HarmfulProvider(String[] row) {
        service = row[0];
        className = row[1];
        refusedCalls = DataFile.words(row[2]);
    }

    public static List<HarmfulProvider> all() {
        return ALL;
    }

    public static boolean isOne(String provider) {
        return ALL.stream().anyMatch(each -> each.className.equals(provider));
    }
}

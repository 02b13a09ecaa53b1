package io.github.flinkpackaging.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Guesses from names alone whether a class is an artifact's, for where the artifact is not available. */
public final class NameSimilarity {
    private static final Pattern WORD = Pattern.compile("[a-z0-9]+");

    /** Words that help to choose between the artifacts of one project, and do not tell the project. */
    private static final Set<String> COMMON = Set.of(
            "org",
            "com",
            "io",
            "net",
            "apache",
            "github",
            "flink",
            "java",
            "javax",
            "api",
            "core",
            "common",
            "commons",
            "client",
            "clients",
            "util",
            "utils",
            "internal",
            "annotation",
            "annotations",
            "connector",
            "sql",
            "software");

    private static final int SHORTEST_STEM = 4;

    private NameSimilarity() {}

    /** 0 where nothing telling is shared; otherwise the higher, the likelier. */
    public static int of(String className, String group, String artifact) {
        List<String> segments =
                List.of(Names.packageOf(className).toLowerCase(Locale.ROOT).split("/", -1));
        List<String> ofGroup = shared(group, segments);
        List<String> ofArtifact = shared(artifact, segments);
        boolean isTelling = !COMMON.containsAll(ofGroup) || !COMMON.containsAll(ofArtifact);
        int unshared = words(artifact).size() - ofArtifact.size();
        return isTelling ? Math.max(1, 4 * ofArtifact.size() + 2 * ofGroup.size() - unshared) : 0;
    }

    private static List<String> shared(String name, List<String> segments) {
        List<String> shared = words(name);
        shared.removeIf(word -> !hasStemInAny(word, segments));
        return shared;
    }

    private static List<String> words(String name) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(name.toLowerCase(Locale.ROOT)); word.find(); ) {
            words.add(word.group());
        }
        return words;
    }

    private static boolean hasStemInAny(String word, List<String> segments) {
        for (String segment : segments) {
            if (shareStem(word, segment)) {
                return true;
            }
        }
        return false;
    }

    private static boolean shareStem(String word, String segment) {
        return word.equals(segment)
                || (Math.min(word.length(), segment.length()) >= SHORTEST_STEM
                        && (word.startsWith(segment) || segment.startsWith(word)));
    }
}

package io.github.flinkpackaging.model.build;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Wildcard;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One of shade's filters: which entries of the matching artifacts go into the jar. */
public final class ShadeFilter {
    private final String artifacts;
    private final Map<String, Pattern> includes;
    private final Map<String, Pattern> excludes;

    /** Takes a {@code group:artifact} pattern, and patterns of entries as shade does. */
    public ShadeFilter(String artifacts, List<String> includes, List<String> excludes) {
        this.artifacts = artifacts;
        this.includes = compiled(includes);
        this.excludes = compiled(excludes);
    }

    public boolean appliesTo(Coordinates artifact) {
        return Wildcard.matches(artifacts, artifact.key());
    }

    public boolean keeps(String entry) {
        return (includes.isEmpty() || matching(includes, entry) != null) && excluding(entry) == null;
    }

    /** The exclusion that matches an entry, as the pom has it. */
    public @Nullable String excluding(String entry) {
        return matching(excludes, entry);
    }

    private static @Nullable String matching(Map<String, Pattern> patterns, String entry) {
        for (Map.Entry<String, Pattern> pattern : patterns.entrySet()) {
            if (pattern.getValue().matcher(entry).matches()) {
                return pattern.getKey();
            }
        }
        return null;
    }

    private static Map<String, Pattern> compiled(List<String> patterns) {
        Map<String, Pattern> compiled = new LinkedHashMap<>();
        for (String pattern : patterns) {
            compiled.put(pattern, Pattern.compile(expression(pattern)));
        }
        return compiled;
    }

    private static String expression(String pattern) {
        if (pattern.startsWith("%regex[") && pattern.endsWith("]")) {
            return pattern.substring("%regex[".length(), pattern.length() - 1);
        }
        StringBuilder expression = new StringBuilder();
        for (String part : (pattern.endsWith("/") ? pattern + "**" : pattern).split("(?<=/)", -1)) {
            if (part.equals("**/") || part.equals("**")) {
                expression.append(part.endsWith("/") ? "(.*/)?" : ".*");
            } else {
                expression.append(
                        Pattern.quote(part).replace("*", "\\E[^/]*\\Q").replace("?", "\\E[^/]\\Q"));
            }
        }
        return expression.toString();
    }
}

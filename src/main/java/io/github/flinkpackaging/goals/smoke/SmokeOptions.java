package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.model.InvalidInputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the user says about the smoke test's JVM, validated. */
public final class SmokeOptions {
    private static final int DEFAULT_SECONDS = 120;
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");
    private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|\\S)++");

    final List<String> arguments;
    final Duration timeLimit;

    /** Zero where the job is only planned. */
    final Duration runTime;

    final Path java;

    /** Takes values as users type them; a blank or absent one leaves the default. */
    public SmokeOptions(
            List<String> arguments,
            @Nullable String seconds,
            @Nullable String secondsToRun,
            @Nullable String javaHome) {
        this.arguments = List.copyOf(arguments);
        this.timeLimit = parse("smokeTimeout", seconds, DEFAULT_SECONDS);
        this.runTime = secondsToRun != null && secondsToRun.strip().equals("0")
                ? Duration.ZERO
                : parse("smokeRun", secondsToRun, 0);
        this.java = javaIn(javaHome == null || javaHome.isBlank() ? System.getProperty("java.home") : javaHome.strip());
    }

    /** Splits a text at its blanks, where quotes keep a word whole. One with no blanks is a list with commas. */
    public static List<String> split(String text) {
        if (!text.isBlank() && !text.strip().matches("(?s).*[^,\\s]\\s.*")) {
            return List.of(text.strip().split(",\\s*", -1));
        }
        return WORD.matcher(text)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .collect(Collectors.toList());
    }

    private static Duration parse(String parameter, @Nullable String seconds, int byDefault) {
        if (seconds == null || seconds.isBlank()) {
            return Duration.ofSeconds(byDefault);
        }
        if (!seconds.strip().matches("[1-9]\\d{0,5}")) {
            throw new InvalidInputException(parameter + " is '" + seconds + "', but it takes seconds, such as 120.");
        }
        return Duration.ofSeconds(Integer.parseInt(seconds.strip()));
    }

    private static Path javaIn(String home) {
        Path java = Path.of(home, "bin", File.separatorChar == '\\' ? "java.exe" : "java")
                .toAbsolutePath();
        if (!Files.isExecutable(java)) {
            throw new InvalidInputException("smokeJavaHome is '" + home + "', which holds no bin/java.");
        }
        return java;
    }
}

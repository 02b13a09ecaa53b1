package io.github.flinkpackaging.read.log;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.StackTrace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a log of any length in bounded memory. */
public final class LogReader {
    /** Of more different failures, so many are kept of the first, of the last, and of those that show a packaging fault. */
    private static final int MOST_FAILURES = 100;

    /** A process describes itself within so many lines. */
    private static final int LINES_OF_THE_START = 2000;

    /** A script that exits, and a user who pastes one sentence, leave no trace but the last lines. */
    private static final int LAST_LINES = 20;

    private static final Pattern COLOUR = Pattern.compile("\\x1B\\[[\\d;]*+[a-zA-Z]");
    private static final Pattern NUMBER = Pattern.compile("[a-f\\d]{8,}+|\\b[a-f\\d]{4}\\b|\\d++");
    private static final Pattern VERSION = Pattern.compile("\\(Version: (\\d[^,)\\s]*)");
    private static final Pattern JAVA = Pattern.compile(" JVM: .* - (?:1\\.)?(\\d{1,2})/");
    private static final Pattern JAR = Pattern.compile("(?<![^/\\\\:;\\s])[^/\\\\:;\\s]{1,200}\\.jar");

    private final SourceLocation file;
    private final TraceParser traces;
    private final Map<String, Seen> seen = new LinkedHashMap<>();
    private final Deque<String> evictable = new ArrayDeque<>();
    private final Deque<Map.Entry<Integer, String>> lastLines = new ArrayDeque<>();
    private final List<String> classPath = new ArrayList<>();
    private JobLog.Source source = JobLog.Source.FLINK;
    private @Nullable FlinkVersion flink;
    private @Nullable Integer java;
    private int packagingFaults;

    private LogReader(SourceLocation file) {
        this.file = file;
        this.traces = new TraceParser(file, this::add);
    }

    /** Refuses a file that is absent, empty or no text. */
    public static JobLog read(Path log, String name) {
        if (!Files.exists(log) || Files.isDirectory(log)) {
            throw new InvalidInputException(
                    "The log " + Printable.of(name) + (Files.exists(log) ? " is a folder." : " does not exist."));
        }
        try (InputStream in = Files.newInputStream(log)) {
            return read(in, name);
        } catch (IOException unreadable) {
            throw unreadable(name, unreadable);
        }
    }

    public static JobLog read(InputStream in, String name) {
        try {
            return new LogReader(SourceLocation.inFile(name, 0)).read(new LogLines(in));
        } catch (IOException unreadable) {
            throw unreadable(name, unreadable);
        }
    }

    private static InvalidInputException unreadable(String name, IOException cause) {
        return new InvalidInputException(
                "The log " + Printable.of(name) + " cannot be read: " + cause.getMessage() + ".");
    }

    private JobLog read(LogLines lines) throws IOException {
        int number = 0;
        boolean hasText = false;
        for (String line = lines.next(); line != null; line = lines.next()) {
            number++;
            hasText = hasText || !line.isBlank();
            boolean mayMatter = traces.isInTrace() || number <= LINES_OF_THE_START || TraceParser.mayStartTrace(line);
            for (String plain : mayMatter && JsonLines.mayHoldJson(line) ? JsonLines.of(line) : List.of(line)) {
                accept(plain, number);
            }
        }
        traces.finish();
        if (!hasText) {
            throw new IOException("it is empty");
        }
        return new JobLog(failures(), flink, java, classPath, source);
    }

    private void accept(String raw, int number) {
        String line = (raw.indexOf(0x1B) < 0 ? raw : COLOUR.matcher(raw).replaceAll("")).stripTrailing();
        if (number <= LINES_OF_THE_START) {
            readStart(line);
        }
        if (!traces.accept(line, number) && !line.isEmpty()) {
            lastLines.add(Map.entry(number, line));
            if (lastLines.size() > LAST_LINES) {
                lastLines.remove();
            }
        }
    }

    private void readStart(String line) {
        Matcher version = VERSION.matcher(line);
        Matcher release = JAVA.matcher(line);
        flink = flink == null && version.find() ? FlinkVersion.parse(version.group(1)) : flink;
        if (java == null && line.length() < 1000 && release.find()) {
            java = Integer.valueOf(release.group(1));
        }
        if (classPath.isEmpty() && line.contains(" Classpath: ")) {
            JAR.matcher(line).results().forEach(jar -> classPath.add(jar.group()));
        }
        if (line.contains("py4j.") || (line.contains("pyflink") && line.contains(".py"))) {
            source = JobLog.Source.PYFLINK;
        } else if (line.contains("Could not execute SQL statement")
                || line.contains("org.apache.flink.table.client.")) {
            source = JobLog.Source.SQL_CLIENT;
        }
    }

    private void add(String rootCause, boolean isFatal, Supplier<StackTrace> trace) {
        String key = keyOf(rootCause);
        Seen known = seen.get(key);
        if (known == null) {
            known = new Seen(ObservedFailure.of(trace.get()));
            seen.put(key, known);
            boolean isKept =
                    known.failure.isOfPackaging() ? ++packagingFaults <= MOST_FAILURES : seen.size() <= MOST_FAILURES;
            if (!isKept) {
                evictable.add(key);
            }
            if (evictable.size() > MOST_FAILURES) {
                seen.remove(evictable.remove());
            }
        }
        known.count++;
        known.isFatal |= isFatal;
    }

    /** Repeats differ in their numbers and ids, and in what wraps them. */
    private static String keyOf(String rootCause) {
        String line =
                rootCause.lines().findFirst().orElse("").replace("org.apache.flink.util.SerializedThrowable: ", "");
        return NUMBER.matcher(line.substring(0, Math.min(line.length(), 300))).replaceAll("");
    }

    private List<LoggedFailure> failures() {
        List<LoggedFailure> failures = new ArrayList<>();
        seen.values().forEach(each -> failures.add(new LoggedFailure(each.failure, each.count, each.isFatal)));
        for (Map.Entry<Integer, String> line : lastLines) {
            String text = line.getValue().strip();
            if (text.length() < 4000
                    && TraceParser.levelOf(text).matches("|ERROR|FATAL")
                    && failures.stream().noneMatch(known -> known.failure.isOfPackaging())) {
                LoggedFailure last = new LoggedFailure(
                        ObservedFailure.of(StackTrace.ofLine(text, file.atLine(line.getKey()))), 1, true);
                if (last.failure.isOfPackaging()) {
                    failures.add(last);
                }
            }
        }
        return failures;
    }

    private static final class Seen {
        final ObservedFailure failure;
        int count;
        boolean isFatal;

        Seen(ObservedFailure failure) {
            this.failure = failure;
        }
    }
}

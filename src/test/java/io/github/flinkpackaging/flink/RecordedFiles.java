package io.github.flinkpackaging.flink;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.read.archive.ClassFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A folder of recorded text files, some of them gzipped. It writes only what has changed, and says what that is. */
final class RecordedFiles {
    private static final int MOST_SHOWN = 5;

    private final Path folder;

    RecordedFiles(Path folder) {
        this.folder = folder;
    }

    /** Makes the folder hold these files and no others. */
    List<String> update(Map<String, String> texts) throws IOException {
        List<String> changes = write(texts);
        for (Path file : ClassFolder.filesIn(folder)) {
            String name = Names.slashed(folder.relativize(file));
            if (!texts.containsKey(name)) {
                Files.delete(file);
                changes.add(name + ": removed");
            }
        }
        return changes;
    }

    List<String> write(Map<String, String> texts) throws IOException {
        List<String> changes = new ArrayList<>();
        for (Map.Entry<String, String> file : texts.entrySet()) {
            String before = read(folder.resolve(file.getKey()));
            if (!before.equals(file.getValue())) {
                write(folder.resolve(file.getKey()), file.getValue());
                changes.add(file.getKey() + ": " + (before.isEmpty() ? "new" : difference(before, file.getValue())));
            }
        }
        return changes;
    }

    private static String difference(String before, String after) {
        Map<String, String> old = records(before);
        Map<String, String> now = records(after);
        List<String> changed = now.keySet().stream()
                .filter(name -> old.containsKey(name) && !old.get(name).equals(now.get(name)))
                .toList();
        return Stream.of(
                        listed("added", without(now, old)),
                        listed("removed", without(old, now)),
                        listed("changed", changed))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
    }

    /** The classes of a package by their names, or else the rows of a table. */
    private static Map<String, String> records(String text) {
        Map<String, String> records = new LinkedHashMap<>();
        for (String record : text.split(text.endsWith("\n\n") ? "\n\n" : "\n", 0)) {
            records.put(record.lines().findFirst().orElse(""), record);
        }
        return records;
    }

    private static List<String> without(Map<String, String> records, Map<String, String> others) {
        return records.keySet().stream()
                .filter(name -> !others.containsKey(name))
                .toList();
    }

    private static String listed(String verb, List<String> names) {
        return names.isEmpty() ? "" : verb + " " + Words.few(names, MOST_SHOWN);
    }

    private static String read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return "";
        }
        try (InputStream in =
                isPacked(file) ? new GZIPInputStream(Files.newInputStream(file)) : Files.newInputStream(file)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        try (OutputStream out =
                isPacked(file) ? new GZIPOutputStream(Files.newOutputStream(file)) : Files.newOutputStream(file)) {
            out.write(text.getBytes(UTF_8));
        }
    }

    private static boolean isPacked(Path file) {
        return file.toString().endsWith(".gz");
    }
}

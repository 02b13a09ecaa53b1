package io.github.flinkpackaging.flink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.Coordinates;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the tab-separated files beside this class. */
final class DataFile {
    private DataFile() {}

    static List<String[]> rows(String name) {
        List<String[]> rows = new ArrayList<>();
        for (String line : text(name).split("\n", -1)) {
            if (!line.isBlank() && !line.startsWith("#")) {
                rows.add(line.strip().split("\t", -1));
            }
        }
        return rows;
    }

    static String text(String name) {
        try (InputStream stored = requireNonNull(DataFile.class.getResourceAsStream(name), name);
                InputStream in = name.endsWith(".gz") ? new GZIPInputStream(stored, 1 << 14) : stored) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A cell that holds a list. */
    static List<String> words(String cell) {
        return cell.equals("-") ? List.of() : List.of(cell.split(" ", -1));
    }

    /** A cell that holds {@code group:artifact:version}. */
    static Coordinates coordinates(String cell) {
        String[] parts = cell.split(":", -1);
        return new Coordinates(parts[0], parts[1], parts[2]);
    }

    static @Nullable String optional(String cell) {
        return cell.equals("-") ? null : cell;
    }
}

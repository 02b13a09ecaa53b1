package io.github.flinkpackaging.probe;

import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The trials of a forked JVM, written as they begin and end, so that they survive its death. */
public final class Journal {
    private static final Trial START = new Trial(Trial.Kind.START, "");

    private final ObjectOutputStream out;
    private Trial current = START;

    Journal(Path file) throws IOException {
        out = new ObjectOutputStream(Files.newOutputStream(file));
    }

    /** The last word on each trial; an unfinished start if the JVM did not get as far as the first. */
    public static List<Trial> read(Path file) throws IOException {
        List<Trial> trials = new ArrayList<>(List.of(START));
        if (!Files.exists(file)) {
            return trials;
        }
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
            while (true) {
                Trial trial = (Trial) in.readObject();
                trials.removeIf(earlier -> earlier.end == Trial.End.UNFINISHED);
                trials.add(trial);
            }
        } catch (EOFException end) {
            return trials;
        } catch (ClassNotFoundException foreign) {
            throw new IOException(foreign);
        }
    }

    synchronized Trial current() {
        return current;
    }

    synchronized void write(Trial trial) {
        current = trial;
        try {
            out.writeObject(trial);
            out.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

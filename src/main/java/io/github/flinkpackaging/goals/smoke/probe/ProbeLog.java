package io.github.flinkpackaging.goals.smoke.probe;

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
public final class ProbeLog {
    private static final ProbeStep START = new ProbeStep(ProbeStep.Kind.START, "");

    private final ObjectOutputStream out;
    private ProbeStep current = START;

    ProbeLog(Path file) throws IOException {
        out = new ObjectOutputStream(Files.newOutputStream(file));
    }

    /** The last word on each trial; an unfinished start if the JVM did not get as far as the first. */
    public static List<ProbeStep> read(Path file) throws IOException {
        List<ProbeStep> trials = new ArrayList<>(List.of(START));
        if (!Files.exists(file)) {
            return trials;
        }
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
            while (true) {
                ProbeStep trial = (ProbeStep) in.readObject();
                trials.removeIf(earlier -> earlier.end == ProbeStep.End.UNFINISHED);
                trials.add(trial);
            }
        } catch (EOFException end) {
            return trials;
        } catch (ClassNotFoundException foreign) {
            throw new IOException(foreign);
        }
    }

    synchronized ProbeStep current() {
        return current;
    }

    synchronized void write(ProbeStep trial) {
        current = trial;
        try {
            out.writeObject(trial);
            out.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

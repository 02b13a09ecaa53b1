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

/** The steps of a forked JVM, written as they begin and end, so that they survive its death. */
public final class ProbeLog {
    private static final ProbeStep START = new ProbeStep(ProbeStep.Kind.START, "");

    private final ObjectOutputStream out;
    private ProbeStep current = START;

    ProbeLog(Path file) throws IOException {
        out = new ObjectOutputStream(Files.newOutputStream(file));
    }

    /** The last word on each step; an unfinished start if the JVM did not get as far as the first. */
    public static List<ProbeStep> read(Path file) throws IOException {
        List<ProbeStep> steps = new ArrayList<>(List.of(START));
        if (!Files.exists(file)) {
            return steps;
        }
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
            while (true) {
                ProbeStep step = (ProbeStep) in.readObject();
                steps.removeIf(earlier -> earlier.end == ProbeStep.End.UNFINISHED);
                steps.add(step);
            }
        } catch (EOFException end) {
            return steps;
        } catch (ClassNotFoundException foreign) {
            throw new IOException(foreign);
        }
    }

    synchronized ProbeStep current() {
        return current;
    }

    synchronized void write(ProbeStep step) {
        current = step;
        try {
            out.writeObject(step);
            out.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

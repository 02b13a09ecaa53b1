package io.github.flinkpackaging.read.archive;

import io.github.flinkpackaging.model.ToolFailureException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file in the temporary folder. Only reading its source throws IOException: the rest is the machine's fault. */
final class TemporaryCopy implements AutoCloseable {
    private final Path folder = Path.of(System.getProperty("java.io.tmpdir"));
    private final Path file;

    TemporaryCopy() {
        try {
            file = Files.createTempFile(folder, "flink-packaging", ".jar");
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    /** Copies no more than the size, whatever the source holds. */
    Path fill(InputStream source, long size) throws IOException {
        byte[] buffer = new byte[1 << 20];
        for (long left = size; left > 0; left -= buffer.length) {
            int count = source.readNBytes(buffer, 0, (int) Math.min(left, buffer.length));
            try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                out.write(buffer, 0, count);
            } catch (IOException failure) {
                throw unusable(failure);
            }
        }
        return file;
    }

    /** A zip file that was opened with OPEN_DELETE has taken the file over by now. */
    @Override
    public void close() {
        file.toFile().delete();
    }

    private ToolFailureException unusable(IOException failure) {
        return new ToolFailureException(
                "The temporary folder " + folder + " cannot take a copy of a nested jar ("
                        + ToolFailureException.causeOf(failure) + "). Name another with -Djava.io.tmpdir.",
                failure);
    }
}

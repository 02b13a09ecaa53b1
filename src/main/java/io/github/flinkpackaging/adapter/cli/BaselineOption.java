package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.check.Baseline;
import io.github.flinkpackaging.check.BaselineFile;
import io.github.flinkpackaging.model.InvalidInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the baseline is. */
final class BaselineOption {
    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "The accepted findings. By default, " + BaselineFile.NAME + " in the working folder.")
    private @Nullable Path path;

    Baseline read() {
        if (path != null && !Files.exists(path)) {
            throw new InvalidInputException(
                    "The baseline " + path + " does not exist. The baseline command writes it.");
        }
        return file().read();
    }

    BaselineFile file() {
        return new BaselineFile(path == null ? Path.of(BaselineFile.NAME) : path);
    }
}

package io.github.flinkpackaging.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.analysis.inventory.UserFiles;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.ToolFailureException;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.read.archive.AtomicFile;
import io.github.flinkpackaging.read.archive.SizeLimit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The file that holds a baseline. */
public final class BaselineFile {
    public static final String NAME = "flink-packaging-baseline.json";

    private final Path file;

    public BaselineFile(Path file) {
        this.file = file;
    }

    public static BaselineFile in(Path folder) {
        return new BaselineFile(folder.resolve(NAME));
    }

    /** An absent file accepts nothing. */
    public Baseline read() {
        if (!Files.exists(file)) {
            return Baseline.EMPTY;
        }
        try {
            SizeLimit.BASELINE.check(Files.size(file));
            return BaselineJson.parse(UserFiles.decode(Files.readAllBytes(file)));
        } catch (IOException unreadable) {
            throw new InvalidInputException("The baseline " + file + " cannot be read: "
                    + ToolFailureException.causeOf(unreadable) + ". Fix it, or run baseline to record it again.");
        }
    }

    /** Makes the file hold the findings of all of a module's checks, or removes it if there are none. Says what it did. */
    public String record(List<CheckResult> results) {
        List<JarResult> jarResults = CheckResult.jarResultsOf(results);
        for (JarResult jarResult : jarResults) {
            if (!jarResult.wasOpened()) {
                throw new InvalidInputException("The jar " + jarResult.snapshot.subject
                        + " cannot be opened, so its findings are not known. Run check for the cause.");
            }
        }
        Baseline baseline = Baseline.of(jarResults);
        try {
            requireReplaceable();
            if (baseline.entries.isEmpty()) {
                return Files.deleteIfExists(file)
                        ? "No findings are left, so " + file.getFileName() + " is removed."
                        : "No findings to record.";
            }
            String findings = Words.count(baseline.findingCount(), "finding");
            if (holds(baseline)) {
                return file.getFileName() + " already holds today's " + findings + ".";
            }
            AtomicFile.write(file, BaselineJson.format(baseline).getBytes(UTF_8));
            return "Recorded " + findings + " in " + file.getFileName() + ".";
        } catch (IOException failure) {
            throw new ToolFailureException(
                    "The baseline " + file + " cannot be written: " + ToolFailureException.causeOf(failure) + ".",
                    failure);
        }
    }

    /** A typo on the command line must not cost the user another file. */
    private void requireReplaceable() throws IOException {
        if (!Files.exists(file) || (Files.isRegularFile(file) && file.endsWith(NAME))) {
            return;
        }
        if (Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                String start = new String(in.readNBytes(1024), UTF_8);
                if (start.isBlank() || BaselineJson.startsLikeOne(start)) {
                    return;
                }
            }
        }
        throw new InvalidInputException(file + " exists and is no baseline, so it is left as it is.");
    }

    /** Compares entries and not bytes, so that a checkout with other line ends is left alone. */
    private boolean holds(Baseline baseline) {
        try {
            return BaselineJson.format(read()).equals(BaselineJson.format(baseline));
        } catch (InvalidInputException damaged) {
            return false;
        }
    }
}

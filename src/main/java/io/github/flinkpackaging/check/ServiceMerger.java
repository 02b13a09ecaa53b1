package io.github.flinkpackaging.check;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.MergedFiles;
import io.github.flinkpackaging.analysis.facts.ServiceFacts;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.ToolFailureException;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.JarRewriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Puts the merged service files, and the joined copies of files such as reference.conf, into a job jar. */
public final class ServiceMerger {
    private ServiceMerger() {}

    /** Returns what was done and what was left, a line each. */
    public static List<String> merge(CheckRequest request) {
        MergedFiles merged = MergedFiles.of(request);
        String name = merged.jar;
        List<String> lines = new ArrayList<>();
        for (String entry : merged.files.keySet()) {
            lines.add(name + ": merged " + entry);
        }
        for (ServiceFacts.InvalidFile invalid : merged.invalidFiles) {
            lines.add(invalid.jar + ": left " + ArchiveIndex.SERVICES + invalid.service + " as it is, because line "
                    + invalid.rejection.line + " " + invalid.rejection.cause());
        }
        if (merged.files.isEmpty()) {
            lines.add(name + ": no service file to change");
            return lines;
        }
        if (merged.isSigned) {
            throw new InvalidInputException(
                    name
                            + " is signed, and changing its service files would break the signature. Run merge-services before the jar is signed.");
        }
        try {
            JarRewriter.put(requireNonNull(request.job).content, merged.files);
        } catch (IOException failure) {
            throw new InvalidInputException(
                    name + " could not be rewritten, and is unchanged: " + ToolFailureException.causeOf(failure) + ".");
        }
        return lines;
    }
}

package io.github.flinkpackaging.analysis;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.discovery.ServiceScan;
import io.github.flinkpackaging.analysis.facts.ServiceFacts;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.StaleJarCheck;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.read.archive.ReadFailure;
import io.github.flinkpackaging.read.archive.SignatureStatus;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;

/** The files that a job jar should hold in place of its own. Finding them takes none of the job's code or SQL. */
public final class MergedFiles {
    /** As messages name it. */
    public final String jar;

    public final SortedMap<String, byte[]> files;
    public final List<ServiceFacts.InvalidFile> invalidFiles;
    public final boolean isSigned;

    private MergedFiles(String jar, ServiceScan services, SignatureStatus signature) {
        this.jar = jar;
        this.files = services.fixedFiles();
        this.invalidFiles = services.invalidFiles();
        this.isSigned = signature.valid;
    }

    /** Throws {@link InvalidInputException} where the jar is damaged or out of date. */
    public static MergedFiles of(CheckRequest request) {
        String name = request.settings.display(requireNonNull(request.job).file);
        try (OpenedJob job = new OpenedJob(request)) {
            Inventory inventory = job.inventory();
            StaleJarCheck.require(request, inventory);
            ServiceScan services = OpenedJob.services(inventory);
            for (ReadFailure failure : job.scanContext.entryReader.all()) {
                if (failure.file.equals(name)) {
                    throw unreadable(failure.name(), failure.reason);
                }
            }
            return new MergedFiles(name, services, SignatureStatus.of(requireNonNull(inventory.job).root));
        } catch (IOException failure) {
            throw unreadable(name, String.valueOf(failure.getMessage()));
        }
    }

    private static InvalidInputException unreadable(String name, String reason) {
        return new InvalidInputException(name + " cannot be read: " + reason + ". Nothing was changed.");
    }
}

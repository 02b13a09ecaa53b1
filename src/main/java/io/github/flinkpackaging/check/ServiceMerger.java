package io.github.flinkpackaging.check;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.archive.Damage;
import io.github.flinkpackaging.archive.JarRewriter;
import io.github.flinkpackaging.archive.Listing;
import io.github.flinkpackaging.inventory.SharedJars;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.ToolFailure;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.scan.Scanner;
import io.github.flinkpackaging.services.ServiceFile;
import io.github.flinkpackaging.snapshot.ServiceFacts;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Puts the merged service files into a job jar. */
public final class ServiceMerger {
    private ServiceMerger() {}

    /** Returns what was done and what was left, a line each. */
    public static List<String> merge(Request request, SharedJars shared) {
        Snapshot snapshot = Scanner.scan(request, shared);
        String name = snapshot.subject;
        for (Damage damage : snapshot.unreadable) {
            if (damage.file.equals(name)) {
                throw new InvalidInputException(
                        damage.name() + " cannot be read: " + damage.reason + ". Nothing was changed.");
            }
        }

        ServiceFacts services = snapshot.services;
        List<String> lines = new ArrayList<>();
        SortedMap<String, byte[]> files = new TreeMap<>();
        services.merged.forEach((service, providers) -> {
            if (services.mendable.contains(service)) {
                files.put(Listing.SERVICES + service, ServiceFile.listing(providers));
                lines.add(name + ": merged " + Listing.SERVICES + service + " (" + providers.size() + " providers)");
            }
        });
        for (ServiceFacts.InvalidFile invalid : services.invalidFiles) {
            lines.add(invalid.jar + ": left " + Listing.SERVICES + invalid.service + " as it is, because line "
                    + invalid.rejection.line + " " + invalid.rejection.cause());
        }
        if (files.isEmpty()) {
            lines.add(name + ": no service file to change");
            return lines;
        }
        if (requireNonNull(snapshot.job).signature.valid) {
            throw new InvalidInputException(
                    name
                            + " is signed, and changing its service files would break the signature. Run merge-services before the jar is signed.");
        }
        try {
            JarRewriter.put(requireNonNull(request.job).content, files);
        } catch (IOException failure) {
            throw new InvalidInputException(
                    name + " could not be rewritten, and is unchanged: " + ToolFailure.causeOf(failure) + ".");
        }
        return lines;
    }
}

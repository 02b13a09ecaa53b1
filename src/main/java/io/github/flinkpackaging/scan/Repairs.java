package io.github.flinkpackaging.scan;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.archive.Damage;
import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.archive.Signature;
import io.github.flinkpackaging.discovery.ServiceScan;
import io.github.flinkpackaging.inventory.ClusterScan;
import io.github.flinkpackaging.inventory.DeploymentScan;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.inventory.JobFreshness;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.linkage.LinkScan;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.request.JobJar;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.snapshot.ServiceFacts;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;

/** The files that a job jar should hold in place of its own. Finding them takes none of the job's code or SQL. */
public final class Repairs {
    /** As messages name it. */
    public final String jar;

    public final SortedMap<String, byte[]> files;
    public final List<ServiceFacts.InvalidFile> invalidFiles;
    public final boolean isSigned;

    private Repairs(String jar, ServiceScan services, Signature signature) {
        this.jar = jar;
        this.files = services.mendedFiles();
        this.invalidFiles = services.invalidFiles();
        this.isSigned = signature.valid;
    }

    /** Throws {@link InvalidInputException} where the jar is damaged or out of date. */
    public static Repairs of(Request given) {
        Request request = DeploymentScan.first(given);
        JobJar built = requireNonNull(request.job);
        String name = request.settings.display(built.file);
        try (Workspace workspace = new Workspace(request.settings)) {
            ClusterScan cluster = new ClusterScan(request, workspace);
            Jar root = workspace.own(Jar.open(built.content, name));
            Inventory inventory =
                    new Inventory(request.project, new JobArchives(root, built, workspace), cluster, workspace);
            JobFreshness.require(request, inventory, workspace);
            ServiceScan services = new ServiceScan(
                    inventory,
                    new Origins(inventory),
                    cluster.cluster,
                    factory -> LinkScan.failsToStart(factory, inventory.classPath),
                    workspace);
            for (Damage damage : workspace.damage.all()) {
                if (damage.file.equals(name)) {
                    throw unreadable(damage.name(), damage.reason);
                }
            }
            return new Repairs(name, services, Signature.of(root));
        } catch (IOException failure) {
            throw unreadable(name, String.valueOf(failure.getMessage()));
        }
    }

    private static InvalidInputException unreadable(String name, String reason) {
        return new InvalidInputException(name + " cannot be read: " + reason + ". Nothing was changed.");
    }
}

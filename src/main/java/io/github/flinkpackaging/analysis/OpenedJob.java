package io.github.flinkpackaging.analysis;

import io.github.flinkpackaging.analysis.discovery.ServiceScan;
import io.github.flinkpackaging.analysis.inventory.ClusterScan;
import io.github.flinkpackaging.analysis.inventory.DeploymentScan;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.analysis.linkage.LinkageScan;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.read.archive.JarArchive;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The open files of one request, as its first deployment has it. Every goal reads a job and its cluster through this. */
public final class OpenedJob implements AutoCloseable {
    public final CheckRequest request;
    public final ScanContext scanContext;

    private @Nullable ClusterScan cluster;

    public OpenedJob(CheckRequest request) {
        this.request = DeploymentScan.first(request);
        this.scanContext = new ScanContext(request.settings);
    }

    public ClusterScan cluster() {
        if (cluster == null) {
            cluster = new ClusterScan(request, scanContext);
        }
        return cluster;
    }

    /** Opens the job's jar, if there is one, and the dependencies. */
    public Inventory inventory() throws IOException {
        ClusterScan clusterScan = cluster();
        JobArchives archives = null;
        if (request.job != null) {
            JarArchive jar =
                    scanContext.own(JarArchive.open(request.job.content, request.settings.display(request.job.file)));
            archives = new JobArchives(jar, request.job, request.deployment, scanContext);
        }
        return new Inventory(request.project, archives, clusterScan, scanContext);
    }

    static ServiceScan services(Inventory inventory) {
        return new ServiceScan(inventory, factory -> LinkageScan.failsToStart(factory, inventory.classPath));
    }

    @Override
    public void close() {
        scanContext.close();
    }
}

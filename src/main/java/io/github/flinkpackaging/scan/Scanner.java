package io.github.flinkpackaging.scan;

import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.discovery.ServiceScan;
import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.inventory.ClusterScan;
import io.github.flinkpackaging.inventory.DeploymentScan;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.inventory.JobFreshness;
import io.github.flinkpackaging.inventory.JobRefusal;
import io.github.flinkpackaging.inventory.JobScan;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.OwnCode;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.linkage.LinkScan;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.request.Settings;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.JobFacts;
import io.github.flinkpackaging.snapshot.LinkFacts;
import io.github.flinkpackaging.snapshot.ServiceFacts;
import io.github.flinkpackaging.snapshot.Snapshot;
import io.github.flinkpackaging.snapshot.TableFacts;
import io.github.flinkpackaging.tables.TableScan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the snapshot of a request. All reading of files happens here, before any rule runs. */
public final class Scanner {
    private final Request request;
    private final Workspace workspace;
    private final Cluster cluster;
    private final Inventory inventory;
    private final Origins origins;
    private final ServiceScan services;
    private final TableScan tableScan;

    private Scanner(Request request, ClusterScan clusterScan, @Nullable JobArchives job, Workspace workspace) {
        this.request = request;
        this.workspace = workspace;
        this.cluster = clusterScan.cluster;
        this.inventory = new Inventory(request.project, job, clusterScan, workspace);
        this.origins = new Origins(inventory);
        this.services = new ServiceScan(
                inventory, origins, cluster, factory -> LinkScan.failsToStart(factory, inventory.classPath), workspace);

        this.tableScan = new TableScan(inventory, origins, cluster, services.factories(), workspace);
    }

    /**
     * Scans a request as the first of its deployments has it. Throws {@link InvalidInputException} where a file that
     * the request names is absent or unusable.
     */
    public static Snapshot scan(Request request) {
        Request deployed = DeploymentScan.first(request);
        Snapshot snapshot = scanOnce(deployed);
        List<Stated<String>> addedJars = snapshot.tables.demands.addedJars;
        return addedJars.isEmpty() ? snapshot : scanOnce(deployed.adding(addedJars));
    }

    private static Snapshot scanOnce(Request request) {
        Settings settings = request.settings;
        Path jar = request.job != null ? request.job.file : request.connectorJar;
        if (jar != null && !Files.isRegularFile(jar)) {
            throw new InvalidInputException(
                    "The jar " + settings.display(jar) + (Files.exists(jar) ? " is a folder." : " does not exist."));
        }
        try (Workspace workspace = new Workspace(settings)) {
            ClusterScan clusterScan = new ClusterScan(request, workspace);
            String subject = jar != null ? settings.display(jar) : Objects.toString(clusterScan.cluster.lib, "lib/");
            if (request.job == null) {
                return new Scanner(request, clusterScan, null, workspace).scanLib(subject);
            }
            try {
                Jar root = workspace.own(Jar.open(request.job.content, subject));
                JobArchives job = new JobArchives(root, request.job, workspace);
                return new Scanner(request, clusterScan, job, workspace).scanJob(subject, job);
            } catch (IOException unreadable) {
                workspace.damage.add(subject, unreadable);
                return new Snapshot(
                        subject,
                        request.project,
                        null,
                        clusterScan.cluster,
                        List.of(),
                        ServiceFacts.NONE,
                        TableFacts.NONE,
                        LinkFacts.NONE,
                        workspace.damage.all(),
                        List.of(),
                        request.buildTool);
            }
        }
    }

    private Snapshot scanJob(String subject, JobArchives job) {
        JobScan jobScan = new JobScan(request, job, workspace);
        if (jobScan.entryPoint.isEmpty()) {
            JobRefusal.requireJob(request, job);
        }
        JobFreshness.require(request, inventory, workspace);
        String start = jobScan.classToWalk(inventory.classPath);
        OwnCode own = new OwnCode(inventory, job, start);
        boolean wholeModule = jobScan.coversWholeModule(inventory.classPath);
        LinkScan links = new LinkScan(inventory, origins, cluster, own.tiers, workspace);
        boolean hasMain = links.walkMains(start, wholeModule ? own.mains : List.of());
        TableFacts tables = tableScan.ofJob(job, own, links.reachedCode(), wholeModule, hasMain);
        links.walkTables(tables, factory -> !hasMain && factory.origin == inventory.module.component);
        List<Client> doubled = request.project != null ? List.of() : links.doubledClients(job);
        return snapshot(subject, jobScan.facts(inventory.classPath, own, doubled), tables, links, own.tiers.keySet());
    }

    private Snapshot scanLib(String subject) {
        LinkScan links = new LinkScan(inventory, origins, cluster, Map.of(), workspace);
        TableFacts tables = tableScan.ofLib();
        links.walkTables(tables, factory -> true);
        return snapshot(subject, null, tables, links, Set.of());
    }

    private Snapshot snapshot(
            String subject, @Nullable JobFacts job, TableFacts tables, LinkScan links, Set<String> own) {
        ServiceFacts serviceFacts = services.facts(links, links.reachedCode(), own);
        LinkFacts linkFacts = links.facts(tables, request.project);
        return new Snapshot(
                subject,
                request.project,
                job,
                cluster,
                inventory.components(),
                serviceFacts,
                tables,
                linkFacts,
                workspace.damage.all(),
                workspace.gaps,
                request.buildTool);
    }
}

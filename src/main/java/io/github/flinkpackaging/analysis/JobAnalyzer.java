package io.github.flinkpackaging.analysis;

import io.github.flinkpackaging.analysis.discovery.ServiceScan;
import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.analysis.facts.LinkageFacts;
import io.github.flinkpackaging.analysis.facts.ServiceFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.analysis.inventory.DeploymentScan;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.JobJarValidator;
import io.github.flinkpackaging.analysis.inventory.JobScan;
import io.github.flinkpackaging.analysis.inventory.OwnCode;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.analysis.inventory.StaleJarCheck;
import io.github.flinkpackaging.analysis.linkage.LinkageScan;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.analysis.tables.TableScan;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Located;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the snapshot of a request. All reading of files happens here, before any rule runs. */
public final class JobAnalyzer {
    private final CheckRequest request;
    private final ScanContext scanContext;

    private final Inventory inventory;

    private final ServiceScan services;
    private final TableScan tableScan;

    private JobAnalyzer(OpenedJob job) throws IOException {
        this.request = job.request;
        this.scanContext = job.scanContext;

        this.inventory = job.inventory();

        this.services = OpenedJob.services(inventory);
        this.tableScan = new TableScan(inventory, services.factories());
        tableScan.addObserved(request.observed);
    }

    /**
     * Scans a request as the first of its deployments has it. Throws {@link InvalidInputException} where a file that
     * the request names is absent or unusable.
     */
    public static Snapshot scan(CheckRequest request) {
        CheckRequest deployed = DeploymentScan.first(request);
        Snapshot snapshot = scanOnce(deployed);
        List<Located<String>> addedJars = snapshot.tables.requirements.addedJars;
        return addedJars.isEmpty() ? snapshot : scanOnce(deployed.adding(addedJars));
    }

    private static Snapshot scanOnce(CheckRequest request) {
        CheckSettings settings = request.settings;
        Path jar = request.job != null ? request.job.file : request.connectorJar;
        if (jar != null && !Files.isRegularFile(jar)) {
            throw new InvalidInputException(
                    "The jar " + settings.display(jar) + (Files.exists(jar) ? " is a folder." : " does not exist."));
        }
        try (OpenedJob job = new OpenedJob(request)) {
            Cluster cluster = job.cluster().cluster;
            String subject = jar != null ? settings.display(jar) : Objects.toString(cluster.lib, "lib/");
            try {
                JobAnalyzer analyzer = new JobAnalyzer(job);
                JobArchives archives = analyzer.inventory.job;
                return archives == null ? analyzer.scanLib(subject) : analyzer.scanJob(subject, archives);
            } catch (IOException unreadable) {
                job.scanContext.entryReader.add(subject, unreadable);
                return new Snapshot(
                        subject,
                        request.project,
                        null,
                        cluster,
                        List.of(),
                        ServiceFacts.NONE,
                        TableFacts.NONE,
                        LinkageFacts.NONE,
                        job.scanContext.entryReader.all(),
                        List.of(),
                        request.buildTool);
            }
        }
    }

    private Snapshot scanJob(String subject, JobArchives job) {
        JobScan jobScan = new JobScan(request, job, scanContext);
        if (jobScan.entryPoint.isEmpty()) {
            JobJarValidator.requireJob(request, job);
        }
        StaleJarCheck.require(request, inventory);
        String start = jobScan.classToWalk(inventory.classPath);
        OwnCode own = new OwnCode(inventory, job, start);
        boolean wholeModule = jobScan.coversWholeModule(inventory.classPath);
        LinkageScan links = new LinkageScan(inventory, own.codeOwners);
        boolean hasMain = links.walkMains(start, wholeModule ? own.mains : List.of());
        links.walkOwnCode(own.moduleClasses, wholeModule && hasMain);
        TableFacts tables = tableScan.ofJob(job, own, links.reachedCode(), wholeModule, hasMain);
        links.walkTables(tables, factory -> !hasMain && factory.origin == inventory.module.component);
        List<ConnectorClient> doubled = request.project != null ? List.of() : links.doubledClients(job);
        return snapshot(
                subject, jobScan.facts(inventory.classPath, own, doubled), tables, links, own.codeOwners.keySet());
    }

    private Snapshot scanLib(String subject) {
        LinkageScan links = new LinkageScan(inventory, Map.of());
        TableFacts tables = tableScan.ofLib();
        links.walkTables(tables, factory -> true);
        return snapshot(subject, null, tables, links, Set.of());
    }

    private Snapshot snapshot(
            String subject, @Nullable JobFacts job, TableFacts tables, LinkageScan links, Set<String> own) {
        ServiceFacts serviceFacts = services.facts(links, links.reachedCode(), own);
        LinkageFacts linkFacts = links.facts(tables, request);
        return new Snapshot(
                subject,
                request.project,
                job,
                inventory.cluster,
                inventory.components(),
                serviceFacts,
                tables,
                linkFacts,
                scanContext.entryReader.all(),
                scanContext.notAnalyzed,
                request.buildTool);
    }
}

package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.build.BuildTool;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Project;
import io.github.flinkpackaging.read.archive.ReadFailure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that the rules judge: a job with its cluster, or a cluster's lib/ alone. Immutable, and free of files. */
public final class Snapshot {
    /** The jar or folder that was checked, as reports name it. */
    public final String subject;

    public final @Nullable Project project;

    /** Null where only lib/ is checked, or where the jar cannot be opened. */
    public final @Nullable JobFacts job;

    public final Cluster cluster;
    public final List<Component> components;
    public final ServiceFacts services;
    public final TableFacts tables;
    public final LinkageFacts links;

    public final List<ReadFailure> unreadable;

    public final List<NotAnalyzed> notAnalyzed;

    public final BuildTool buildTool;

    public Snapshot(
            String subject,
            @Nullable Project project,
            @Nullable JobFacts job,
            Cluster cluster,
            List<Component> components,
            ServiceFacts services,
            TableFacts tables,
            LinkageFacts links,
            List<ReadFailure> unreadable,
            List<NotAnalyzed> notAnalyzed,
            BuildTool buildTool) {
        this.subject = subject;
        this.project = project;
        this.job = job;
        this.cluster = cluster;
        this.components = List.copyOf(components);
        this.services = services;
        this.tables = tables;
        this.links = links;
        this.unreadable = List.copyOf(unreadable);

        this.notAnalyzed = List.copyOf(notAnalyzed);
        this.buildTool = buildTool;
    }

    public Packaging packaging() {
        return job == null ? Packaging.UNKNOWN : job.packaging;
    }

    /** Whether a stock lib/ of the cluster's Flink holds a component. */
    public boolean isStock(Component component) {
        return cluster.stock.holds(component.coordinates);
    }
}

package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.RetiredCallback;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.inventory.LibraryUse;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.ReachedCode;
import io.github.flinkpackaging.inventory.ShadowScan;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.Cost;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Tier;
import io.github.flinkpackaging.request.Project;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.Gap;
import io.github.flinkpackaging.snapshot.LinkBreak;
import io.github.flinkpackaging.snapshot.LinkFacts;
import io.github.flinkpackaging.snapshot.Route;
import io.github.flinkpackaging.snapshot.TableFacts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks the code that a job reaches, and states every break and what could not be checked. */
public final class LinkScan implements LibraryUse {
    private final Inventory inventory;
    private final Origins origins;
    private final Cluster cluster;
    private final Workspace workspace;
    private final ClassPath path;
    private final Walk walk;
    private final Roots roots;

    public LinkScan(
            Inventory inventory, Origins origins, Cluster cluster, Map<String, Tier> ownClasses, Workspace workspace) {
        this.inventory = inventory;
        this.origins = origins;
        this.cluster = cluster;
        this.workspace = workspace;
        this.path = inventory.classPath;
        int java = cluster.javaClaims.isEmpty() ? Integer.MAX_VALUE : cluster.javaClaims.get(0).version;
        Tiers tiers = new Tiers(ownClasses);
        this.walk = new Walk(
                path, tiers, new LinkChecks(path, tiers, RetiredCallback.in(cluster.flink), java), this::providersOf);
        this.roots = new Roots(walk, path);
    }

    /** Whether a factory's constructor is sure to fail, which stops Flink from discovering any. */
    public static boolean failsToStart(Resolved factory, ClassPath path) {
        Tiers tiers = new Tiers(Map.of());
        Walk trial =
                new Walk(path, tiers, new LinkChecks(path, tiers, List.of(), Integer.MAX_VALUE), service -> List.of());
        trial.fromMethod(factory, "<init>()V", Cost.SURE);
        return trial.checks.breaks.values().stream().anyMatch(site -> site.cost.isSure());
    }

    /**
     * Walks from the main classes, and tells whether there is any.
     *
     * @param others the other main classes that may be submitted
     */
    public boolean walkMains(String entryPoint, List<Resolved> others) {
        Resolved named = entryPoint.isEmpty() ? null : path.resolve(Names.internal(entryPoint));
        Resolved entry = named == null || named.outline == null ? null : named;
        roots.walkMains(entry, others);
        return entry != null || !others.isEmpty();
    }

    /** Walks from what the SQL uses, and from the unused factories that are offered to jobs that are not known. */
    public void walkTables(TableFacts tables, Predicate<Factory> offered) {
        roots.walkNamed(tables.demands.functions);
        if (tables.usesTableApi) {
            roots.walkFactories(tables, offered);
        }
        roots.walkNamed(tables.demands.namedClasses);
    }

    /** What has been reached so far. */
    public ReachedCode reachedCode() {
        return walk.reachedCode();
    }

    public List<Client> doubledClients(JobArchives job) {
        return DoubledClients.in(job, walk);
    }

    /** Finishes the walk. Without a build to say what became of each library, every one is walked. */
    public LinkFacts facts(TableFacts tables, @Nullable Project project) {
        Artifacts artifacts = new Artifacts(inventory, origins, walk.tiers, project, workspace.damage);
        Supplies supplies = new Supplies(inventory, artifacts.embedded.values(), cluster.stock);
        Asks asks = new Asks(artifacts.repository, supplies, cluster.stock, workspace);
        if (project == null
                || project.repository == null
                || inventory.job == null
                || new Suspicion(inventory, supplies, asks, artifacts, walk.tiers)
                        .isRaised(inventory.job, walk.checks.loaded.keySet())) {
            walk.deepen();
        }
        BreakFacts facts = new BreakFacts(inventory, origins, artifacts, cluster, asks, walk);
        List<LinkBreak> breaks = facts.of(new TwoLoaders(walk, path).settle());
        breaks.addAll(namedClasses(tables, facts));
        breaks.addAll(new FlinksOwnCalls(inventory, origins, cluster.stock).breaks());
        noteGaps();

        return new LinkFacts(
                breaks,
                isAnyAskUnmet(breaks) ? asks.declared() : List.of(),
                walk.sightings.ownStrings.keySet(),
                reachedComponents(),
                ShadowScan.of(inventory),
                walk.walkedClasses().size(),
                sawFlink(),
                walk.checks.walkedPastDefect());
    }

    @Override
    public @Nullable Route loadOf(String service) {
        walk.deepen();
        return route(walk.reflection.services.get(service));
    }

    @Override
    public @Nullable Route reachOf(String className) {
        walk.deepen();
        return route(
                ClassPath.isJdk(className)
                        ? walk.sightings.jdkClasses.get(className)
                        : walk.checks.loaded.get(path.resolve(className)));
    }

    @Override
    public @Nullable Route mentionOf(String resource) {
        walk.deepen();
        return route(walk.sightings.fileNames.get(resource));
    }

    private static @Nullable Route route(@Nullable Site site) {
        return site == null || site.cost == Cost.NEVER ? null : new Route(site.cost, site.chain());
    }

    private static boolean isAnyAskUnmet(List<LinkBreak> breaks) {
        for (LinkBreak found : breaks) {
            if (found.evidence.ask != null) {
                return true;
            }
        }
        return false;
    }

    private List<String> providersOf(String service) {
        List<String> providers = new ArrayList<>();
        for (ClassSource source : path.sources()) {
            providers.addAll(workspace.serviceFile(source.archive, service).providers);
        }
        return providers;
    }

    private List<LinkBreak> namedClasses(TableFacts tables, BreakFacts facts) {
        NamedClassScan named = new NamedClassScan(inventory, origins, facts, walk);
        if (tables.usesTableApi) {
            named.addSkipped(tables);
        }
        if (tables.unserved().stream()
                .noneMatch(use -> use.role == FactoryRole.DIALECT || use.identifier.equals(TableOptions.JDBC))) {
            named.addDrivers(tables.demands.drivers);
        }
        named.addDriversOfOwnCode(workspace);
        named.addNamed(tables.demands.namedClasses);
        named.addNamed(tables.demands.functions);
        return named.breaks;
    }

    private Set<Component> reachedComponents() {
        Set<Component> reached = new HashSet<>();
        for (Resolved type : walk.checks.loaded.keySet()) {
            if (type.source != null && !type.source.isDistribution) {
                reached.add(origins.of(type));
            }
        }
        return reached;
    }

    private boolean sawFlink() {
        boolean sawFlink = true;
        for (String unseen : walk.checks.unseenClasses) {
            sawFlink &= cluster.stock.knowsClasses()
                    || !Distribution.isFlinks(unseen)
                    || Distribution.isShadedByFlink(unseen);
        }
        return sawFlink;
    }

    private void noteGaps() {
        for (Map.Entry<String, String> unparsed : path.unparsed().entrySet()) {
            workspace.gaps.add(
                    new Gap(Gap.Kind.UNPARSED_CLASS, Names.dotted(unparsed.getKey()), null, unparsed.getValue()));
        }
        for (Resolved type : walk.walkedClasses()) {
            int release = requireNonNull(type.file()).javaRelease;
            if (release > ClassFile.NEWEST_KNOWN_JAVA) {
                workspace.gaps.add(new Gap(
                        Gap.Kind.CLASS_OF_UNKNOWN_JAVA, Names.dotted(type.name), null, String.valueOf(release)));
                break;
            }
        }
    }
}

package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.CallPath;
import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.LinkageFacts;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.LibraryUse;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.analysis.inventory.ReachedCode;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.analysis.inventory.ShadowingScan;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.flink.RetiredCallback;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Walks the code that a job reaches, and states every break and what could not be checked. */
public final class LinkageScan implements LibraryUse {
    private final Inventory inventory;
    private final Cluster cluster;
    private final ScanContext scanContext;
    private final ClassPath path;
    private final ReachabilityAnalysis reachability;
    private final EntryPoints entryPoints;
    private @Nullable OwnCodeScan wholeOwnCode;

    public LinkageScan(Inventory inventory, Map<String, CodeOwner> ownClasses) {
        this.inventory = inventory;
        this.cluster = inventory.cluster;
        this.scanContext = inventory.scanContext;
        this.path = inventory.classPath;
        int java = cluster.javaVersions.isEmpty() ? Integer.MAX_VALUE : cluster.javaVersions.get(0).version;
        CodeOwners codeOwners = new CodeOwners(ownClasses);
        this.reachability = new ReachabilityAnalysis(
                path,
                codeOwners,
                new BreakCollector(path, codeOwners, RetiredCallback.in(cluster.flink), java),
                this::providersOf);
        this.entryPoints = new EntryPoints(reachability, path);
    }

    /** Whether a factory's constructor is sure to fail, which stops Flink from discovering any. */
    public static boolean failsToStart(ResolvedClass factory, ClassPath path) {
        CodeOwners codeOwners = new CodeOwners(Map.of());
        ReachabilityAnalysis trial = new ReachabilityAnalysis(
                path,
                codeOwners,
                new BreakCollector(path, codeOwners, List.of(), Integer.MAX_VALUE),
                service -> List.of());
        trial.fromMethod(factory, Signature.PLAIN_CONSTRUCTOR, PathProbability.SURE);
        return trial.checks.breaks.values().stream().anyMatch(site -> site.probability.isSure());
    }

    /**
     * Walks from the main classes, and tells whether there is any.
     *
     * @param others the other main classes that may be submitted
     */
    public boolean walkMains(String entryPoint, List<ResolvedClass> others) {
        ResolvedClass named = entryPoint.isEmpty() ? null : path.resolve(Names.internal(entryPoint));
        ResolvedClass entry = named == null || named.outline == null ? null : named;
        entryPoints.walkMains(entry, others);
        return entry != null || !others.isEmpty();
    }

    /** Walks from what the SQL uses, and from the unused factories that are offered to jobs that are not known. */
    public void walkTables(TableFacts tables, Predicate<FactoryClass> offered) {
        entryPoints.walkNamed(tables.requirements.functions);
        if (tables.usesTableApi) {
            entryPoints.walkFactories(tables, offered);
        }
        entryPoints.walkNamed(tables.requirements.namedClasses);
    }

    /** Walks what frameworks call in the module's own code. With the whole module, all the rest of it is checked in the end. */
    public void walkOwnCode(List<ResolvedClass> moduleClasses, boolean wholeModule) {
        OwnCodeScan scan = new OwnCodeScan(reachability, moduleClasses);
        scan.walkAnnotated();
        wholeOwnCode = wholeModule ? scan : null;
    }

    /** What has been reached so far. */
    public ReachedCode reachedCode() {
        return reachability.reachedCode();
    }

    public List<ConnectorClient> doubledClients(JobArchives job) {
        return DuplicateClientScan.in(job, reachability);
    }

    /** Finishes the walk. Without a build to say what became of each library, every one is walked. */
    public LinkageFacts facts(TableFacts tables, CheckRequest request) {
        ClassArtifacts artifacts =
                new ClassArtifacts(inventory, reachability.codeOwners, request, scanContext.entryReader);
        ResolvedDependencies resolved = new ResolvedDependencies(inventory, artifacts.embedded.values(), cluster.stock);
        ExpectedDependencies expected =
                new ExpectedDependencies(artifacts.repository, resolved, cluster.stock, scanContext);
        if (request.repository == null
                || inventory.job == null
                || !request.observed.isEmpty()
                || new DeepScanTrigger(inventory, resolved, expected, artifacts, reachability.codeOwners)
                        .isRaised(inventory.job, reachability.checks.loaded.keySet())) {
            reachability.deepen();
        }
        ProblemAttribution facts = new ProblemAttribution(inventory, artifacts, expected, reachability);
        List<LinkageProblem> ofProviders = List.of();
        if (inventory.job != null) {
            ofProviders = absentProviders(resolved, expected, facts);
            checkBeyondReferences(inventory.job);
            new BorrowedLibraryScan(inventory, reachability.checks, resolved.providedAndAbsent()).report();
        }
        Map<BrokenLink, CallSite> walked = new LoaderConstraints(reachability, path).settle();
        List<LinkageProblem> breaks = facts.of(walked);
        Map<ObservedFailure, List<Component>> stacks = new HashMap<>();
        for (ObservedFailure failure : request.observed) {
            ObservedBreaks observed = new ObservedBreaks(failure, path);
            LinkageProblem problem = failure.isOfLinkage()
                    ? facts.ofObserved(observed.candidates(walked.keySet()), observed.chain)
                    : null;
            if (problem != null) {
                breaks.add(0, problem);
            }
            stacks.put(
                    failure,
                    observed.stack.stream()
                            .map(artifacts::of)
                            .filter(Objects::nonNull)
                            .distinct()
                            .collect(Collectors.toList()));
        }
        breaks.addAll(ofProviders);
        breaks.addAll(namedClasses(tables, facts));
        breaks.addAll(new FlinkLibraryCalls(inventory, cluster.stock).breaks());
        noteNotAnalyzed();

        return new LinkageFacts(
                breaks,
                isAnyRequestUnmet(breaks) || !stacks.isEmpty() ? expected.declared() : List.of(),
                stacks,
                reachability.constants.ownStrings.keySet(),
                reachedComponents(),
                ShadowingScan.of(inventory),
                reachability.walkedClasses().size(),
                sawFlink(),
                reachability.checks.walkedPastDefect());
    }

    private List<LinkageProblem> absentProviders(
            ResolvedDependencies resolved, ExpectedDependencies expected, ProblemAttribution facts) {
        AbsentProviderScan scan = new AbsentProviderScan(inventory, reachability, this::providersOf);
        List<LinkageProblem> problems = new ArrayList<>();
        for (OpenedArtifact provided : resolved.providedAndAbsent()) {
            scan.in(requireNonNull(provided.source), provided.component.via().isEmpty())
                    .forEach((found, site) -> problems.add(facts.ofProvider(found, site, null)));
        }
        expected.excluded()
                .forEach((requested, jar) -> scan.in(jar, false)
                        .forEach((found, site) -> problems.add(facts.ofProvider(found, site, requested))));
        return problems;
    }

    private void checkBeyondReferences(JobArchives job) {
        KnownPitfallScan pitfalls = new KnownPitfallScan(job, path, reachability);
        pitfalls.reportHarmfulProviders(this::providersOf);
        pitfalls.reportRenamedTypes();
        new LambdaChecks(inventory, reachability).report();
        if (job.packaging.has(Packaging.Feature.MINIMIZES)) {
            reachability.reflection.computedNames.report(inventory, job, reachability.checks);
        }
        if (wholeOwnCode != null) {
            wholeOwnCode.checkUnreached();
        }
    }

    @Override
    public @Nullable CallPath loadOf(String service) {
        reachability.deepen();
        return callPath(reachability.reflection.services.get(service));
    }

    @Override
    public @Nullable CallPath reachOf(String className) {
        reachability.deepen();
        return callPath(
                ClassPath.isJdk(className)
                        ? reachability.constants.jdkClasses.get(className)
                        : reachability.checks.loaded.get(path.resolve(className)));
    }

    @Override
    public @Nullable CallPath mentionOf(String resource) {
        reachability.deepen();
        return callPath(reachability.constants.fileNames.get(resource));
    }

    private static @Nullable CallPath callPath(@Nullable CallSite site) {
        return site == null || site.probability == PathProbability.NEVER
                ? null
                : new CallPath(site.probability, site.chain());
    }

    private static boolean isAnyRequestUnmet(List<LinkageProblem> breaks) {
        for (LinkageProblem found : breaks) {
            if (found.context.requested != null) {
                return true;
            }
        }
        return false;
    }

    private List<String> providersOf(String service) {
        List<String> providers = new ArrayList<>();
        for (ClassSource source : path.sources()) {
            providers.addAll(scanContext.serviceFile(source.archive, service).providers);
        }
        return providers;
    }

    private List<LinkageProblem> namedClasses(TableFacts tables, ProblemAttribution facts) {
        NamedClassScan named = new NamedClassScan(inventory, facts, reachability);
        if (tables.usesTableApi) {
            named.addSkipped(tables);
        }
        if (tables.unserved().stream()
                .noneMatch(use -> use.role == FactoryRole.DIALECT || use.identifier.equals(TableOptions.JDBC))) {
            named.addDrivers(tables.requirements.drivers);
        }
        named.addDriversOfOwnCode(scanContext);
        named.addNamed(tables.requirements.namedClasses);
        named.addNamed(tables.requirements.functions);
        return named.breaks;
    }

    private Set<Component> reachedComponents() {
        Set<Component> reached = new HashSet<>();
        for (ResolvedClass type : reachability.checks.loaded.keySet()) {
            if (type.source != null && !type.source.isDistribution) {
                reached.add(inventory.origins.of(type));
            }
        }
        return reached;
    }

    private boolean sawFlink() {
        boolean sawFlink = true;
        for (String unseen : reachability.checks.unseenClasses) {
            sawFlink &= cluster.stock.knowsClasses()
                    || !StockDistribution.isFlinks(unseen)
                    || StockDistribution.isShadedByFlink(unseen);
        }
        return sawFlink;
    }

    private void noteNotAnalyzed() {
        for (Map.Entry<String, String> unparsed : path.unparsed().entrySet()) {
            scanContext.notAnalyzed.add(new NotAnalyzed(
                    NotAnalyzed.Kind.UNPARSED_CLASS, Names.dotted(unparsed.getKey()), null, unparsed.getValue()));
        }
        for (ResolvedClass type : reachability.walkedClasses()) {
            int release = requireNonNull(type.file()).javaRelease;
            if (release > ClassFile.NEWEST_KNOWN_JAVA) {
                scanContext.notAnalyzed.add(new NotAnalyzed(
                        NotAnalyzed.Kind.CLASS_OF_UNKNOWN_JAVA,
                        Names.dotted(type.name),
                        null,
                        String.valueOf(release)));
                break;
            }
        }
    }
}

package io.github.flinkpackaging.rules.jar;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Parts of Flink itself in the job jar, by the line of a pom that brings them. */
public final class BundledFlink extends Cause {
    /** The first of the culprits, or the job itself where no dependency accounts for the modules. */
    private final Component culprit;

    /** The outermost of Flink's artifacts on the way to the modules, whose scopes decide for the rest. */
    private final List<Component> culprits;

    private final List<FlinkModule> modules;
    private final boolean hasPlanner;
    /** Whether that planner is registered beside the cluster's, in a job that looks for one. */
    private final boolean collides;

    private BundledFlink(List<Component> culprits, List<FlinkModule> modules, TableFacts tables) {
        super(
                culprits.get(0).dependency == null
                        ? FlinkModule.GROUP + ":" + modules.get(0).name
                        : culprits.get(0).key());
        this.culprit = culprits.get(0);
        this.culprits = List.copyOf(culprits);
        this.modules = List.copyOf(modules);
        this.hasPlanner = modules.stream().anyMatch(module -> module.role == FlinkModule.Role.PLANNER);
        this.collides = tables.usesTableApi && tables.collisions().stream().anyMatch(this::brings);
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        if (snapshot.job == null
                || snapshot.job.contents.flinkModules.isEmpty()
                || snapshot.cluster.deployed.runsWithoutCluster) {
            return causes;
        }
        Map<String, List<FlinkModule>> modules = new LinkedHashMap<>();
        Map<String, Set<Component>> culprits = new HashMap<>();
        for (FlinkModule module : snapshot.job.contents.flinkModules) {
            Component holder = holderOf(module, snapshot);
            Component bringer = bringerOf(holder, snapshot);
            String line = lineOf(bringer, snapshot);
            // A library may ask for a widened module itself, which the scope of another then does not reach.
            Component culprit =
                    arrivesThroughProvided(holder, snapshot) && !line.equals(bringer.key()) ? holder : bringer;
            modules.computeIfAbsent(line, first -> new ArrayList<>()).add(module);
            culprits.computeIfAbsent(line, first -> new LinkedHashSet<>()).add(culprit);
        }
        modules.forEach((line, brought) -> causes.add(
                new BundledFlink(List.copyOf(requireNonNull(culprits.get(line))), brought, snapshot.tables)));
        return causes;
    }

    /** Whether these factories collide because the job bundles a planner. */
    public boolean brings(List<FactoryClass> rivals) {
        return rivals.stream().allMatch(this::explains);
    }

    @Override
    protected boolean explains(LinkageProblem problem) {
        return collides && culprits.stream().anyMatch(problem::doublesLibraryOf);
    }

    @Override
    protected boolean explains(FactoryClass factory) {
        return hasPlanner
                && factory.state == FactoryClass.State.DISCOVERED
                && (factory.kinds.contains(FactoryKind.PLANNER) || factory.kinds.contains(FactoryKind.EXECUTOR));
    }

    /** The first dependency on the way to a component that is no module of the build, and so stands in one of its poms. */
    private static String lineOf(Component component, Snapshot snapshot) {
        for (Coordinates step : component.via()) {
            if (snapshot.components.stream()
                    .noneMatch(each ->
                            each.key().equals(step.key()) && each.dependency != null && each.dependency.inReactor)) {
                return step.key();
            }
        }
        return component.key();
    }

    private static Component holderOf(FlinkModule module, Snapshot snapshot) {
        Component found = snapshot.components.get(0);
        for (Component component : snapshot.components) {
            if (component.dependency != null
                    && !component.hasScope(Scope.TEST)
                    && FlinkModule.of(component.coordinates) == module) {
                found = component;
            }
        }
        return found;
    }

    private static Component bringerOf(Component found, Snapshot snapshot) {
        if (!arrivesThroughProvided(found, snapshot)) {
            return outermost(found, snapshot);
        }
        // Maven shows one way to a module, and takes its scope from the widest. That one is another of Flink's.
        Comparator<Component> nearestFirst =
                Comparator.comparing(each -> each.via().size());
        return snapshot.components.stream()
                .filter(each ->
                        staysOutOfJars(each, snapshot) && bringsCore(each) && !arrivesThroughProvided(each, snapshot))
                .min(nearestFirst)
                .orElse(outermost(found, snapshot));
    }

    private static Component outermost(Component module, Snapshot snapshot) {
        return snapshot.components.stream()
                .filter(outer -> module.comesWith(outer) && staysOutOfJars(outer, snapshot))
                .min(Comparator.comparing(outer -> outer.via().size()))
                .orElse(module);
    }

    /** Whether the pom packages an artifact that the cluster has or only tests need. */
    private static boolean staysOutOfJars(Component component, Snapshot snapshot) {
        return component.isPackaged()
                && component.coordinates.group.equals(FlinkModule.GROUP)
                && (snapshot.isStock(component) || bringsCore(component));
    }

    private static boolean bringsCore(Component component) {
        FlinkModule module = FlinkModule.of(component.coordinates);
        return module == null ? Connectors.isTestKit(component.coordinates) : module.isCore();
    }

    private static boolean arrivesThroughProvided(Component module, Snapshot snapshot) {
        return module.isPackaged()
                && snapshot.components.stream()
                        .anyMatch(outer -> outer.hasScope(Scope.PROVIDED) && module.comesWith(outer));
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        String names = modules.stream().map(module -> module.name).collect(Collectors.joining(", "));
        Finding.Builder finding = finding(RuleId.FLINK_BUNDLED, Severity.errorIf(collides))
                .at(culprit.declaredAt())
                .line(snapshot.subject + " bundles a part of Flink itself: " + names + ".");
        if (!culprit.via().isEmpty()) {
            finding.line("It arrives as " + Wording.withDependencyPath(culprit) + ".");
        }
        if (collides) {
            finding.line("The bundled planner registers itself beside the cluster's planner loader.")
                    .flinkFails("Multiple factories for identifier 'default'");
        } else if (hasPlanner) {
            finding.line(
                    "The job breaks as soon as it uses the Table API with the planner's service entries in the jar.");
        } else {
            finding.line(
                    "The cluster's copy wins class by class, so this one only adds size, and a mix of two versions once the cluster is upgraded.");
        }
        if (culprit.dependency == null) {
            return finding.byHand("give Flink's own modules scope provided (compileOnly in Gradle)");
        }
        if (!culprit.isPackaged()) {
            return finding.byHand("have the packager leave out dependencies in provided scope"
                    + SourceLocation.at(snapshot.packaging().at));
        }
        List<Edit> edits = new ArrayList<>();
        List<Edit> allProvided = new ArrayList<>();
        for (Component each : culprits) {
            edits.add(new Edit.SetScope(each, Connectors.isTestKit(each.coordinates) ? Scope.TEST : Scope.PROVIDED));
            allProvided.add(new Edit.SetScope(each, Scope.PROVIDED));
        }
        finding.fix(Fix.sure(edits));
        // A main source may import from a test kit.
        return culprits.stream().anyMatch(each -> Connectors.isTestKit(each.coordinates))
                ? finding.fix(Fix.sure(allProvided))
                : finding;
    }
}

package io.github.flinkpackaging.goals.fix.pom;

import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.read.pom.XmlElements;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.PomSnippets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns an edit into the action that makes it in a module's poms. */
final class PomEditor implements Edit.Visitor<Runnable> {
    private final PomHierarchy module;
    private final DependencyEdits dependencies;

    PomEditor(PomHierarchy module) {
        this.module = module;
        this.dependencies = new DependencyEdits(module);
    }

    @Override
    public Runnable visit(Edit.SetScope edit) {
        return () -> dependencies.setScope(inPom(edit.dependency), edit.scope);
    }

    @Override
    public Runnable visit(Edit.SetVersion edit) {
        return () -> new VersionEdits(module).set(inPom(edit.dependency), edit.version);
    }

    @Override
    public Runnable visit(Edit.RemovePin edit) {
        return () -> new VersionEdits(module).removePin(inPom(edit.dependency));
    }

    @Override
    public Runnable visit(Edit.ImportBom edit) {
        return () -> new VersionEdits(module).importBom(edit.bom);
    }

    @Override
    public Runnable visit(Edit.AddDependency edit) {
        return () -> dependencies.add(edit.artifact, edit.scope);
    }

    @Override
    public Runnable visit(Edit.RemoveDependency edit) {
        return () -> dependencies.remove(inPom(edit.dependency));
    }

    @Override
    public Runnable visit(Edit.ReplaceDependency edit) {
        return () -> dependencies.replace(inPom(edit.dependency), edit.successor);
    }

    @Override
    public Runnable visit(Edit.Exclude edit) {
        return () -> dependencies.exclude(inPom(edit.dependency));
    }

    @Override
    public Runnable visit(Edit.RemoveExclusion edit) {
        return () -> dependencies.removeExclusion(inPom(edit.dependency), edit.exclusion);
    }

    @Override
    public Runnable visit(Edit.DeclareFirst edit) {
        return () -> dependencies.declareFirst(inPom(edit.dependency), inPom(edit.rival));
    }

    @Override
    public Runnable visit(Edit.AddShade edit) {
        return this::addShade;
    }

    @Override
    public Runnable visit(Edit.AddTransformer edit) {
        return () -> new ShadeEdits(module, edit.packaging).addTransformer(edit.appendedFile);
    }

    @Override
    public Runnable visit(Edit.AddMergeServices edit) {
        return this::addMergeServices;
    }

    @Override
    public Runnable visit(Edit.FilterOut edit) {
        return () -> new ShadeEdits(module, edit.packaging).filterOut(edit.artifact, edit.entries);
    }

    @Override
    public Runnable visit(Edit.StopFiltering edit) {
        return () -> new ShadeEdits(module, edit.packaging).stopFiltering(edit.pattern);
    }

    @Override
    public Runnable visit(Edit.StopMinimizing edit) {
        return () -> new ShadeEdits(module, edit.packaging).stopMinimizing();
    }

    @Override
    public Runnable visit(Edit.IncludeArtifact edit) {
        return () -> {
            ShadeEdits shade = new ShadeEdits(module, edit.packaging);
            shade.includeArtifact(edit.dependency.coordinates);
            edit.brought.forEach(shade::includeArtifact);
        };
    }

    @Override
    public Runnable visit(Edit.DeclareOnCluster edit) {
        throw new UneditableException("only a person knows what the cluster has");
    }

    @Override
    public Runnable visit(Edit.ByHand edit) {
        throw new UneditableException("it is no change to a pom");
    }

    private static Component inPom(Component component) {
        if (component.dependency == null) {
            throw new UneditableException(component + " is not a dependency of this module");
        }
        return component;
    }

    private void addShade() {
        Element plugin = module.ownPlugin(PomSnippets.SHADE);
        if (!module.model.managesShadeExecution() && executionOf("shade", plugin) == null) {
            XmlEdits.add(XmlEdits.ensure(plugin, "executions"), PomSnippets.shadeExecution());
        }
        runAfter(plugin);
    }

    private void addMergeServices() {
        Element plugin = module.ownPlugin(module.model.checkingPlugin());
        Element check = executionOf("check", plugin);
        String goal = PomSnippets.tag("goal", "merge-services");
        if (executionOf("merge-services", plugin) != null) {
            return;
        }
        if (check != null && XmlElements.first(check, "phase") == null) {
            XmlEdits.add(XmlEdits.ensure(check, "goals"), goal);
        } else {
            Element execution = XmlEdits.add(
                    XmlEdits.ensure(plugin, "executions"),
                    PomSnippets.element(
                            "execution", PomSnippets.tag("id", "merge-services"), PomSnippets.element("goals", goal)));
            if (check != null && check.parent().equals(execution.parent())) {
                XmlEdits.moveBefore(execution, check);
            }
        }
        for (String packager : List.of(PomSnippets.SHADE.artifact, "maven-assembly-plugin")) {
            module.plugins(packager).forEach(this::runAfter);
        }
    }

    /** Within a phase, plugins run in the order of their declarations. */
    private void runAfter(Element packager) {
        for (Element ours : module.plugins(module.model.checkingPlugin().artifact)) {
            if (ours.parent().equals(packager.parent()) && ours.siblingIndex() < packager.siblingIndex()) {
                XmlEdits.moveBefore(packager, ours);
            }
        }
    }

    private static @Nullable Element executionOf(String goal, Element plugin) {
        for (Element named : XmlElements.all(plugin, "executions", "execution", "goals", "goal")) {
            if (named.textContentTrimmed().equals(goal)) {
                return named.parentElement().parentElement();
            }
        }
        return null;
    }
}

package io.github.flinkpackaging.goals.fix.pom;

import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.pom.XmlElements;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Edits to what a module depends on. */
final class DependencyEdits {
    private final PomHierarchy module;
    private final DependencyDeclarations declarations;

    DependencyEdits(PomHierarchy module) {
        this.module = module;
        this.declarations = new DependencyDeclarations(module);
    }

    void add(Coordinates artifact, Scope scope) {
        Element declared = module.declaration(artifact.key());
        Element entry = declared == null ? declarations.declare(artifact) : declarations.editable(declared);
        if (!artifact.version.isEmpty() && !module.coordinatesOf(entry).version.equals(artifact.version)) {
            XmlEdits.set(entry, "version", artifact.version);
        }
        setScope(module, entry, scope);
    }

    void remove(Component dependency) {
        Element declared = module.declaration(dependency.key());
        if (declared != null && module.mayEdit(declared)) {
            module.declarationsOf(dependency.key()).forEach(XmlEdits::remove);
        } else {
            // What is inherited cannot be removed, but it can be kept out of the jar.
            setScope(module, declarations.bringing(dependency), Scope.TEST);
        }
    }

    /** Keeps the declaration's place, scope, classifier and exclusions. */
    void replace(Component dependency, Coordinates successor) {
        Element declared = module.declaration(dependency.key());
        if (declared == null || !module.mayEdit(declared) || module.declaration(successor.key()) != null) {
            if (dependency.via().isEmpty()) {
                remove(dependency);
            } else {
                exclude(dependency);
            }
            add(successor, dependency.hasScope(Scope.PROVIDED) ? Scope.PROVIDED : Scope.COMPILE);
            return;
        }
        module.declarationsOf(dependency.key()).stream()
                .filter(twin -> !twin.equals(declared))
                .forEach(XmlEdits::remove);
        if (!successor.group.equals(dependency.coordinates.group)) {
            XmlEdits.set(declared, "groupId", successor.group);
        }
        XmlEdits.set(declared, "artifactId", successor.artifact);
        Element version = XmlElements.first(declared, "version");
        if (version == null) {
            declarations.addVersion(declared, successor);
        } else if (declarations.leavesVersionToManagement(successor)) {
            XmlEdits.remove(version);
        } else if (!module.valueOf(declared, "version").equals(successor.version)) {
            DependencyValueEdits.set(module, version, successor.version);
        }
    }

    void setScope(Component dependency, Scope scope) {
        PomHierarchy declarer = module.declarerOf(dependency);
        Element declared = declarer.declaration(dependency.key());
        if (declared != null && declarer.mayEdit(declared)) {
            setScope(declarer, declared, scope);
        } else {
            setScope(module, declarations.of(dependency), scope);
        }
    }

    private static void setScope(PomHierarchy declarer, Element declared, Scope scope) {
        String key = declarer.coordinatesOf(declared).key();
        String managed = declarer.model.managedScope(key);
        boolean isImplied = scope.label().equals(managed.isEmpty() ? "compile" : managed);
        Element written = XmlElements.first(declared, "scope");
        if (written == null) {
            if (!isImplied && !setManagedScope(declarer, key, scope)) {
                XmlEdits.set(declared, "scope", scope.label());
            }
        } else if (isImplied && !written.textContent().contains("${")) {
            XmlEdits.remove(written);
        } else {
            DependencyValueEdits.set(declarer, written, scope.label());
        }
    }

    private static boolean setManagedScope(PomHierarchy declarer, String key, Scope scope) {
        for (PomHierarchy manager : declarer.withBoms()) {
            Element entry = manager.managedEntry(key);
            if (entry != null) {
                Element written = XmlElements.first(entry, "scope");
                return written != null && DependencyValueEdits.set(manager, written, scope.label());
            }
        }
        return false;
    }

    void exclude(Component dependency) {
        Element declared = declarations.bringing(dependency);
        // A list of its own hides the exclusions that management gave the declaration.
        List<String> keys = new ArrayList<>(
                XmlElements.all(declared, "exclusions", "exclusion").isEmpty()
                        ? DependencyDeclarations.exclusionsOf(dependency)
                        : List.of());
        keys.add(dependency.key());
        DependencyDeclarations.addExclusions(declared, keys);
    }

    void removeExclusion(Component dependency, String exclusion) {
        List<Coordinates> path = new ArrayList<>(dependency.via());
        path.add(dependency.coordinates);
        PomHierarchy declarer = module;
        for (Coordinates step : path) {
            if (removeExclusion(declarer, declarer.declaration(step.key()), exclusion)) {
                return;
            }
            for (PomHierarchy manager : module.withBoms()) {
                if (removeExclusion(manager, manager.managedEntry(step.key()), exclusion)) {
                    return;
                }
            }
            declarer = Objects.requireNonNullElse(
                    module.editScope == EditScope.BUILD ? module.sibling(step) : null, declarer);
        }
        if (!removeExclusion(module, declarations.bringing(dependency), exclusion)) {
            throw new UneditableException("the exclusion of " + exclusion + " is not in a pom that may be changed");
        }
    }

    private static boolean removeExclusion(PomHierarchy owner, @Nullable Element entry, String key) {
        if (entry == null || !owner.mayEdit(entry)) {
            return false;
        }
        List<Element> matches = new ArrayList<>(XmlElements.all(entry, "exclusions", "exclusion"));
        matches.removeIf(exclusion -> !owner.coordinatesOf(exclusion).key().equals(key));
        matches.forEach(XmlEdits::removeEntry);
        return !matches.isEmpty();
    }

    /** A module's own declarations come before the inherited ones. */
    void declareFirst(Component dependency, Component rival) {
        Element declared = module.declaration(dependency.key());
        Element first = declared != null && module.isOwn(declared) ? declared : declarations.declareAnew(dependency);
        Element second = module.declaration(rival.declaredAs().key());
        if (second != null && second.parent().equals(first.parent())) {
            XmlEdits.moveBefore(first, second);
        }
    }
}

package io.github.flinkpackaging.pom;

import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Edits to what a module depends on. */
final class DependencyEdits {
    private final Lineage module;
    private final Declarations declarations;

    DependencyEdits(Lineage module) {
        this.module = module;
        this.declarations = new Declarations(module);
    }

    void add(Coordinates artifact, Scope scope) {
        Element declared = module.declaration(artifact.key());
        Element entry = declared == null ? declarations.declare(artifact) : declarations.editable(declared);
        if (!artifact.version.isEmpty() && !module.coordinatesOf(entry).version.equals(artifact.version)) {
            Markup.set(entry, "version", artifact.version);
        }
        setScope(module, entry, scope);
    }

    void remove(Component dependency) {
        Element declared = module.declaration(dependency.key());
        if (declared != null && module.mayEdit(declared)) {
            module.declarationsOf(dependency.key()).forEach(Markup::remove);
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
                .forEach(Markup::remove);
        if (!successor.group.equals(dependency.coordinates.group)) {
            Markup.set(declared, "groupId", successor.group);
        }
        Markup.set(declared, "artifactId", successor.artifact);
        Element version = Markup.first(declared, "version");
        if (version == null) {
            declarations.addVersion(declared, successor);
        } else if (declarations.leavesVersionToManagement(successor)) {
            Markup.remove(version);
        } else if (!module.valueOf(declared, "version").equals(successor.version)) {
            Values.set(module, version, successor.version);
        }
    }

    void setScope(Component dependency, Scope scope) {
        Lineage declarer = module.declarerOf(dependency);
        Element declared = declarer.declaration(dependency.key());
        if (declared != null && declarer.mayEdit(declared)) {
            setScope(declarer, declared, scope);
        } else {
            setScope(module, declarations.of(dependency), scope);
        }
    }

    private static void setScope(Lineage declarer, Element declared, Scope scope) {
        String key = declarer.coordinatesOf(declared).key();
        String managed = declarer.model.managedScope(key);
        boolean isImplied = scope.label().equals(managed.isEmpty() ? "compile" : managed);
        Element written = Markup.first(declared, "scope");
        if (written == null) {
            if (!isImplied && !setManagedScope(declarer, key, scope)) {
                Markup.set(declared, "scope", scope.label());
            }
        } else if (isImplied && !written.textContent().contains("${")) {
            Markup.remove(written);
        } else {
            Values.set(declarer, written, scope.label());
        }
    }

    private static boolean setManagedScope(Lineage declarer, String key, Scope scope) {
        for (Lineage manager : declarer.withBoms()) {
            Element entry = manager.managedEntry(key);
            if (entry != null) {
                Element written = Markup.first(entry, "scope");
                return written != null && Values.set(manager, written, scope.label());
            }
        }
        return false;
    }

    void exclude(Component dependency) {
        Element declared = declarations.bringing(dependency);
        // A list of its own hides the exclusions that management gave the declaration.
        List<String> keys = new ArrayList<>(
                Markup.all(declared, "exclusions", "exclusion").isEmpty()
                        ? Declarations.exclusionsOf(dependency)
                        : List.of());
        keys.add(dependency.key());
        Declarations.addExclusions(declared, keys);
    }

    void removeExclusion(Component dependency, String exclusion) {
        List<Coordinates> path = new ArrayList<>(dependency.via());
        path.add(dependency.coordinates);
        Lineage declarer = module;
        for (Coordinates step : path) {
            if (removeExclusion(declarer, declarer.declaration(step.key()), exclusion)) {
                return;
            }
            for (Lineage manager : module.withBoms()) {
                if (removeExclusion(manager, manager.managedEntry(step.key()), exclusion)) {
                    return;
                }
            }
            declarer = Objects.requireNonNullElse(module.reach == Reach.BUILD ? module.sibling(step) : null, declarer);
        }
        if (!removeExclusion(module, declarations.bringing(dependency), exclusion)) {
            throw new UneditableException("the exclusion of " + exclusion + " is not in a pom that may be changed");
        }
    }

    private static boolean removeExclusion(Lineage owner, @Nullable Element entry, String key) {
        if (entry == null || !owner.mayEdit(entry)) {
            return false;
        }
        List<Element> matches = new ArrayList<>(Markup.all(entry, "exclusions", "exclusion"));
        matches.removeIf(exclusion -> !owner.coordinatesOf(exclusion).key().equals(key));
        matches.forEach(Markup::removeEntry);
        return !matches.isEmpty();
    }

    /** A module's own declarations come before the inherited ones. */
    void declareFirst(Component dependency, Component rival) {
        Element declared = module.declaration(dependency.key());
        Element first = declared != null && module.isOwn(declared) ? declared : declarations.declareAnew(dependency);
        Element second = module.declaration(rival.declaredAs().key());
        if (second != null && second.parent().equals(first.parent())) {
            Markup.moveBefore(first, second);
        }
    }
}

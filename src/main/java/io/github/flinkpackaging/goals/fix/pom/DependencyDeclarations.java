package io.github.flinkpackaging.goals.fix.pom;

import static java.util.Objects.requireNonNull;

import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.pom.XmlElements;
import java.util.List;

/** Finds the declaration that an edit may change, and adds one to the module's pom where there is none. */
final class DependencyDeclarations {
    private final PomHierarchy module;

    DependencyDeclarations(PomHierarchy module) {
        this.module = module;
    }

    /** The declaration of the dependency itself, which is added if it has none that may be edited. */
    Element of(Component dependency) {
        Element declared = module.declaration(dependency.key());
        return declared != null && module.mayEdit(declared) ? declared : declareAnew(dependency);
    }

    Element declareAnew(Component dependency) {
        return dependency.via().isEmpty() ? overriding(dependency) : declare(dependency.coordinates);
    }

    Element bringing(Component dependency) {
        Element declared = module.declaration(dependency.declaredAs().key());
        return declared != null && module.mayEdit(declared) ? declared : overriding(dependency);
    }

    Element editable(Element declared) {
        return module.mayEdit(declared) ? declared : copy(declared);
    }

    /** Repeats the inherited declaration that brings a dependency, as the module's own replaces it as a whole. */
    private Element overriding(Component dependency) {
        Element inherited = module.declaration(dependency.declaredAs().key());
        if (inherited != null) {
            return copy(inherited);
        }
        Element declared = declare(dependency.declaredAs());
        addExclusions(declared, exclusionsOf(dependency));
        if (dependency.hasScope(Scope.PROVIDED)) {
            XmlEdits.set(declared, "scope", Scope.PROVIDED.label());
        }
        return declared;
    }

    private Element copy(Element declared) {
        return XmlEdits.add(XmlEdits.ensure(module.project(), "dependencies"), XmlEdits.sourceOf(declared));
    }

    Element declare(Coordinates artifact) {
        Element declared =
                XmlEdits.add(XmlEdits.ensure(module.project(), "dependencies"), XmlEdits.entry("dependency", artifact));
        addVersion(declared, artifact);
        return declared;
    }

    /** Spells the version as another module of the same release does, which may be with a property. */
    void addVersion(Element declared, Coordinates artifact) {
        if (leavesVersionToManagement(artifact)) {
            return;
        }
        String version = module.declarations().stream()
                .filter(other -> module.valueOf(other, "version").equals(artifact.version)
                        && DependencyValueEdits.isOneRelease(artifact, module.coordinatesOf(other)))
                .map(other -> XmlElements.text(other, "version"))
                .findFirst()
                .orElse(artifact.version);
        XmlEdits.set(declared, "version", version);
    }

    boolean leavesVersionToManagement(Coordinates artifact) {
        Element entry = module.managedEntry(artifact.key());
        String managed = entry == null ? module.model.managedVersion(artifact.key()) : module.valueOf(entry, "version");
        return artifact.version.isEmpty() || artifact.version.equals(managed);
    }

    boolean isManaged(Coordinates artifact) {
        return !module.model.managedVersion(artifact.key()).isEmpty() || module.managedEntry(artifact.key()) != null;
    }

    static List<String> exclusionsOf(Component dependency) {
        return requireNonNull(dependency.dependency).declaration.exclusions;
    }

    static void addExclusions(Element declared, List<String> keys) {
        for (String key : keys) {
            String[] parts = key.split(":", -1);
            XmlEdits.add(
                    XmlEdits.ensure(declared, "exclusions"),
                    XmlEdits.entry("exclusion", new Coordinates(parts[0], parts[1], "")));
        }
    }
}

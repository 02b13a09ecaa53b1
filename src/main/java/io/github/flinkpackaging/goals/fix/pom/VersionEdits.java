package io.github.flinkpackaging.goals.fix.pom;

import static java.util.Objects.requireNonNull;

import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.read.pom.XmlElements;
import io.github.flinkpackaging.rules.fix.PomSnippets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sets a dependency's version where Maven takes it from. */
final class VersionEdits {
    private final PomHierarchy module;
    private final DependencyDeclarations declarations;

    VersionEdits(PomHierarchy module) {
        this.module = module;
        this.declarations = new DependencyDeclarations(module);
    }

    void set(Component dependency, String version) {
        String key = dependency.key();
        Element declared = module.declaration(key);
        Element written = declared == null ? null : XmlElements.first(declared, "version");
        if (written != null
                && module.mayEdit(written)
                && module.model.managedVersion(key).equals(version)) {
            XmlEdits.remove(written);
            return;
        }
        boolean done = written == null
                ? setIndirectVersion(dependency, version)
                : DependencyValueEdits.set(module, written, version);
        if (done) {
            return;
        }
        if (written != null || (dependency.via().isEmpty() && declared == null)) {
            XmlEdits.set(declarations.of(dependency), "version", version);
        } else {
            Element entries = XmlEdits.ensure(module.project(), "dependencyManagement", "dependencies");
            Element inherited = module.managedEntry(key);
            String source = inherited == null
                    ? XmlEdits.entry("dependency", dependency.coordinates)
                    : XmlEdits.sourceOf(inherited);
            XmlEdits.set(
                    inherited != null && module.isOwn(inherited) ? inherited : XmlEdits.add(entries, source),
                    "version",
                    version);
        }
    }

    void removePin(Component dependency) {
        List<Element> pins = module.declarationsOf(dependency.key());
        for (PomHierarchy manager : module.withBoms()) {
            Element entry = manager.managedEntry(dependency.key());
            if (entry != null) {
                pins.add(entry);
            }
        }
        if (pins.isEmpty() || !pins.stream().allMatch(module::mayEdit)) {
            throw new UneditableException("the pin of " + dependency.key() + " is not in a pom that may be changed");
        }
        for (Element pin : new LinkedHashSet<>(pins)) {
            Element section = pin.parentElement().parentElement();
            XmlEdits.removeEntry(pin);
            if (section.name().equals("dependencyManagement") && section.childCount() == 0) {
                XmlEdits.remove(section);
            }
        }
    }

    /** Of two imports that manage one artifact, the first wins. */
    void importBom(Coordinates bom) {
        Element imported = module.managedEntry(bom.key());
        if (imported != null && module.isOwn(imported)) {
            XmlEdits.set(imported, "version", bom.version);
        } else {
            imported = XmlEdits.add(
                    XmlEdits.ensure(module.project(), "dependencyManagement", "dependencies"),
                    PomSnippets.bomImport(bom));
        }
        Element first = requireNonNull(XmlElements.first(imported.parentElement(), "dependency"));
        if (!first.equals(imported)) {
            XmlEdits.moveBefore(imported, first);
        }
    }

    /** Where the module's own declaration has no version: in management, in a BOM's import, or in a sibling. */
    private boolean setIndirectVersion(Component dependency, String version) {
        List<PomHierarchy> managers = module.withBoms();
        Dependency.Declaration declaration = requireNonNull(dependency.dependency).declaration;
        PomHierarchy declarer = module.declarerOf(dependency);
        if (!declarer.equals(module) && !declarations.isManaged(dependency.coordinates)) {
            Element written = XmlElements.first(requireNonNull(declarer.declaration(dependency.key())), "version");
            if (written != null) {
                return DependencyValueEdits.set(declarer, written, version);
            }
            managers = declarer.withBoms();
            declaration = Objects.requireNonNullElse(declaration.inSibling, declaration);
        }
        for (PomHierarchy manager : managers) {
            Element entry = entryThatSets(dependency.key(), declaration.releaseBom, manager);
            Element written = entry == null ? null : XmlElements.first(entry, "version");
            if (written != null) {
                return DependencyValueEdits.set(manager, written, version);
            }
        }
        return false;
    }

    /** The artifact's own entry, or the import of the BOM of its release. */
    private static @Nullable Element entryThatSets(String key, @Nullable String releaseBom, PomHierarchy manager) {
        Element entry = manager.managedEntry(key);
        if (entry != null || releaseBom == null || manager.editScope == EditScope.DECLARATION) {
            return entry;
        }
        Element imported = manager.managedEntry(releaseBom);
        // A BOM of the build has an entry of its own for the artifact.
        return imported == null || manager.sibling(manager.coordinatesOf(imported)) != null ? null : imported;
    }
}

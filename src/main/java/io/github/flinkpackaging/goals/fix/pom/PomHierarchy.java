package io.github.flinkpackaging.goals.fix.pom;

import static java.util.Objects.requireNonNull;

import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.read.pom.XmlElements;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A module's pom and its parents in the build. Finds the element that Maven takes a value from. */
final class PomHierarchy {
    final ModuleModel model;
    final EditScope editScope;

    private final PomDraft draft;

    PomHierarchy(PomDraft draft, ModuleModel model, EditScope editScope) {
        this.draft = draft;
        this.model = model;
        this.editScope = editScope;
    }

    /** The {@code project} element of the module's own pom. */
    Element project() {
        return draft.open(model.pom()).project();
    }

    boolean isOwn(Element element) {
        return element.isDescendantOf(project());
    }

    boolean mayEdit(Element element) {
        return editScope == EditScope.BUILD || isOwn(element);
    }

    /** The elements at a path below each active profile and each project, those that win first. */
    List<Element> all(String... path) {
        List<Element> found = new ArrayList<>();
        model.hierarchy().forEach((pom, activeProfiles) -> {
            Element project = draft.open(pom).project();
            Deque<Element> sections = new ArrayDeque<>(List.of(project));
            for (Element profile : XmlElements.all(project, "profiles", "profile")) {
                if (activeProfiles.contains(idOf(profile))) {
                    sections.addFirst(profile);
                }
            }
            sections.forEach(section -> found.addAll(XmlElements.all(section, path)));
        });
        return found;
    }

    /** Of a profile or an execution. */
    static String idOf(Element element) {
        String id = XmlElements.text(element, "id");
        return id.isEmpty() ? "default" : id;
    }

    List<Element> declarations() {
        return all("dependencies", "dependency");
    }

    List<Element> managedEntries() {
        return all("dependencyManagement", "dependencies", "dependency");
    }

    /** Of a dependency that one list declares twice, Maven takes the last. */
    @Nullable
    Element declaration(String key) {
        List<Element> twins = declarationsOf(key);
        return twins.isEmpty() ? null : twins.get(twins.size() - 1);
    }

    /** The declarations in the list that counts. There is more than one only by mistake. */
    List<Element> declarationsOf(String key) {
        List<Element> entries = entriesFor(key, declarations());
        Element first = entries.isEmpty() ? null : entries.get(0);
        entries.removeIf(entry -> !requireNonNull(first).parent().equals(entry.parent())
                || !XmlElements.text(first, "classifier").equals(XmlElements.text(entry, "classifier")));
        return entries;
    }

    @Nullable
    Element managedEntry(String key) {
        return entriesFor(key, managedEntries()).stream().findFirst().orElse(null);
    }

    List<Element> imports() {
        List<Element> imports = managedEntries();
        imports.removeIf(entry -> !XmlElements.text(entry, "scope").equals("import"));
        return imports;
    }

    /** This lineage and those of the BOMs in the build that it imports, in the order in which they win. */
    List<PomHierarchy> withBoms() {
        List<PomHierarchy> managers = new ArrayList<>(List.of(this));
        for (Element entry : imports()) {
            PomHierarchy bom = sibling(coordinatesOf(entry));
            if (bom != null && editScope == EditScope.BUILD) {
                managers.addAll(bom.withBoms());
            }
        }
        return managers;
    }

    @Nullable
    PomHierarchy sibling(Coordinates coordinates) {
        ModuleModel sibling = model.sibling(coordinates);
        return sibling == null ? null : new PomHierarchy(draft, sibling, editScope);
    }

    /** The module that declares a dependency: the sibling that brings it, if that may be edited, or else this one. */
    PomHierarchy declarerOf(Component dependency) {
        List<Coordinates> via = dependency.via();
        PomHierarchy sibling = via.isEmpty() || editScope != EditScope.BUILD ? null : sibling(via.get(via.size() - 1));
        return sibling == null || sibling.declaration(dependency.key()) == null ? this : sibling;
    }

    /** Of a dependency or an exclusion. */
    Coordinates coordinatesOf(Element entry) {
        Coordinates written =
                new Coordinates(valueOf(entry, "groupId"), valueOf(entry, "artifactId"), valueOf(entry, "version"));
        return written.version.isEmpty() ? written.withVersion(model.managedVersion(written.key())) : written;
    }

    String valueOf(Element parent, String name) {
        return model.evaluate(XmlElements.text(parent, name));
    }

    List<Element> plugins(String artifact) {
        return named(artifact, all("build", "plugins", "plugin"));
    }

    List<Element> managedPlugins(String artifact) {
        return named(artifact, all("build", "pluginManagement", "plugins", "plugin"));
    }

    private List<Element> named(String artifact, List<Element> plugins) {
        plugins.removeIf(plugin -> !valueOf(plugin, "artifactId").equals(artifact)
                || (!isOwn(plugin) && XmlElements.text(plugin, "inherited").equals("false")));
        return plugins;
    }

    /** A plugin's declaration in the module's own pom, which is added if there is none. */
    Element ownPlugin(Coordinates coordinates) {
        List<Element> declared = plugins(coordinates.artifact);
        if (!declared.isEmpty() && isOwn(declared.get(0))) {
            return declared.get(0);
        }
        Element plugin =
                XmlEdits.add(XmlEdits.ensure(project(), "build", "plugins"), XmlEdits.entry("plugin", coordinates));
        if (!model.hasPluginVersion(coordinates.key())) {
            XmlEdits.set(plugin, "version", coordinates.version);
        }
        return plugin;
    }

    void collectPoms(Set<Path> poms, Set<Element> visited) {
        if (!visited.add(project())) {
            return;
        }
        poms.addAll(model.hierarchy().keySet());
        List<Element> entries = declarations();
        entries.addAll(imports());
        for (Element entry : entries) {
            PomHierarchy sibling = sibling(coordinatesOf(entry));
            if (sibling != null) {
                sibling.collectPoms(poms, visited);
            }
        }
    }

    /** An entry for the test classes of an artifact is another dependency. */
    private List<Element> entriesFor(String key, List<Element> entries) {
        entries.removeIf(entry -> !coordinatesOf(entry).key().equals(key) || isForTests(entry));
        return entries;
    }

    private static boolean isForTests(Element entry) {
        return XmlElements.text(entry, "type").equals("test-jar")
                || XmlElements.text(entry, "classifier").equals("tests");
    }
}

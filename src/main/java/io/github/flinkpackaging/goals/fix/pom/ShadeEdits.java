package io.github.flinkpackaging.goals.fix.pom;

import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.ShadeSetup;
import io.github.flinkpackaging.read.pom.XmlElements;
import io.github.flinkpackaging.rules.fix.PomSnippets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Edits to one execution of shade. Maven merges its configuration from the execution and the plugin, in the build and
 * in plugin management, of the module and each parent. A list that wins hides the others' entries or, worse, takes
 * on their parts by position.
 */
final class ShadeEdits {
    private final PomHierarchy module;
    private final ShadeSetup setup;

    ShadeEdits(PomHierarchy module, Packaging packaging) {
        if (packaging.tool != Packaging.Tool.SHADE) {
            throw new UneditableException("the jar is not built by maven-shade-plugin");
        }
        this.module = module;
        this.setup = packaging.shade;
    }

    void addTransformer(@Nullable String appendedFile) {
        for (Element transformer : entries("transformers")) {
            boolean isThere = appendedFile == null
                    ? PomSnippets.SERVICES_TRANSFORMER.equals(transformer.attribute("implementation"))
                    : XmlElements.text(transformer, "resource").equals(appendedFile);
            if (isThere) {
                return;
            }
        }
        append(PomSnippets.transformer(appendedFile), "transformers");
    }

    /** Completes the filter that the pom has for these artifacts, if it has one. */
    void filterOut(String artifacts, List<String> patterns) {
        for (Element filter : entries("filters")) {
            Element excludes = XmlElements.first(filter, "excludes");
            if (excludes != null
                    && module.mayEdit(filter)
                    && ShadeSetup.keyPattern(XmlElements.text(filter, "artifact"))
                            .equals(artifacts)) {
                List<String> missing = new ArrayList<>(patterns);
                excludes.childElements().forEach(exclude -> missing.remove(exclude.textContentTrimmed()));
                missing.forEach(pattern -> XmlEdits.add(excludes, PomSnippets.tag("exclude", pattern)));
                return;
            }
        }
        append(PomSnippets.filter(artifacts, patterns), "filters");
    }

    void stopFiltering(String pattern) {
        for (Element filter : editable("filters").childElements().collect(Collectors.toList())) {
            removeMatching(XmlElements.first(filter, "excludes"), pattern::equals);
        }
    }

    void includeArtifact(Coordinates artifact) {
        Element artifacts = editable("artifactSet");
        Predicate<String> matches =
                pattern -> Wildcard.matches(ShadeSetup.keyPattern(module.model.evaluate(pattern)), artifact.key());
        removeMatching(XmlElements.first(artifacts, "excludes"), matches);
        Element includes = XmlElements.first(artifacts, "includes");
        if (!setup.includes(artifact)
                && includes != null
                && includes.childElements().map(Element::textContentTrimmed).noneMatch(matches)) {
            XmlEdits.add(includes, PomSnippets.tag("include", artifact.key()));
        }
    }

    void stopMinimizing() {
        List<Element> flags = settings("minimizeJar");
        if (flags.stream().allMatch(module::mayEdit) && !module.model.inheritsShadeSetting("minimizeJar")) {
            flags.forEach(XmlEdits::remove);
        } else {
            XmlEdits.set(ownConfiguration(), "minimizeJar", "false");
        }
    }

    private void append(String entry, String name) {
        List<Element> lists = settings(name);
        boolean isInherited = module.model.inheritsShadeSetting(name);
        if (!lists.isEmpty() && module.mayEdit(lists.get(0))) {
            Element added = XmlEdits.add(lists.get(0), entry);
            if ((lists.size() > 1 || isInherited) && !isAppending(lists.get(0)) && !overrides(lists.get(0))) {
                XmlEdits.setAttribute(added, "combine.self", "override");
            }
        } else if (lists.isEmpty() && !isInherited) {
            XmlEdits.add(XmlEdits.ensure(configurationForNewSetting(), name), entry);
        } else {
            Element list = XmlEdits.ensure(ownConfiguration(), name);
            XmlEdits.setAttribute(list, "combine.children", "append");
            XmlEdits.add(list, entry);
        }
    }

    /** The element that wins for a setting or, if that is out of reach, a copy that overrides it. */
    private Element editable(String name) {
        List<Element> settings = settings(name);
        if (settings.isEmpty()) {
            throw new UneditableException("shade's <" + name + "> is not set in a pom of this build");
        }
        if (module.mayEdit(settings.get(0))) {
            return settings.get(0);
        }
        Element copy = XmlEdits.add(ownConfiguration(), XmlEdits.sourceOf(settings.get(0)));
        XmlEdits.setAttribute(copy, "combine.self", "override");
        return copy;
    }

    private static void removeMatching(@Nullable Element patterns, Predicate<String> matches) {
        if (patterns != null) {
            patterns.childElements()
                    .filter(pattern -> matches.test(pattern.textContentTrimmed()))
                    .collect(Collectors.toList())
                    .forEach(XmlEdits::removeEntry);
        }
    }

    /** The entries of a list that take effect. */
    private List<Element> entries(String name) {
        List<Element> entries = new ArrayList<>();
        for (Element list : settings(name)) {
            list.childElements().forEach(entries::add);
            if (!isAppending(list)) {
                break;
            }
        }
        return entries;
    }

    private static boolean isAppending(Element list) {
        return "append".equals(list.attribute("combine.children"));
    }

    /** Those that win first. An empty one overrides nothing. */
    private List<Element> settings(String name) {
        List<Element> settings = new ArrayList<>();
        for (Element configuration : configurations()) {
            Element setting = XmlElements.first(configuration, name);
            if (setting != null
                    && (setting.hasChildElements()
                            || !setting.textContentTrimmed().isEmpty()
                            || overrides(setting))) {
                settings.add(setting);
            }
            if (overrides(configuration) || (setting != null && overrides(setting))) {
                break;
            }
        }
        return settings;
    }

    private static boolean overrides(Element element) {
        return "override".equals(element.attribute("combine.self"));
    }

    private Element configurationForNewSetting() {
        Optional<Element> existing =
                configurations().stream().filter(module::mayEdit).findFirst();
        Optional<Element> owner = owners().stream()
                .filter(module::mayEdit)
                .filter(each -> each.name().equals("execution"))
                .findFirst();
        return existing.or(() -> owner.map(execution -> XmlEdits.ensure(execution, "configuration")))
                .orElseGet(this::ownConfiguration);
    }

    private List<Element> configurations() {
        return owners().stream()
                .flatMap(owner -> owner.childElements("configuration"))
                .collect(Collectors.toList());
    }

    /** The execution and then the plugin, wherever they are declared or managed. */
    private List<Element> owners() {
        List<Element> plugins = module.plugins(PomSnippets.SHADE.artifact);
        plugins.addAll(module.managedPlugins(PomSnippets.SHADE.artifact));
        List<Element> owners = new ArrayList<>();
        plugins.forEach(plugin -> owners.addAll(executionsIn(plugin)));
        owners.addAll(plugins);
        return owners;
    }

    private List<Element> executionsIn(Element plugin) {
        return XmlElements.all(plugin, "executions", "execution").stream()
                .filter(execution -> PomHierarchy.idOf(execution).equals(setup.execution))
                .collect(Collectors.toList());
    }

    /** That of the execution in the module's own pom, which overrides all others. */
    private Element ownConfiguration() {
        Element plugin = module.ownPlugin(PomSnippets.SHADE);
        List<Element> executions = executionsIn(plugin);
        Element execution = executions.isEmpty()
                ? XmlEdits.add(
                        XmlEdits.ensure(plugin, "executions"),
                        PomSnippets.element("execution", PomSnippets.tag("id", setup.execution)))
                : executions.get(0);
        return XmlEdits.ensure(execution, "configuration");
    }
}

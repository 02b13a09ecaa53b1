package io.github.flinkpackaging.analysis.linkage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.SizeLimit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The classes that minimizing has removed, and that a resource of a reached library names. Nothing tells whether they are loaded. */
final class ListedClasses {
    private final Inventory inventory;
    private final Set<String> removed;
    private final BreakCollector checks;

    ListedClasses(Inventory inventory, Set<String> removed, BreakCollector checks) {
        this.inventory = inventory;
        this.removed = removed;
        this.checks = checks;
    }

    void report() {
        Map<Component, ResolvedClass> likeliest = new HashMap<>();
        List<ResolvedClass> loaded = new ArrayList<>(checks.loaded.keySet());
        loaded.removeIf(type -> type.source == null
                || type.onCluster
                || !siteOf(type).probability.isProbable());
        loaded.sort(Comparator.comparing((ResolvedClass type) -> siteOf(type).probability)
                .thenComparing(type -> type.name));
        loaded.forEach(type -> likeliest.putIfAbsent(inventory.origins.of(type), type));
        for (OpenedArtifact artifact : inventory.artifacts) {
            ResolvedClass user = likeliest.get(artifact.component);
            if (user != null && artifact.source != null) {
                reportFirst(artifact.source.archive, user);
            }
        }
    }

    private CallSite siteOf(ResolvedClass type) {
        return requireNonNull(checks.loaded.get(type));
    }

    /** What is in META-INF is for ServiceLoader, which has its own rule, or for build tools. */
    private void reportFirst(Archive library, ResolvedClass user) {
        List<String> resources = new ArrayList<>();
        library.forEachName(resources::add);
        resources.removeIf(name -> name.endsWith(".class") || name.startsWith("META-INF/"));
        // A binary file may have any byte before a name, so a name is known by its start.
        Pattern names =
                Pattern.compile(Pattern.quote(Names.dotted(Names.firstSegments(user.name, 1))) + "\\.[\\w$.]*+");
        for (String resource : resources) {
            String listed = names.matcher(textOf(library, resource))
                    .results()
                    .map(name -> Names.internal(name.group()))
                    .filter(name -> removed.contains(name) && user.sees(name).isMissing())
                    .findFirst()
                    .orElse(null);
            if (listed != null) {
                checks.report(
                        new BrokenLink(BreakKind.MISSING_LISTED, user, user.sees(listed), resource, ""),
                        siteOf(user).then(PathProbability.OPTIONAL));
                return;
            }
        }
    }

    private static String textOf(Archive library, String resource) {
        try {
            return new String(library.read(resource, SizeLimit.SERVICE_FILE).orElseThrow(), ISO_8859_1);
        } catch (IOException tooLargeForAList) {
            return "";
        }
    }
}

package io.github.flinkpackaging.check;

import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.TextDiff;
import io.github.flinkpackaging.rules.fix.Fix;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What came of checking one module: a result for each of its checks, which has a result for each of its jars. */
public final class ModuleResult {
    /** Empty outside a summary, where there is no other module to tell it from. */
    public final String name;

    public final SourceFolders sources;
    /** Empty where it is skipped or could not be checked. */
    public final List<CheckResult> results;
    /** Why it could not be checked. */
    public final @Nullable String whyNotChecked;

    public final List<InheritedSetting> inherited;
    /** For each fix that can be made, the change to each pom. */
    public final Map<Fix, Map<Path, TextDiff>> patches;

    private ModuleResult(
            String name,
            SourceFolders sources,
            List<CheckResult> results,
            @Nullable String whyNotChecked,
            List<InheritedSetting> inherited,
            Map<Fix, Map<Path, TextDiff>> patches) {
        this.name = Printable.of(name);
        this.sources = sources;
        this.results = List.copyOf(results);
        this.whyNotChecked = whyNotChecked;
        this.inherited = List.copyOf(inherited);
        this.patches = patches;
    }

    public static ModuleResult of(CheckResult result, SourceFolders sources) {
        return of("", sources, List.of(result), List.of());
    }

    public static ModuleResult of(
            String name, SourceFolders sources, List<CheckResult> results, List<InheritedSetting> inherited) {
        return new ModuleResult(name, sources, results, null, inherited, Map.of());
    }

    public static ModuleResult notChecked(String name, SourceFolders sources, String whyNotChecked) {
        return new ModuleResult(name, sources, List.of(), Printable.of(whyNotChecked), List.of(), Map.of());
    }

    public ModuleResult withPatches(Map<Fix, Map<Path, TextDiff>> byFix) {
        return new ModuleResult(name, sources, results, whyNotChecked, inherited, byFix);
    }

    /** The names of the modules that fail the build, each by its own failOn. */
    public static List<String> failing(List<ModuleResult> modules) {
        List<String> names = new ArrayList<>();
        for (ModuleResult module : modules) {
            if (module.whyNotChecked != null
                    || module.results.stream()
                            .anyMatch(result -> !result.failures().isEmpty())) {
                names.add(module.name);
            }
        }
        return names;
    }

    public boolean isSkipped() {
        return whyNotChecked == null && results.isEmpty();
    }

    public List<JarResult> jars() {
        return CheckResult.jarResultsOf(results);
    }

    /** The check that a jar's result belongs to. */
    public CheckResult checkOf(JarResult jar) {
        return results.stream()
                .filter(result -> result.jarResults.contains(jar))
                .findFirst()
                .orElseThrow();
    }

    /** The module's name, with the jar and the Flink where it has several jobs. */
    public String nameOf(JarResult jar) {
        return jars().size() == 1
                ? name
                : (name + " " + Printable.of(jar.snapshot.subject) + " on Flink " + jar.flinkVersions()).strip();
    }
}

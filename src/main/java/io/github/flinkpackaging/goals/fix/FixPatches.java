package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.goals.fix.pom.EditScope;
import io.github.flinkpackaging.goals.fix.pom.ModuleModel;
import io.github.flinkpackaging.goals.fix.pom.PomDraft;
import io.github.flinkpackaging.goals.fix.pom.UneditableException;
import io.github.flinkpackaging.model.TextDiff;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Fix;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Works out what the sure fixes would change in a module's poms, for the reports. Nothing is written. */
public final class FixPatches {
    private FixPatches() {}

    public static ModuleResult addTo(ModuleResult module, ModuleModel poms) {
        Map<Fix, Map<Path, TextDiff>> patches = new HashMap<>();
        for (JarResult jar : module.jars()) {
            for (Finding finding : jar.findings) {
                for (Fix fix : finding.fixes) {
                    Map<Path, TextDiff> patch = fix.isSure ? patchOf(fix, poms) : Map.of();
                    if (!patch.isEmpty()) {
                        patches.put(fix, patch);
                    }
                }
            }
        }
        return module.withPatches(patches);
    }

    /** Whether the fix goal has something to try. */
    public static boolean canFix(ModuleResult module) {
        for (JarResult jar : module.jars()) {
            for (Finding finding : jar.problems()) {
                if (Fixer.reasonToWait(finding, jar.findings) == null
                        && finding.fixes.stream().anyMatch(module.patches::containsKey)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Map<Path, TextDiff> patchOf(Fix fix, ModuleModel poms) {
        PomDraft draft = new PomDraft();
        try {
            draft.apply(fix, poms, EditScope.BUILD);
        } catch (UneditableException leftToAPerson) {
            return Map.of();
        }
        Map<Path, TextDiff> patch = new LinkedHashMap<>();
        draft.changed().forEach(pom -> patch.put(pom.path, pom.difference()));
        return patch;
    }
}

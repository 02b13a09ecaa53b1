package io.github.flinkpackaging.goals.fix;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.goals.fix.pom.PomDraft;
import io.github.flinkpackaging.goals.fix.pom.UneditableException;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What edited poms would do to one module. A trial jar is not quite the real one, so only the difference between two
 * trials is believed: a finding that only the unedited trial has is dropped, and one that only the real jar has stands
 * until its fix is made.
 */
final class FixPreview {
    final BuildModule module;

    private final PomDraft draft;
    private final Map<Map<Path, ByteBuffer>, BuildModule.Preview> previews = new HashMap<>();
    private final List<CompileCheck> compilations = new ArrayList<>();
    private @Nullable Set<Path> poms;

    FixPreview(BuildModule module, PomDraft draft) {
        this.module = module;
        this.draft = draft;
    }

    boolean reads(Set<Path> changed) {
        if (poms == null) {
            poms = draft.pomsBehind(module.model());
        }
        return !Collections.disjoint(poms, changed);
    }

    /** Takes the findings whose fixes have been made, by id. */
    List<Finding> findings(Map<Path, byte[]> state, Set<String> fixed) throws IOException {
        if (state.isEmpty() || !reads(state.keySet())) {
            return module.findings();
        }
        Set<String> real = idsOf(module.findings());
        Set<String> unedited = idsOf(preview(Map.of()).findings);
        List<Finding> findings = new ArrayList<>(preview(state).findings);
        findings.removeIf(finding -> unedited.contains(finding.id) && !real.contains(finding.id));
        for (Finding finding : module.findings()) {
            if (!unedited.contains(finding.id) && !fixed.contains(finding.id)) {
                findings.add(finding);
            }
        }
        return findings;
    }

    List<Dependency> dependencies(Map<Path, byte[]> state) throws IOException {
        return preview(state).dependencies;
    }

    void requireCompilable(Map<Path, byte[]> before, Map<Path, byte[]> after) throws IOException {
        if (compilations.isEmpty()) {
            for (SourceSet code : module.sourceSets()) {
                compilations.add(new CompileCheck(code));
            }
        }
        for (CompileCheck compilation : compilations) {
            String obstacle = compilation.obstacle(dependencies(before), dependencies(after));
            if (obstacle != null) {
                throw new UneditableException(module.name() + " would no longer compile, " + obstacle);
            }
        }
    }

    /** Holds the edited poms to the versions that a fix names. */
    void requirePromisedVersions(Fix fix, Map<Path, byte[]> state) throws IOException {
        for (Edit edit : fix.edits) {
            Coordinates promised = edit.promisedVersion();
            for (Dependency got : promised == null ? List.<Dependency>of() : dependencies(state)) {
                if (got.coordinates.key().equals(requireNonNull(promised).key())
                        && !got.coordinates.version.equals(promised.version)) {
                    throw new UneditableException(
                            "Maven would use " + got.coordinates + ", and not " + promised.version);
                }
            }
        }
    }

    /** Those that are new, or more severe than they were. */
    static List<Finding> added(List<Finding> before, List<Finding> after) {
        List<Finding> added = new ArrayList<>(after);
        added.removeIf(finding -> before.stream()
                .anyMatch(known -> known.id.equals(finding.id)
                        && (known.severity == finding.severity || known.severity == Severity.ERROR)));
        return added;
    }

    private BuildModule.Preview preview(Map<Path, byte[]> state) throws IOException {
        Map<Path, ByteBuffer> relevant = new HashMap<>();
        state.forEach((pom, content) -> {
            if (reads(Set.of(pom))) {
                relevant.put(pom, ByteBuffer.wrap(content));
            }
        });
        BuildModule.Preview preview = previews.get(relevant);
        if (preview == null) {
            preview = module.preview(state);
            previews.put(relevant, preview);
        }
        return preview;
    }

    private static Set<String> idsOf(List<Finding> findings) {
        return findings.stream().map(finding -> finding.id).collect(Collectors.toSet());
    }
}

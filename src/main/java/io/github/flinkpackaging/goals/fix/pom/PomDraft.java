package io.github.flinkpackaging.goals.fix.pom;

import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The poms of a build, with the edits that have not been written yet. */
public final class PomDraft {
    private final Map<Path, PomFile> files = new TreeMap<>();

    PomFile open(Path pom) {
        return files.computeIfAbsent(pom, PomFile::read);
    }

    /**
     * Makes all of a fix's edits, or none.
     *
     * @throws UneditableException with the reason why not
     */
    public void apply(Fix fix, ModuleModel module, EditScope editScope) {
        Map<Path, byte[]> before = state();
        try {
            PomEditor editor = new PomEditor(new PomHierarchy(this, module, editScope));
            for (Edit edit : fix.edits) {
                edit.accept(editor).run();
            }
            for (Path pom : changedSince(before)) {
                open(pom).requireEditable();
            }
        } catch (UneditableException failure) {
            revertTo(before);
            throw failure;
        }
    }

    public List<PomFile> changed() {
        return files.values().stream().filter(PomFile::isChanged).collect(Collectors.toList());
    }

    /** The content of each changed pom. */
    public Map<Path, byte[]> state() {
        return changed().stream().collect(Collectors.toMap(file -> file.path, PomFile::bytes));
    }

    public Set<Path> changedSince(Map<Path, byte[]> earlier) {
        Map<Path, byte[]> now = state();
        Set<Path> changed = new TreeSet<>(files.keySet());
        changed.removeIf(pom -> Arrays.equals(earlier.get(pom), now.get(pom)));
        return changed;
    }

    public void revertTo(Map<Path, byte[]> earlier) {
        for (Path pom : changedSince(earlier)) {
            open(pom).revertTo(earlier);
        }
    }

    /** Writes all changed poms or, as far as the file system allows, none: a fix may span several. */
    public void write() throws IOException {
        for (PomFile pom : changed()) {
            pom.requireCurrent();
        }
        List<PomFile> written = new ArrayList<>();
        try {
            for (PomFile pom : changed()) {
                pom.write();
                written.add(pom);
            }
        } catch (IOException failure) {
            for (PomFile pom : written) {
                pom.restore();
            }
            throw failure;
        }
    }

    /** The poms of the build that decide what a module's jar holds. */
    public Set<Path> pomsBehind(ModuleModel module) {
        Set<Path> poms = new HashSet<>();
        try {
            new PomHierarchy(this, module, EditScope.BUILD).collectPoms(poms, new HashSet<>());
        } catch (UneditableException unreadable) {
            // That pom is never edited, and must not keep the others from it.
            poms.addAll(module.hierarchy().keySet());
        }
        return poms;
    }

    /** The poms that the given modules or their parents list as modules, in any profile, and that are not among them. */
    public SortedSet<Path> modulesOutside(List<ModuleModel> build) {
        Set<Path> known = new HashSet<>();
        build.forEach(module -> known.addAll(module.hierarchy().keySet()));
        SortedSet<Path> listed = new TreeSet<>();
        for (Path pom : known) {
            try {
                listed.addAll(open(pom).listedModules());
            } catch (UneditableException unreadable) {
                // That pom is never edited, and must not keep the others from it.
            }
        }
        listed.removeIf(pom -> known.contains(pom) || !Files.isRegularFile(pom));
        return listed;
    }
}

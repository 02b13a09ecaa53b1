package io.github.flinkpackaging.mend;

import io.github.flinkpackaging.archive.Archive;
import io.github.flinkpackaging.archive.Folder;
import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.bytecode.NamedTypes;
import io.github.flinkpackaging.request.Dependency;
import io.github.flinkpackaging.request.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Tells whether a module's classes would still compile with other dependencies. */
final class Compilation {
    private final Set<String> types = new TreeSet<>();
    private final Set<Scope> scopes;

    /** The types of each dependency that the classes name. */
    private final Map<Path, Set<String>> supplied = new HashMap<>();

    Compilation(Path classesFolder, Set<Scope> scopes) throws IOException {
        this.scopes = scopes;
        for (Path file : Folder.filesIn(classesFolder)) {
            if (file.toString().endsWith(".class")) {
                types.addAll(NamedTypes.in(Files.readAllBytes(file)));
            }
        }
    }

    /** The types that the classes name, and that only the first of two class paths has. */
    SortedSet<String> lost(List<Dependency> before, List<Dependency> after) throws IOException {
        SortedSet<String> lost = suppliedBy(before);
        lost.removeAll(suppliedBy(after));
        return lost;
    }

    private SortedSet<String> suppliedBy(List<Dependency> dependencies) throws IOException {
        SortedSet<String> found = new TreeSet<>();
        for (Dependency dependency : dependencies) {
            if (scopes.contains(dependency.scope)) {
                found.addAll(suppliedBy(dependency.file));
            }
        }
        return found;
    }

    private Set<String> suppliedBy(Path file) throws IOException {
        Set<String> found = supplied.get(file);
        if (found == null) {
            try (Archive archive =
                    Files.isRegularFile(file) ? Jar.open(file, file.toString()) : new Folder(file, file.toString())) {
                found = types.stream()
                        .filter(type -> archive.has(type + ".class"))
                        .collect(Collectors.toSet());
            }
            supplied.put(file, found);
        }
        return found;
    }
}

package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Scope;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A module's main code, or its tests. */
public final class SourceSet {
    final List<Path> sourceFolders;

    /** Its own compiled classes, and then those of the module that it builds on. */
    final List<Path> classFolders;

    final Set<Scope> scopes;
    final Charset encoding;

    public SourceSet(List<Path> sourceFolders, List<Path> classFolders, Set<Scope> scopes, Charset encoding) {
        this.sourceFolders = List.copyOf(sourceFolders);
        this.classFolders = List.copyOf(classFolders);
        this.scopes = Set.copyOf(scopes);
        this.encoding = encoding;
    }

    List<Path> classPath(List<Dependency> dependencies) {
        List<Path> entries = new ArrayList<>(classFolders);
        for (Dependency dependency : dependencies) {
            if (scopes.contains(dependency.scope)) {
                entries.add(dependency.file);
            }
        }
        entries.removeIf(Files::notExists);
        return entries;
    }
}

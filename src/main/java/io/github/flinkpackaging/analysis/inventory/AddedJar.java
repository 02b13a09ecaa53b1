package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A jar that a deployment, a setting or SQL adds: its file where this machine has it, else what its name says. */
public final class AddedJar {
    /** Group, artifact, version and file. */
    private static final int SHORTEST_REPOSITORY_PATH = 4;

    public final String name;
    public final @Nullable Path file;

    /** Absent where the name tells no artifact, so that the jar may hold anything. */
    public final @Nullable Coordinates coordinates;

    /** Absent where a parameter adds it. */
    public final @Nullable SourceLocation location;

    private AddedJar(
            String name, @Nullable Path file, @Nullable Coordinates coordinates, @Nullable SourceLocation location) {
        this.name = name;
        this.file = file;
        this.coordinates = coordinates;
        this.location = location;
    }

    static AddedJar of(DeployedFile jar, CheckRequest request) {
        ImageFile content = jar.content;
        if (content.kind == ImageFile.Kind.STOCK) {
            // Maven's artifact of that name is not always the distribution's jar.
            return new AddedJar(jar.name, null, JarNames.fromGlob(jar.name), content.location);
        }
        return of(jar.name, content.file, content.detail, content.location, request);
    }

    /** @param address where it is downloaded from; empty where it is not */
    static AddedJar of(
            String name,
            @Nullable Path local,
            String address,
            @Nullable SourceLocation location,
            CheckRequest request) {
        if (local != null && Files.isRegularFile(local)) {
            return new AddedJar(name, local, JarNames.fromFileName(name), location);
        }
        Coordinates coordinates = JarNames.fromGlob(name);
        boolean isVersioned = coordinates != null && !coordinates.version.isEmpty();
        Path file = coordinates != null && isVersioned ? inLocalRepository(name, coordinates, address, request) : null;
        return new AddedJar(name, file, coordinates, location);
    }

    /** Such as {@code a-1.0.jar (Dockerfile:3)}. */
    @Override
    public String toString() {
        return name + SourceLocation.at(location);
    }

    private static @Nullable Path inLocalRepository(
            String name, Coordinates named, String address, CheckRequest request) {
        if (request.project != null) {
            for (Dependency dependency : request.project.dependencies) {
                if (name.equals(String.valueOf(dependency.file.getFileName()))) {
                    return dependency.file;
                }
            }
        }
        Path repository = request.readsLocalRepository ? request.settings.localRepository : null;
        List<String> paths = new ArrayList<>();
        List<String> segments = List.of(address.split("/", -1));
        for (int first = 0; first <= segments.size() - SHORTEST_REPOSITORY_PATH; first++) {
            paths.add(String.join("/", segments.subList(first, segments.size())));
        }
        paths.add(String.join("/", Names.internal(named.group), named.artifact, named.version, name));
        for (String path : paths) {
            Path file = repository == null ? null : Checkout.resolve(repository, path);
            if (file != null && file.startsWith(repository) && Files.isRegularFile(file)) {
                return file;
            }
        }
        return null;
    }
}

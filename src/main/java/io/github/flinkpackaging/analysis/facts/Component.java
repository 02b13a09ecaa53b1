package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that holds classes: the module, a dependency or a jar on the cluster. */
public final class Component {
    public enum Kind {
        /** The module or, with no pom, the job jar as a whole. */
        JOB,
        DEPENDENCY,
        /** A well-known connector that is recognised by its classes in a jar with no pom. */
        RECOGNISED,
        /** A library that is known by its pom inside a jar that has no build. */
        EMBEDDED,
        LIB_JAR,
        /** A jar that Flink puts on the job's class path, such as one in usrlib/. */
        WITH_JOB,
        /** Known only by name: from clusterProvides or a deployment, or as part of a stock lib/. */
        ASSUMED
    }

    public final Kind kind;
    public final Coordinates coordinates;
    public final @Nullable Dependency dependency;

    /** For a jar in lib/, its file. */
    public final @Nullable String file;

    /** Whether it is a connector or a format. */
    public final boolean isConnector;

    public final boolean inJar;
    public final boolean onCluster;

    /** The line of a deployment, a setting or SQL that adds it. */
    public final @Nullable SourceLocation addedAt;

    private Component(Component other, @Nullable SourceLocation addedAt) {
        this.kind = other.kind;
        this.coordinates = other.coordinates;
        this.dependency = other.dependency;
        this.file = other.file;
        this.isConnector = other.isConnector;
        this.inJar = other.inJar;
        this.onCluster = other.onCluster;
        this.addedAt = addedAt;
    }

    private Component(
            Kind kind,
            Coordinates coordinates,
            @Nullable Dependency dependency,
            @Nullable String file,
            boolean isConnector,
            boolean inJar,
            boolean onCluster) {
        this.kind = kind;
        this.coordinates = coordinates;
        this.dependency = dependency;
        this.file = file;
        this.isConnector = isConnector;
        this.inJar = inJar;
        this.onCluster = onCluster;
        this.addedAt = null;
    }

    public static Component job(Coordinates coordinates) {
        return new Component(Kind.JOB, coordinates, null, null, false, true, false);
    }

    public static Component dependency(Dependency dependency, boolean isConnector, boolean inJar, boolean onCluster) {
        return new Component(Kind.DEPENDENCY, dependency.coordinates, dependency, null, isConnector, inJar, onCluster);
    }

    public static Component recognized(Coordinates coordinates) {
        return new Component(Kind.RECOGNISED, coordinates, null, null, true, true, false);
    }

    public static Component embedded(Coordinates coordinates) {
        return new Component(Kind.EMBEDDED, coordinates, null, null, false, true, false);
    }

    public static Component libJar(Coordinates coordinates, String file, boolean isConnector) {
        return new Component(Kind.LIB_JAR, coordinates, null, file, isConnector, false, true);
    }

    public static Component assumed(Coordinates coordinates) {
        return new Component(
                Kind.ASSUMED, coordinates, null, null, Connectors.isConnector(coordinates, false), false, true);
    }

    /** A jar that is known by its file's name alone. */
    public static Component named(Coordinates coordinates, String file) {
        return new Component(
                Kind.ASSUMED, coordinates, null, file, Connectors.isConnector(coordinates, false), false, true);
    }

    /** The same jar, on the job's class path in place of the cluster's. */
    public Component withJob() {
        return new Component(Kind.WITH_JOB, coordinates, null, file, isConnector, true, false);
    }

    public Component addedAt(@Nullable SourceLocation location) {
        return new Component(this, location);
    }

    public String key() {
        return coordinates.key();
    }

    public boolean hasScope(Scope scope) {
        return dependency != null && dependency.scope == scope;
    }

    /** Whether the pom means it to be in the jar. */
    public boolean isPackaged() {
        return dependency != null && dependency.scope.isPackaged();
    }

    /** The dependencies that lead to it, starting with the declared one. */
    public List<Coordinates> via() {
        return dependency == null ? List.of() : dependency.via;
    }

    /** The declared dependency that brings it, or else itself. */
    public Coordinates declaredAs() {
        return via().isEmpty() ? coordinates : via().get(0);
    }

    /** Whether it is the other, or a dependency that the other brings. */
    public boolean comesWith(Component other) {
        for (Coordinates step : via()) {
            if (other.dependency != null && step.key().equals(other.key())) {
                return true;
            }
        }
        return this == other;
    }

    public @Nullable SourceLocation declaredAt() {
        return dependency == null ? addedAt : dependency.declaration.at;
    }

    public @Nullable SourceLocation versionAt() {
        return dependency == null ? addedAt : dependency.declaration.versionOrDeclarationAt();
    }

    /** Its file in lib/, or its coordinates. */
    @Override
    public String toString() {
        return file != null ? file + SourceLocation.at(addedAt) : coordinates.toString();
    }
}

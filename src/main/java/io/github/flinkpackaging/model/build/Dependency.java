package io.github.flinkpackaging.model.build;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One resolved dependency of the module. */
public final class Dependency {
    public final Coordinates coordinates;
    public final Scope scope;

    /** A jar, or a sibling module's classes folder. */
    public final Path file;

    /** The dependencies that lead to this one, starting with the one that the pom declares. */
    public final List<Coordinates> via;

    public final boolean inReactor;
    public final Declaration declaration;

    public Dependency(
            Coordinates coordinates,
            Scope scope,
            Path file,
            List<Coordinates> via,
            boolean inReactor,
            Declaration declaration) {
        this.coordinates = coordinates;
        this.scope = scope;
        this.file = file;
        this.via = List.copyOf(via);
        this.inReactor = inReactor;
        this.declaration = declaration;
    }

    /** What the pom says about a dependency, or about the declared one that brings it. */
    public static final class Declaration {

        public final @Nullable SourceLocation at;

        /** The line that sets this dependency's own version: a property, a managed entry or the declaration. */
        public final @Nullable SourceLocation versionAt;

        /** {@code group:artifact} of each exclusion. */
        public final List<String> exclusions;

        /** The line of dependency management that gives it its scope. */
        public final @Nullable SourceLocation managedScopeAt;

        /** What another module of the build says about it, where that brings it. */
        public final @Nullable Declaration inSibling;

        /** The declaration or managed entry that does nothing but hold it at its version. A published BOM's is none. */
        public final @Nullable SourceLocation pinAt;
        /** The {@code group:artifact} of the BOM of its own release, where the import of that sets its version. */
        public final @Nullable String releaseBom;

        public Declaration(@Nullable SourceLocation at, @Nullable SourceLocation versionAt, List<String> exclusions) {
            this(at, versionAt, exclusions, null, null, null, null);
        }

        public Declaration(
                @Nullable SourceLocation at,
                @Nullable SourceLocation versionAt,
                List<String> exclusions,
                @Nullable SourceLocation managedScopeAt,
                @Nullable Declaration inSibling,
                @Nullable SourceLocation pinAt,
                @Nullable String releaseBom) {
            this.pinAt = pinAt;
            this.releaseBom = releaseBom;
            this.managedScopeAt = managedScopeAt;
            this.inSibling = inSibling;
            this.at = at;
            this.versionAt = versionAt;
            this.exclusions = List.copyOf(exclusions);
        }

        /** Where to change the version: the line that sets it, or else the declaration. */
        public @Nullable SourceLocation versionOrDeclarationAt() {
            return versionAt != null ? versionAt : at;
        }
    }
}

package io.github.flinkpackaging.rules.fix;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.model.build.ShadeFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One change to the build, as data. Components and packagings carry their places in the pom. */
public abstract class Edit {
    private Edit() {}

    public abstract <R> R accept(Visitor<R> visitor);

    /** The artifact in the version that the edit says the build will then use; null where it names none. */
    public @Nullable Coordinates promisedVersion() {
        return null;
    }

    /** The same edit with no version of its own, where dependency management has one for what it adds. */
    Edit leavingVersionTo(Set<String> managedKeys) {
        return this;
    }

    /** Takes a component off the class path, whether the pom declares it or another dependency brings it. */
    public static Edit removal(Component component) {
        return component.via().isEmpty() ? new RemoveDependency(component) : new Exclude(component);
    }

    /** Has the packager merge service files. */
    public static Edit mergingServices(Packaging packaging) {
        boolean takesTransformer = packaging.tool == Packaging.Tool.UNKNOWN
                || (packaging.tool == Packaging.Tool.SHADE && !packaging.has(Packaging.Feature.MERGES_SERVICES));
        return takesTransformer ? new AddTransformer(packaging, null) : new AddMergeServices(packaging);
    }

    /** Lets an artifact's entry through shade's filters. */
    public static List<Edit> lettingThrough(String entry, Coordinates artifact, Packaging packaging) {
        List<Edit> edits = new ArrayList<>();
        for (ShadeFilter filter : packaging.shade.filters) {
            if (!filter.appliesTo(artifact) || filter.keeps(entry)) {
                continue;
            }
            String exclusion = filter.excluding(entry);
            if (exclusion == null) {
                edits.add(new ByHand("add " + entry + " to the <includes> of shade's filter"
                        + SourceLocation.at(packaging.locationOf("filters"))));
                continue;
            }
            // A pattern as wide as META-INF/** was also what kept signatures out.
            if (exclusion.equals(filter.excluding("META-INF/ANY.SF"))) {
                edits.add(new FilterOut(packaging, "*:*", PomSnippets.SIGNATURE_FILES));
            }
            edits.add(new StopFiltering(packaging, exclusion));
        }
        return edits;
    }

    /** Whoever words or applies edits handles every kind. */
    public interface Visitor<R> {
        R visit(SetScope edit);

        R visit(SetVersion edit);

        R visit(RemovePin edit);

        R visit(ImportBom edit);

        R visit(AddDependency edit);

        R visit(RemoveDependency edit);

        R visit(ReplaceDependency edit);

        R visit(Exclude edit);

        R visit(RemoveExclusion edit);

        R visit(DeclareFirst edit);

        R visit(AddShade edit);

        R visit(AddTransformer edit);

        R visit(AddMergeServices edit);

        R visit(FilterOut edit);

        R visit(StopFiltering edit);

        R visit(StopMinimizing edit);

        R visit(IncludeArtifact edit);

        R visit(DeclareOnCluster edit);

        R visit(ByHand edit);
    }

    public static final class SetScope extends Edit {
        public final Component dependency;
        public final Scope scope;

        public SetScope(Component dependency, Scope scope) {
            this.dependency = dependency;
            this.scope = scope;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    public static final class SetVersion extends Edit {
        public final Component dependency;
        public final String version;

        public SetVersion(Component dependency, String version) {
            this.dependency = dependency;
            this.version = version;
        }

        @Override
        public Coordinates promisedVersion() {
            return dependency.coordinates.withVersion(version);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Deletes the declaration or managed entry that holds a dependency at a version, so that it gets what is asked for. */
    public static final class RemovePin extends Edit {
        public final Component dependency;

        public RemovePin(Component dependency) {
            this.dependency = dependency;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Imports a BOM ahead of all others. */
    public static final class ImportBom extends Edit {
        public final Coordinates bom;

        public ImportBom(Coordinates bom) {
            this.bom = bom;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** The artifact's version is empty where dependency management sets it. */
    public static final class AddDependency extends Edit {
        public final Coordinates artifact;
        public final Scope scope;

        public AddDependency(Coordinates artifact, Scope scope) {
            this.artifact = artifact;
            this.scope = scope;
        }

        @Override
        public @Nullable Coordinates promisedVersion() {
            return artifact.version.isEmpty() ? null : artifact;
        }

        @Override
        Edit leavingVersionTo(Set<String> managedKeys) {
            return managedKeys.contains(artifact.key()) ? new AddDependency(artifact.withVersion(""), scope) : this;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    public static final class RemoveDependency extends Edit {
        public final Component dependency;

        public RemoveDependency(Component dependency) {
            this.dependency = dependency;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    public static final class ReplaceDependency extends Edit {
        public final Component dependency;
        public final Coordinates successor;

        public ReplaceDependency(Component dependency, Coordinates successor) {
            this.dependency = dependency;
            this.successor = successor;
        }

        @Override
        public @Nullable Coordinates promisedVersion() {
            return successor.version.isEmpty() ? null : successor;
        }

        @Override
        Edit leavingVersionTo(Set<String> managedKeys) {
            return managedKeys.contains(successor.key())
                    ? new ReplaceDependency(dependency, successor.withVersion(""))
                    : this;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Excludes a dependency from the declared one that brings it. */
    public static final class Exclude extends Edit {
        public final Component dependency;

        public Exclude(Component dependency) {
            this.dependency = dependency;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Removes a {@code group:artifact} exclusion from the declaration that brings a dependency. */
    public static final class RemoveExclusion extends Edit {
        public final Component dependency;
        public final String exclusion;

        public RemoveExclusion(Component dependency, String exclusion) {
            this.dependency = dependency;
            this.exclusion = exclusion;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Moves a dependency before a rival, so that the packager keeps its copy of a class. */
    public static final class DeclareFirst extends Edit {
        public final Component dependency;
        public final Component rival;

        public DeclareFirst(Component dependency, Component rival) {
            this.dependency = dependency;
            this.rival = rival;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    public static final class AddShade extends Edit {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Has shade join the copies of one file or, where none is named, merge the service files. */
    public static final class AddTransformer extends Edit {
        public final Packaging packaging;
        public final @Nullable String appendedFile;

        public AddTransformer(Packaging packaging, @Nullable String appendedFile) {
            this.packaging = packaging;
            this.appendedFile = appendedFile;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    public static final class AddMergeServices extends Edit {
        public final Packaging packaging;

        public AddMergeServices(Packaging packaging) {
            this.packaging = packaging;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Keeps entries of the matching artifacts out of the jar. */
    public static final class FilterOut extends Edit {
        public final Packaging packaging;
        public final String artifact;
        public final List<String> entries;

        public FilterOut(Packaging packaging, String artifact, List<String> entries) {
            this.packaging = packaging;
            this.artifact = artifact;
            this.entries = List.copyOf(entries);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Removes one exclusion from shade's filters. */
    public static final class StopFiltering extends Edit {
        public final Packaging packaging;
        public final String pattern;

        public StopFiltering(Packaging packaging, String pattern) {
            this.packaging = packaging;
            this.pattern = pattern;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    public static final class StopMinimizing extends Edit {
        public final Packaging packaging;

        public StopMinimizing(Packaging packaging) {
            this.packaging = packaging;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Lets a dependency through shade's artifact set. */
    public static final class IncludeArtifact extends Edit {
        public final Packaging packaging;
        public final Component dependency;

        /** What it brings, and a list of includes has to name as well. */
        public final List<Coordinates> brought;

        public IncludeArtifact(Packaging packaging, Component dependency) {
            this(packaging, dependency, List.of());
        }

        public IncludeArtifact(Packaging packaging, Component dependency, List<Coordinates> brought) {
            this.brought = List.copyOf(brought);
            this.packaging = packaging;
            this.dependency = dependency;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Lists a {@code group:artifact} in clusterProvides. */
    public static final class DeclareOnCluster extends Edit {
        public final String artifact;

        public DeclareOnCluster(String artifact) {
            this.artifact = artifact;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** What only a person can do. */
    public static final class ByHand extends Edit {
        public final String instruction;

        public ByHand(String instruction) {
            this.instruction = instruction;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }
}

package io.github.flinkpackaging.rules.fix;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Dependency;
import org.jspecify.annotations.Nullable;

/** An edit to a setting that serves many dependencies, and often many modules: a version, a managed scope, or part of the packager. */
public final class SettingChange {
    /** Null where there is no pom. */
    public final @Nullable SourceLocation location;

    /** Tells apart the edits of one setting, such as the versions that modules on different Flinks need. */
    public final String value;

    private SettingChange(@Nullable SourceLocation location, String value) {
        this.location = location;
        this.value = value;
    }

    /** Null for an edit of another kind, and where the setting's line is not known. */
    public static @Nullable SettingChange of(Edit edit) {
        if (edit instanceof Edit.SetVersion) {
            Edit.SetVersion set = (Edit.SetVersion) edit;
            return at(set.dependency.versionAt(), set.version);
        } else if (edit instanceof Edit.RemovePin) {
            Component pinned = ((Edit.RemovePin) edit).dependency;
            return at(requireNonNull(pinned.dependency).declaration.pinAt, "");
        } else if (edit instanceof Edit.SetScope) {
            Edit.SetScope set = (Edit.SetScope) edit;
            return at(sharedScopeOf(set.dependency.dependency), set.dependency.key() + set.scope);
        } else if (edit instanceof Edit.AddTransformer) {
            Edit.AddTransformer add = (Edit.AddTransformer) edit;
            return new SettingChange(add.packaging.locationOf("transformers"), String.valueOf(add.appendedFile));
        } else if (edit instanceof Edit.AddMergeServices) {
            return new SettingChange(((Edit.AddMergeServices) edit).packaging.at, "");
        } else if (edit instanceof Edit.FilterOut) {
            Edit.FilterOut filter = (Edit.FilterOut) edit;
            return at(filter.packaging.locationOf("filters"), filter.artifact + filter.entries);
        } else if (edit instanceof Edit.StopFiltering) {
            Edit.StopFiltering stop = (Edit.StopFiltering) edit;
            return at(stop.packaging.locationOf("filters"), stop.pattern);
        } else if (edit instanceof Edit.StopMinimizing) {
            return at(((Edit.StopMinimizing) edit).packaging.locationOf("minimizeJar"), "");
        } else if (edit instanceof Edit.IncludeArtifact) {
            Edit.IncludeArtifact include = (Edit.IncludeArtifact) edit;
            return at(include.packaging.locationOf("artifactSet"), include.dependency.key());
        }
        return null;
    }

    /** The managed entry, or the line of the sibling module that declares it. */
    private static @Nullable SourceLocation sharedScopeOf(@Nullable Dependency dependency) {
        if (dependency == null) {
            return null;
        }
        Dependency.Declaration declaration = dependency.declaration;
        return declaration.managedScopeAt == null && declaration.inSibling != null
                ? declaration.inSibling.at
                : declaration.managedScopeAt;
    }

    private static @Nullable SettingChange at(@Nullable SourceLocation location, String value) {
        return location == null ? null : new SettingChange(location, value);
    }
}

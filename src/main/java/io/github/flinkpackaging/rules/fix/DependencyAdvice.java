package io.github.flinkpackaging.rules.fix;

import static io.github.flinkpackaging.model.SourceLocation.at;
import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Scope;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Words a change of scope or version for the place that sets it, which is where the fix goal makes it. */
final class DependencyAdvice {
    private DependencyAdvice() {}

    static String scope(Component target, Scope scope) {
        String name = target.coordinates.artifact;
        if (target.dependency == null) {
            return "give " + name + " scope " + scope.label();
        }
        Dependency.Declaration declaration = target.dependency.declaration;
        if (isEditable(declaration.managedScopeAt)) {
            return "change the scope of " + name + " to " + scope.label() + at(declaration.managedScopeAt);
        }
        Dependency.Declaration own = target.via().isEmpty() ? declaration : declaration.inSibling;
        if (own == null) {
            return "declare " + target.key() + " with scope " + scope.label() + "; it comes with " + declared(target);
        }
        if (own.at != null && own.at.isInRepository()) {
            return "declare " + target.key() + " in this module with scope " + scope.label() + "; it is inherited"
                    + at(own.at);
        }
        if (scope == Scope.COMPILE && declaration.managedScopeAt == null) {
            return "remove <scope>" + target.dependency.scope.label() + "</scope> from " + name + at(own.at);
        }
        return "add <scope>" + scope.label() + "</scope> to " + name + at(own.at);
    }

    static String version(Component target, String version) {
        if (target.dependency == null) {
            return "replace " + target + " with version " + version;
        }
        Dependency.Declaration declaration = target.dependency.declaration;
        SourceLocation location = declaration.versionAt == null && declaration.inSibling != null
                ? declaration.inSibling.versionAt
                : declaration.versionAt;
        if (isEditable(location)) {
            return "set " + target.coordinates.artifact + " to " + version + at(location);
        }
        return "set " + target.key() + " to " + version + " in <dependencyManagement>; "
                + (location == null
                        ? "it comes with " + declared(target)
                        : "that overrides the inherited version" + at(location));
    }

    static String unpin(Component target) {
        Dependency.Declaration declaration = requireNonNull(target.dependency).declaration;
        boolean isAlsoDeclared = target.via().isEmpty() && !Objects.equals(declaration.at, declaration.pinAt);
        return "delete the <dependency> that pins " + target.coordinates.artifact + " to " + target.coordinates.version
                + at(declaration.pinAt) + (isAlsoDeclared ? ", and its declaration" + at(declaration.at) : "");
    }

    /** The dependency that the pom declares, which is where any change to this one starts. */
    static String declared(Component component) {
        return component.declaredAs().artifact + at(component.declaredAt());
    }

    private static boolean isEditable(@Nullable SourceLocation location) {
        return location != null && !location.isInRepository();
    }
}

package io.github.flinkpackaging.rules.fix;

import io.github.flinkpackaging.model.build.Scope;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Edits as changes to a Gradle build that uses Shadow. */
final class GradleAdvice implements Edit.Visitor<List<String>> {
    private static final Map<Scope, String> CONFIGURATIONS = Map.of(
            Scope.COMPILE,
            "implementation",
            Scope.RUNTIME,
            "runtimeOnly",
            Scope.PROVIDED,
            "compileOnly",
            Scope.TEST,
            "testImplementation");

    @Override
    public List<String> visit(Edit.SetScope edit) {
        return List.of("declare " + edit.dependency.key() + " as " + CONFIGURATIONS.get(edit.scope));
    }

    @Override
    public List<String> visit(Edit.SetVersion edit) {
        return List.of("replace " + edit.dependency + " with version " + edit.version);
    }

    @Override
    public List<String> visit(Edit.RemovePin edit) {
        return List.of("stop forcing the version of " + edit.dependency.key());
    }

    @Override
    public List<String> visit(Edit.ImportBom edit) {
        return List.of("add to the dependencies", "implementation(enforcedPlatform(\"" + edit.bom + "\"))");
    }

    @Override
    public List<String> visit(Edit.AddDependency edit) {
        return List.of("add to the dependencies", CONFIGURATIONS.get(edit.scope) + "(\"" + edit.artifact + "\")");
    }

    @Override
    public List<String> visit(Edit.RemoveDependency edit) {
        return List.of("remove " + edit.dependency);
    }

    @Override
    public List<String> visit(Edit.ReplaceDependency edit) {
        return List.of("replace " + edit.dependency + " with " + edit.successor);
    }

    @Override
    public List<String> visit(Edit.Exclude edit) {
        return List.of("exclude " + edit.dependency.key() + " from "
                + edit.dependency.declaredAs().key());
    }

    @Override
    public List<String> visit(Edit.RemoveExclusion edit) {
        return List.of("stop excluding " + edit.exclusion);
    }

    @Override
    public List<String> visit(Edit.DeclareFirst edit) {
        return List.of("declare " + edit.dependency.declaredAs().key() + " before "
                + edit.rival.declaredAs().key());
    }

    @Override
    public List<String> visit(Edit.AddShade edit) {
        return List.of("build the jar with the Shadow plugin, and call mergeServiceFiles() in shadowJar");
    }

    @Override
    public List<String> visit(Edit.AddTransformer edit) {
        return merging(edit.appendedFile);
    }

    @Override
    public List<String> visit(Edit.AddMergeServices edit) {
        return merging(null);
    }

    @Override
    public List<String> visit(Edit.FilterOut edit) {
        return List.of("add to shadowJar", "exclude(\"" + String.join("\", \"", edit.entries) + "\")");
    }

    @Override
    public List<String> visit(Edit.StopFiltering edit) {
        return List.of("stop excluding " + edit.pattern + " in shadowJar");
    }

    @Override
    public List<String> visit(Edit.StopMinimizing edit) {
        return List.of("remove minimize() from shadowJar");
    }

    @Override
    public List<String> visit(Edit.IncludeArtifact edit) {
        return List.of("let " + edit.dependency.key() + " through the dependencies block of shadowJar");
    }

    @Override
    public List<String> visit(Edit.DeclareOnCluster edit) {
        return List.of("if the cluster supplies it, say so with --cluster-provides " + edit.artifact);
    }

    @Override
    public List<String> visit(Edit.ByHand edit) {
        return List.of(edit.instruction);
    }

    private static List<String> merging(@Nullable String appendedFile) {
        return List.of(
                "add to Gradle's shadowJar (sbt-assembly has MergeStrategy.concat, and Maven's shade "
                        + (appendedFile == null ? "ServicesResourceTransformer)" : "AppendingTransformer)"),
                appendedFile == null ? "mergeServiceFiles()" : "append(\"" + appendedFile + "\")",
                "filesMatching(\"" + (appendedFile == null ? "META-INF/services/**" : appendedFile)
                        + "\") { duplicatesStrategy = DuplicatesStrategy.INCLUDE }");
    }
}

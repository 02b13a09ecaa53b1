package io.github.flinkpackaging.rules.fix;

import static io.github.flinkpackaging.model.Printable.inXml;
import static io.github.flinkpackaging.model.SourceLocation.at;
import static io.github.flinkpackaging.rules.fix.DependencyAdvice.declared;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import java.util.ArrayList;
import java.util.List;

/** Edits as changes to a pom. */
final class MavenAdvice implements Edit.Visitor<List<String>> {
    @Override
    public List<String> visit(Edit.SetScope edit) {
        return List.of(DependencyAdvice.scope(edit.dependency, edit.scope));
    }

    @Override
    public List<String> visit(Edit.SetVersion edit) {
        return List.of(DependencyAdvice.version(edit.dependency, edit.version));
    }

    @Override
    public List<String> visit(Edit.RemovePin edit) {
        return List.of(DependencyAdvice.unpin(edit.dependency));
    }

    @Override
    public List<String> visit(Edit.ImportBom edit) {
        return List.of("import its BOM as the first entry of <dependencyManagement>", PomSnippets.bomImport(edit.bom));
    }

    @Override
    public List<String> visit(Edit.AddDependency edit) {
        return withDependency("add to the pom", edit.artifact, edit.scope);
    }

    @Override
    public List<String> visit(Edit.ReplaceDependency edit) {
        Component old = edit.dependency;
        if (old.dependency == null) {
            return List.of("replace " + old + " with " + edit.successor);
        }
        String opening = old.via().isEmpty()
                ? "replace " + declared(old) + " with"
                : visit(new Edit.Exclude(old)).get(0) + ", and add";
        return withDependency(opening, edit.successor, old.hasScope(Scope.PROVIDED) ? Scope.PROVIDED : Scope.COMPILE);
    }

    @Override
    public List<String> visit(Edit.RemoveDependency edit) {
        return List.of("remove " + (edit.dependency.dependency == null ? edit.dependency : declared(edit.dependency)));
    }

    @Override
    public List<String> visit(Edit.Exclude edit) {
        return List.of("exclude " + edit.dependency.key() + " from " + declared(edit.dependency));
    }

    @Override
    public List<String> visit(Edit.RemoveExclusion edit) {
        return List.of("remove the <exclusion> of " + edit.exclusion + " from " + declared(edit.dependency));
    }

    @Override
    public List<String> visit(Edit.DeclareFirst edit) {
        return List.of("declare " + declared(edit.dependency) + " before " + declared(edit.rival));
    }

    @Override
    public List<String> visit(Edit.AddShade edit) {
        List<String> lines = new ArrayList<>(List.of("add maven-shade-plugin to the build's <plugins>"));
        lines.add("<plugin>" + PomSnippets.tag("artifactId", PomSnippets.SHADE.artifact)
                + PomSnippets.tag("version", PomSnippets.SHADE.version) + "<executions>");
        PomSnippets.shadeExecutionLines().forEach(line -> lines.add("  " + line));
        lines.add("</executions></plugin>");
        return lines;
    }

    @Override
    public List<String> visit(Edit.AddTransformer edit) {
        return addition(edit.packaging, "transformers", PomSnippets.transformer(edit.appendedFile));
    }

    @Override
    public List<String> visit(Edit.AddMergeServices edit) {
        return List.of(
                "add the merge-services goal to flink-packaging-maven-plugin, declared after the packager"
                        + at(edit.packaging.at),
                "<goals><goal>merge-services</goal><goal>check</goal></goals>");
    }

    @Override
    public List<String> visit(Edit.FilterOut edit) {
        if (edit.packaging.tool == Packaging.Tool.ASSEMBLY) {
            return List.of("exclude " + String.join(", ", edit.entries)
                    + " in the <unpackOptions> of the assembly's descriptor");
        }
        return addition(edit.packaging, "filters", PomSnippets.filter(edit.artifact, edit.entries));
    }

    @Override
    public List<String> visit(Edit.StopFiltering edit) {
        return List.of("remove " + PomSnippets.tag("exclude", edit.pattern) + " from the <filters> of "
                + shade(edit.packaging, "filters"));
    }

    @Override
    public List<String> visit(Edit.StopMinimizing edit) {
        return isInherited(edit.packaging, "minimizeJar")
                ? overriding(edit.packaging, "minimizeJar", PomSnippets.tag("minimizeJar", "false"))
                : List.of("remove <minimizeJar> from " + shade(edit.packaging, "minimizeJar"));
    }

    @Override
    public List<String> visit(Edit.IncludeArtifact edit) {
        List<String> lines = new ArrayList<>();
        lines.add("let " + edit.dependency.key() + " through the <artifactSet> of "
                + shade(edit.packaging, "artifactSet") + (edit.brought.isEmpty() ? "" : ", with what it brings"));
        edit.brought.forEach(artifact -> lines.add(PomSnippets.tag("include", artifact.key())));
        return lines;
    }

    @Override
    public List<String> visit(Edit.DeclareOnCluster edit) {
        return List.of(
                "if the cluster supplies it, say so in this plugin's configuration",
                "<clusterProvides><artifact>" + inXml(edit.artifact) + "</artifact></clusterProvides>");
    }

    @Override
    public List<String> visit(Edit.ByHand edit) {
        return List.of(edit.instruction);
    }

    private static List<String> withDependency(String phrase, Coordinates artifact, Scope scope) {
        boolean isManaged = artifact.version.isEmpty();
        List<String> lines = new ArrayList<>(
                List.of(isManaged ? phrase + " (<dependencyManagement> sets its version)" : phrase, "<dependency>"));
        lines.add("  " + PomSnippets.tag("groupId", artifact.group));
        lines.add("  " + PomSnippets.tag("artifactId", artifact.artifact));
        if (!isManaged) {
            lines.add("  " + PomSnippets.tag("version", artifact.version));
        }
        if (scope != Scope.COMPILE) {
            lines.add("  " + PomSnippets.tag("scope", scope.label()));
        }
        lines.add("</dependency>");
        return lines;
    }

    /** A second list elsewhere would be hidden by the one that wins, or be merged into it entry by entry. */
    private static List<String> addition(Packaging packaging, String list, String entry) {
        if (isInherited(packaging, list)) {
            return overriding(
                    packaging, list, "<" + list + " combine.children=\"append\">" + entry + "</" + list + ">");
        }
        if (packaging.shade.locationOf(list) == null) {
            return List.of(
                    "add to the <configuration> of " + shade(packaging, list),
                    "<" + list + ">",
                    "  " + entry,
                    "</" + list + ">");
        }
        return List.of("add to the <" + list + "> of " + shade(packaging, list), entry);
    }

    private static boolean isInherited(Packaging packaging, String setting) {
        SourceLocation location = packaging.shade.locationOf(setting);
        return location != null && location.isInRepository();
    }

    private static List<String> overriding(Packaging packaging, String setting, String snippet) {
        return List.of(
                "as <" + setting + "> is inherited" + at(packaging.shade.locationOf(setting))
                        + ", add to the <executions> of this module's maven-shade-plugin",
                "<execution>" + PomSnippets.tag("id", packaging.shade.execution) + "<configuration>",
                "  " + snippet,
                "</configuration></execution>");
    }

    private static String shade(Packaging packaging, String setting) {
        return "maven-shade-plugin" + (packaging.tool == Packaging.Tool.SHADE ? at(packaging.locationOf(setting)) : "");
    }
}

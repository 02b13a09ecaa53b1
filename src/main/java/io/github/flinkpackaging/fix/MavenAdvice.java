package io.github.flinkpackaging.fix;

import static io.github.flinkpackaging.model.Place.at;
import static io.github.flinkpackaging.model.Printable.inXml;

import io.github.flinkpackaging.request.Packaging;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Edits as changes to a pom. */
final class MavenAdvice implements Edit.Visitor<List<String>> {
    private static final String TRANSFORMER = "<transformer implementation=\"org.apache.maven.plugins.shade.resource.";
    private static final String SERVICES_TRANSFORMER = TRANSFORMER + "ServicesResourceTransformer\"/>";

    @Override
    public List<String> visit(Edit.SetScope edit) {
        Component target = edit.dependency;
        if (!target.via().isEmpty()) {
            return List.of("declare " + target.key() + " with scope " + edit.scope.label() + "; it comes with "
                    + declared(target));
        }
        if (edit.scope == Scope.COMPILE && target.dependency != null) {
            return List.of("remove <scope>" + target.dependency.scope.label() + "</scope> from " + declared(target));
        }
        return List.of("add <scope>" + edit.scope.label() + "</scope> to " + declared(target));
    }

    @Override
    public List<String> visit(Edit.SetVersion edit) {
        Component target = edit.dependency;
        if (target.dependency == null) {
            return List.of("replace " + target + " with version " + edit.version);
        }
        if (!target.via().isEmpty() && target.dependency.declaration.versionAt == null) {
            return List.of("set " + target.key() + " to " + edit.version + " in <dependencyManagement>; it comes with "
                    + declared(target));
        }
        return List.of("set " + target.coordinates.artifact + " to " + edit.version + at(target.versionAt()));
    }

    @Override
    public List<String> visit(Edit.AddDependency edit) {
        List<String> lines = new ArrayList<>(List.of("add to the pom", "<dependency>"));
        lines.add("  <groupId>" + inXml(edit.artifact.group) + "</groupId>");
        lines.add("  <artifactId>" + inXml(edit.artifact.artifact) + "</artifactId>");
        lines.add("  <version>" + inXml(edit.artifact.version) + "</version>");
        if (edit.scope != Scope.COMPILE) {
            lines.add("  <scope>" + edit.scope.label() + "</scope>");
        }
        lines.add("</dependency>");
        return lines;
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
        return List.of("add maven-shade-plugin to the build, with this in its <transformers>", SERVICES_TRANSFORMER);
    }

    @Override
    public List<String> visit(Edit.AddTransformer edit) {
        String transformer = edit.appendedFile == null
                ? SERVICES_TRANSFORMER
                : TRANSFORMER + "AppendingTransformer\"><resource>" + inXml(edit.appendedFile)
                        + "</resource></transformer>";
        return List.of("add to the <transformers> of " + shade(edit.packaging), transformer);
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
        StringJoiner excludes = new StringJoiner("</exclude><exclude>", "<excludes><exclude>", "</exclude></excludes>");
        for (String pattern : edit.entries) {
            excludes.add(inXml(pattern));
        }
        if (edit.packaging.tool == Packaging.Tool.ASSEMBLY) {
            return List.of("add to the <unpackOptions> of the assembly's descriptor", excludes.toString());
        }
        return List.of(
                "add to the <filters> of " + shade(edit.packaging),
                "<filter><artifact>" + inXml(edit.artifact) + "</artifact>" + excludes + "</filter>");
    }

    @Override
    public List<String> visit(Edit.StopMinimizing edit) {
        return List.of("remove <minimizeJar> from " + shade(edit.packaging));
    }

    @Override
    public List<String> visit(Edit.IncludeArtifact edit) {
        return List.of("let " + edit.dependency.key() + " through the <artifactSet> of " + shade(edit.packaging));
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

    /** The dependency that the pom declares, which is where any change to this one starts. */
    private static String declared(Component component) {
        return component.declaredAs().artifact + at(component.declaredAt());
    }

    private static String shade(Packaging packaging) {
        return "maven-shade-plugin" + (packaging.tool == Packaging.Tool.SHADE ? at(packaging.at) : "");
    }
}

package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.model.InvalidInputException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;

/** Has Maven fill in {@code ${...}}, as it would for a goal of this project. */
final class MavenExpressions {
    private final MavenProject project;
    private final MavenSession session;

    MavenExpressions(MavenProject project, MavenSession session) {
        this.project = project;
        this.session = session;
    }

    /** What Maven does not know stays as it is. */
    String evaluate(String text) {
        if (!text.contains("${")) {
            return text;
        }
        MavenSession forProject = session.clone();
        forProject.setCurrentProject(project);
        try {
            Object value = new PluginParameterExpressionEvaluator(forProject, new MojoExecution(new MojoDescriptor()))
                    .evaluate(text);
            return value == null ? text : value.toString();
        } catch (ExpressionEvaluationException invalid) {
            throw new InvalidInputException("Maven cannot evaluate " + text + ": " + invalid.getMessage());
        }
    }

    /** A property from the command line, the settings or the pom. */
    String property(String name, String otherwise) {
        String expression = "${" + name + "}";
        String value = evaluate(expression);
        return value.equals(expression) ? otherwise : value;
    }
}

package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.ToolFailureException;
import java.io.IOException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** A goal that runs once, after all modules. It has no settings of its own: each module's are those of its check. */
abstract class AbstractReactorMojo extends AbstractMojo {
    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    private final MavenPluginManager plugins;

    AbstractReactorMojo(MavenPluginManager plugins) {
        this.plugins = plugins;
    }

    abstract void run(Reactor reactor) throws MojoFailureException, IOException;

    /** Words what went wrong in one module, which must not hide the others. */
    final String obstacle(RuntimeException failure) {
        getLog().debug(failure);
        return String.valueOf(
                (failure instanceof InvalidInputException ? failure : ToolFailureException.of(failure)).getMessage());
    }

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            run(new Reactor(session, execution, plugins));
        } catch (InvalidInputException invalid) {
            throw new MojoFailureException(invalid.getMessage());
        } catch (IOException failure) {
            throw new MojoExecutionException("The reports could not be written: " + failure);
        }
    }
}

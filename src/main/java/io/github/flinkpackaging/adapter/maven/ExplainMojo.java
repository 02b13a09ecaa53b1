package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.goals.explain.Explanation;
import io.github.flinkpackaging.goals.explain.ExplanationText;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Shows every copy of a class, which one Flink loads and why, the dependency that brought it, and the versions that
 * others asked for. With no class, it shows what the jar's size is made of and what the cluster already has.
 */
@Mojo(name = "explain", requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class ExplainMojo extends AbstractDisplayMojo {
    /** A class's name, or an error's line that names it. */
    @Parameter(property = "flink-packaging.class", alias = "class")
    private @Nullable String className;

    @Inject
    public ExplainMojo(RepositorySystem repositories) {
        super(repositories);
    }

    @Override
    void show(List<CheckRequest> requests) {
        for (CheckRequest request : requests) {
            ExplanationText.lines(Explanation.of(request, className)).forEach(getLog()::info);
        }
    }
}

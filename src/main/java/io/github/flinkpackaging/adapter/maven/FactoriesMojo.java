package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.report.FactoryTable;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.eclipse.aether.RepositorySystem;

/** Lists the factories that Flink will discover for the packaged job, and where the job uses each. */
@Mojo(name = "factories", requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class FactoriesMojo extends AbstractDisplayMojo {
    @Inject
    public FactoriesMojo(RepositorySystem repositories) {
        super(repositories);
    }

    @Override
    void show(List<CheckRequest> requests) {
        for (JarResult jarResult : Checker.check(requests, new Policy(null, null)).jarResults) {
            FactoryTable.lines(jarResult).forEach(getLog()::info);
        }
    }
}

package io.github.flinkpackaging.maven;

import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.check.Verdict;
import io.github.flinkpackaging.report.FactoryTable;
import io.github.flinkpackaging.request.Request;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.eclipse.aether.RepositorySystem;

/** Lists the factories that Flink will discover for the packaged job, and where the job uses each. */
@Mojo(name = "factories", requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class FactoriesMojo extends ShowingMojo {
    @Inject
    public FactoriesMojo(RepositorySystem repositories) {
        super(repositories);
    }

    @Override
    void show(List<Request> requests) {
        for (Verdict verdict : Checker.check(requests, new Policy(null, null)).verdicts) {
            FactoryTable.lines(verdict).forEach(getLog()::info);
        }
    }
}

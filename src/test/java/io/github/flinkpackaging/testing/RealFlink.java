package io.github.flinkpackaging.testing;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.goals.smoke.FlinkRepository;
import io.github.flinkpackaging.goals.smoke.SmokeOptions;
import io.github.flinkpackaging.goals.smoke.SmokeRunner;
import io.github.flinkpackaging.model.Coordinates;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Smoke tests on the Flink of the tests' own class path, which stands in for Maven's repository. */
public final class RealFlink implements FlinkRepository {
    public static Outcome smoke(CheckRequest request, String... arguments) {
        return smoke(request, new SmokeOptions(List.of(arguments), null, null, null), new Policy(null, null));
    }

    public static Outcome smoke(CheckRequest request, SmokeOptions options, Policy policy) {
        SmokeRunner runner = new SmokeRunner(options, new RealFlink());
        return new Outcome(Checker.smoke(List.of(request), policy, runner));
    }

    @Override
    public List<Path> withDependencies(List<Coordinates> artifacts) {
        return Flink.runnable();
    }

    @Override
    public Path alone(Coordinates artifact) throws IOException {
        throw new IOException(artifact + " is in no repository");
    }
}

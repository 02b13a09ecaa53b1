package io.github.flinkpackaging.rules.deployment;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.List;

/** JVM options that take the place of Flink's own, without the --add-opens that Flink needs from Java 17 on. */
public final class LostAddOpens extends Cause {
    private static final String KEY = "env.java.opts.all";
    private static final int FIRST_CLOSED_JAVA = 17;

    private final FlinkConfiguration.Setting options;

    private LostAddOpens(FlinkConfiguration.Setting options) {
        super(KEY);
        this.options = options;
    }

    public static List<Cause> in(Snapshot snapshot) {
        FlinkConfiguration configuration = snapshot.cluster.deployed.configuration;
        FlinkConfiguration.Setting options = configuration.get(KEY);
        List<VersionSource<Integer>> java = snapshot.cluster.javaVersions;
        if (options == null || java.isEmpty() || java.get(0).version < FIRST_CLOSED_JAVA) {
            return List.of();
        }
        // A variable may hold them.
        boolean mayOpen = configuration.all().stream()
                .anyMatch(setting -> setting.key.startsWith("env.java.")
                        && (setting.value.contains("--add-opens") || setting.value.contains("$")));
        return mayOpen ? List.of() : List.of(new LostAddOpens(options));
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        return finding(RuleId.DEPLOYMENT, Severity.WARNING)
                .at(options.location)
                .line(KEY + SourceLocation.at(options.location)
                        + " takes the place of Flink's own value, which holds the --add-opens that Flink needs on Java "
                        + snapshot.cluster.javaVersions.get(0).version + ".")
                .line("As soon as a record goes through Kryo, Flink may fail with: InaccessibleObjectException")
                .byHand(
                        "put your options into env.java.opts.jobmanager and env.java.opts.taskmanager, which are added to Flink's")
                .byHand("repeat the --add-opens and --add-exports of the distribution's conf/ in " + KEY);
    }
}

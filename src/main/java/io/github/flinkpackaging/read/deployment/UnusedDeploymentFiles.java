package io.github.flinkpackaging.read.deployment;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The files that seem to deploy the job, in a way that is not read. */
final class UnusedDeploymentFiles {
    private static final String WORKLOAD = "(?m)^kind: *[\"']?(?:Deployment|StatefulSet|Job|CronJob|Pod)\\b";

    /** For the notice that a file gets unless it is used after all. */
    final Map<Path, String> reasons = new LinkedHashMap<>();

    private final JobIdentity job;

    UnusedDeploymentFiles(JobIdentity job) {
        this.job = job;
    }

    void note(Path file, String text) {
        boolean startsFlink = text.contains("standalone-job") || text.contains("flink run");
        if (startsFlink && Pattern.compile(WORKLOAD).matcher(text).find() && job.isNamedIn(text)) {
            reasons.put(
                    file,
                    "it is not one of the Flink operator's resources. flinkVersion, clusterJava, clusterProvides and mainClass can say what it does");
        }
        String thin = file.startsWith(job.module) || job.isOnlyModule() ? job.thinJarIn(text) : null;
        if (thin != null) {
            reasons.put(
                    file,
                    "it takes " + thin + " and not " + job.jarName
                            + ", which has the dependencies. If that is meant, set jar to it");
        }
    }
}

package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.InvalidInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses a zip file that holds no job, on which "OK" would mean nothing. */
public final class JobJarValidator {
    private JobJarValidator() {}

    /** For a jar whose main class is not named. One that is named may be on the cluster, and is judged. */
    public static void requireJob(CheckRequest request, JobArchives job) {
        String reason = holdsLoadableClasses(job) ? whyNoJobAmongClasses(request, job) : whyNoClasses(request, job);
        if (reason != null) {
            throw new InvalidInputException(
                    job.root.label() + " holds no Flink job, so nothing was checked: " + reason);
        }
    }

    /** A module with no classes may be there to have its SQL checked against the cluster. */
    public static boolean standsForScripts(CheckSettings settings) {
        return !settings.sqlFiles.isEmpty() || !settings.requiredFactories.isEmpty();
    }

    /** In an archive of a build's folder, classes lie under a path that is not their name. */
    private static boolean holdsLoadableClasses(JobArchives job) {
        for (ClassSource source : job.sources) {
            for (String sample : source.archive.index().sampleClasses()) {
                if (job.mentions(sample, sample)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static @Nullable String whyNoJobAmongClasses(CheckRequest request, JobArchives job) {
        if (request.project != null
                || job.classes(entry -> true).stream().anyMatch(name -> job.mentions(name, FlinkModule.PACKAGE))) {
            return null;
        }
        return "it names no main class, and none of its classes uses Flink." + wrappedJars(job);
    }

    private static @Nullable String whyNoClasses(CheckRequest request, JobArchives job) {
        if (!job.ignoredJars.isEmpty()) {
            return "it has no class that Flink would load." + wrappedJars(job);
        }
        List<String> names = new ArrayList<>();
        job.root.forEachName(names::add);
        if (names.stream().anyMatch(name -> name.matches(".*\\.(java|scala|kt)"))) {
            return "it is a sources jar. Check the jar that is deployed.";
        }
        if (request.project != null && standsForScripts(request.settings)) {

            return null;
        }
        return names.isEmpty() ? "it is an empty zip file." : "it has no class that Flink would load.";
    }

    private static String wrappedJars(JobArchives job) {
        List<String> jars = job.ignoredJars;
        if (jars.isEmpty()) {
            return "";
        }
        String largest = Collections.max(jars, Comparator.comparingLong(job.root::sizeOf));
        return " It wraps " + largest + (jars.size() > 1 ? " and more jars" : "")
                + ": unpack it, and check the job's jar.";
    }
}

package io.github.flinkpackaging.goals.smoke.probe;

import java.io.File;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the forked JVM is to ask of Flink. */
public final class ProbePlan implements Serializable {
    private static final long serialVersionUID = 1L;

    public final Map<String, String> configuration = new LinkedHashMap<>();

    /** The jars that share the job's class loader, such as those in usrlib/. */
    public final List<File> userJars = new ArrayList<>();

    public final List<String> requiredFactories = new ArrayList<>();

    /** The interfaces by which Flink asks for a factory; a version may lack some. */
    public final List<String> factoryKinds = new ArrayList<>();

    /** Identifiers that Flink does not look up as a Factory, such as that of Iceberg's catalog on Flink 1. */
    public final Set<String> foundElsewhere = new HashSet<>();

    public final List<SqlScript> scripts = new ArrayList<>();
    public final List<String> arguments = new ArrayList<>();

    /** Null where an image is tested alone. */
    public @Nullable File jar;

    /** Null where there is no main method to run. */
    public @Nullable String mainClass;

    /** Stands in for the path of a script's table. */
    public String emptyFolder = "";

    /** For everything before the first task starts. */
    public Duration timeLimit = Duration.ZERO;

    /** Zero where the job is only planned. */
    public Duration runTime = Duration.ZERO;

    public boolean runsJob() {
        return !runTime.isZero();
    }
}

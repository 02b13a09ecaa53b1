package io.github.flinkpackaging.rules.finding;

import io.github.flinkpackaging.model.Names;
import java.util.EnumSet;
import java.util.Set;

/** The name of each rule, with what it finds.  */
public enum RuleId {
    JAR_UNREADABLE(
            "A jar that the JDK cannot open, or a damaged entry that the check needs.",
            "Build or download the jar again."),
    JAR_SIGNATURE(
            "Signature files left over from a dependency.",
            "Filter META-INF/*.SF, *.RSA, *.DSA and *.EC out of the jar."),
    JAR_DUPLICATE_ENTRY(
            "Two entries of one name that differ, of which Flink reads only the last.",
            "Keep one copy, or merge them."),
    MAIN_CLASS(
            "A manifest that names a class which is absent or has no main method.",
            "Name a public class with a main method."),
    FLINK_VERSION(
            "Flink's own modules from different minors, or from another than the cluster's.",
            "Give all of Flink's modules the cluster's version."),
    CONNECTOR_PROVIDED(
            "A provided connector or format that the cluster does not have.",
            "Use compile scope, or list it in clusterProvides."),
    CONNECTOR_NOT_BUNDLED(
            "A compile or runtime connector or format that is not where Flink looks.",
            "Have the packager merge it into the jar."),
    CONNECTOR_MIXED(
            "A connector's thin and SQL jar on one class path, or code built for one beside the other.",
            "Keep the thin jar in a job, and the SQL jar in lib/."),
    CLUSTER_SHADOWING("A connector hidden by another version in lib/.", "Keep the connector in one place."),
    CONNECTOR_VERSION("A connector built for another Flink minor.", "Use the build for the cluster's minor."),
    FLINK_BUNDLED("Flink's core, runtime or planner in the jar.", "Give it scope provided."),
    SERVICE_FILE_INVALID(
            "A service file that ServiceLoader rejects.",
            "Write one class name a line, in UTF-8 without a byte order mark."),
    SERVICE_PROVIDER_INVALID(
            "A provider that is absent, of the wrong type or not instantiable.",
            "Correct the line, or keep the class in the jar."),
    SERVICE_ENTRY_LOST(
            "A provider that a bundled artifact registers, missing from the jar's service file.",
            "Have the packager merge META-INF/services."),
    JAVA_VERSION("Reachable classes newer than the cluster's Java.", "Compile for the cluster's Java."),
    LINKAGE(
            "A class, method or field that reachable code needs and will not find.",
            "Bundle what is missing, in the version that the caller was built against."),
    FACTORY_UNREGISTERED(
            "An identifier whose factory class is there and in no service file.",
            "List the class in its service file."),
    FACTORY_NOT_FOUND(
            "An identifier that the job uses and no factory of that kind has.",
            "Add the dependency, or correct the identifier."),
    FACTORY_AMBIGUOUS("Two classes with one identifier and kind.", "Keep one, or give one another identifier."),
    DEPLOYMENT(
            "An image, a mount or a setting with which Flink cannot start or cannot read a jar.",
            "Correct the line that the finding names."),
    FILESYSTEM_PLUGIN(
            "A file system bundled in the job, or a path scheme with no plugin on the cluster.",
            "Install the file system under plugins/."),
    LIB_DRIFT("lib/ folders of one cluster that differ.", "Use one image for all processes."),
    SMOKE("A job, script or factory that real Flink rejects in the smoke test.", "Correct what Flink's error names."),
    UNUSED_IGNORE("An ignore that matches no finding.", "Remove it."),
    STALE_BASELINE("An entry of the baseline whose finding is gone.", "Record the baseline again."),
    NO_POM("A jar that was checked without its pom.", "Use the Maven plugin where Maven builds the job."),
    NOT_PACKAGING("A failure in a log that does not point to packaging.", "Look at its root cause."),
    NOT_A_JOB(
            "A module that is not deployed as a Flink job, and is skipped.",
            "Set the jar parameter to have it checked.");

    public final String description;
    public final String remedy;

    RuleId(String description, String remedy) {
        this.remedy = remedy;
        this.description = description;
    }

    /** The rules that users can configure: all but the remarks, which are never more than info. */
    public static Set<RuleId> configurable() {
        Set<RuleId> rules = EnumSet.allOf(RuleId.class);
        rules.removeAll(EnumSet.of(UNUSED_IGNORE, STALE_BASELINE, NO_POM, NOT_PACKAGING, NOT_A_JOB));
        return rules;
    }

    /** The name that users see. */
    public String id() {
        return Names.label(this);
    }
}

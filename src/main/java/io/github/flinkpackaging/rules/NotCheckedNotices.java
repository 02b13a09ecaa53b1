package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** Says what was not checked, as info under the rule that would have checked it. */
final class NotCheckedNotices {
    private NotCheckedNotices() {}

    static List<Finding.Builder> of(Snapshot snapshot) {
        List<Finding.Builder> findings = new ArrayList<>();
        for (NotAnalyzed skipped : snapshot.notAnalyzed) {
            findings.add(describe(skipped).about(Names.label(skipped.kind)).at(skipped.location));
        }

        FlinkVersion flink = snapshot.cluster.flink;
        if (flink == null && !snapshot.components.isEmpty()) {
            findings.add(describe(new NotAnalyzed(NotAnalyzed.Kind.UNKNOWN_FLINK, "flink", null, "")));
        } else if (flink != null && !flink.nearestKnown().sameMinor(flink)) {
            findings.add(describe(new NotAnalyzed(
                    NotAnalyzed.Kind.FLINK_WITHOUT_DATA,
                    "flink",
                    null,
                    flink.nearestKnown().toString())));
        }

        return findings;
    }

    private static Finding.Builder describe(NotAnalyzed skipped) {
        switch (skipped.kind) {
            case UNREADABLE_DEPENDENCY:
                return notChecked(RuleId.LINKAGE, skipped, skipped.subject + ", because " + skipped.detail + ".");
            case UNPARSED_CLASS:
                return notChecked(
                        RuleId.LINKAGE, skipped, "the class cannot be parsed, because " + skipped.detail + ".");
            case CLASS_OF_UNKNOWN_JAVA:
                return info(
                        RuleId.LINKAGE,
                        skipped,
                        "It is compiled for Java " + skipped.detail
                                + ", which is newer than this plugin knows, and was read as an older class.");
            case UNSEEN_PROVIDES:
                return notChecked(
                        RuleId.LINKAGE,
                        skipped,
                        "the classes of what clusterProvides names, since no dependency holds them. Declare it in provided scope, or set clusterLib.");
            case PARTIAL_LIB:
                return info(
                        RuleId.FLINK_VERSION,
                        skipped,
                        skipped.subject
                                + " holds no flink-dist jar, so its jars are taken as additions to a stock lib/.");
            case UNKNOWN_FLINK:
                return notChecked(
                        RuleId.FLINK_VERSION,
                        skipped,
                        "versions and references to Flink, since nothing says which Flink the cluster runs. Give its version or its lib/ folder.");

            case FLINK_WITHOUT_DATA:
                return info(
                                RuleId.FLINK_VERSION,
                                skipped,
                                "This plugin does not know the cluster's Flink, which is treated as " + skipped.detail
                                        + ". Set clusterLib to have all references to Flink checked.")
                        .notChecked();
            case JARS_KNOWN_BY_NAME:
                return notChecked(
                        RuleId.LINKAGE,
                        skipped,
                        "the classes of " + skipped.detail
                                + ". Only the name is known of a jar that is neither in the repository nor in the local Maven repository.");
            case UNKNOWN_JARS:
                return notChecked(
                        RuleId.LINKAGE,
                        skipped,
                        "the jars that this line adds, which are not there yet and whose names tell no artifact. A connector or class that the job lacks may be in them. Put them in place before the check, or set clusterLib.");
            case UNFOLLOWED_CODE:
                return notChecked(
                        RuleId.FACTORY_NOT_FOUND, skipped, "the SQL in this class, whose code could not be followed.");
            case UNREADABLE_SCRIPT:
                return notChecked(RuleId.FACTORY_NOT_FOUND, skipped, skipped.detail + ".");
            case UNTERMINATED_SQL:
                return notChecked(
                        RuleId.FACTORY_NOT_FOUND,
                        skipped,
                        "the rest of this SQL. A string or comment starts here and never ends.");
            case UNKNOWN_STATEMENT:
                return notChecked(
                        RuleId.FACTORY_NOT_FOUND,
                        skipped,
                        "a statement that starts with none of the keywords of Flink SQL.");
            case NO_CONNECTOR:
                return notChecked(
                        RuleId.FACTORY_NOT_FOUND,
                        skipped,
                        "a table with no 'connector'. Flink rejects it, unless its catalog needs none.");
            case ODD_QUOTES:
                return notChecked(
                        RuleId.FACTORY_NOT_FOUND,
                        skipped,
                        "this SQL, which is not in plain single quotes. Flink would reject it as it is.");
            case LEGACY_TABLE:
                return notChecked(
                        RuleId.FACTORY_NOT_FOUND,
                        skipped,
                        "a table with connector.type, since only running a legacy factory tells what it serves.");
            case UNREAD_STATEMENT:
                return notChecked(
                        RuleId.FACTORY_NOT_FOUND,
                        skipped,
                        "a statement that only run time knows. Name its script in sqlFiles, or list what it needs in requiredFactories.");
            case RUN_TIME_FUNCTION:
                return notChecked(RuleId.LINKAGE, skipped, "the class of this function, which only run time knows.");
            case NO_PIPELINE:
                return notChecked(
                        RuleId.FACTORY_NOT_FOUND,
                        skipped,
                        "it is no Flink CDC pipeline, which has a source and a sink with a type.");
            case RUN_TIME_IDENTIFIER:
                return notChecked(
                        RuleId.FACTORY_NOT_FOUND,
                        skipped,
                        "only run time knows this " + skipped.subject + ". List what it can be in requiredFactories.");
            case NO_MAIN_CLASS:
                return notChecked(
                        RuleId.MAIN_CLASS,
                        skipped,
                        "the jar's own code and SQL, as no main class of a job was found in it.");
            case NO_IDENTIFIERS:
                return info(
                                RuleId.FACTORY_NOT_FOUND,
                                skipped,
                                "The job uses the Table API, but names no connector, format or catalog that could be read. If its SQL arrives at run time, set requiredFactories or sqlFiles.")
                        .notChecked();
            case FLINK_OF_IMAGE:
                return notChecked(
                        RuleId.FLINK_VERSION,
                        skipped,
                        "the Flink of the image " + skipped.detail
                                + ", whose tag does not say. Pin the tag, or set flinkVersion.");
            case JAVA_OF_IMAGE:
                return notChecked(
                        RuleId.JAVA_VERSION,
                        skipped,
                        "the Java of the image " + skipped.detail
                                + ", which neither its tag nor JAVA_HOME tells. clusterJava can say so instead.");
            case FILE_SYSTEM:
                return notChecked(
                        RuleId.FILESYSTEM_PLUGIN,
                        skipped,
                        "whether the cluster has a file system for this scheme. None is seen, but Hadoop, a jar or a variable that is not seen may bring one.");
            case CONTENT_OF_IMAGE:
                return notChecked(
                        RuleId.DEPLOYMENT,
                        skipped,
                        "what the image " + skipped.detail
                                + " holds. To have it read, set clusterImage or images; clusterProvides can say what it adds to a stock Flink.");
            case SESSION_CLUSTER:
                return notChecked(
                        RuleId.DEPLOYMENT,
                        skipped,
                        "the session cluster '" + skipped.detail
                                + "', which no FlinkDeployment here describes. clusterImage, clusterLib or clusterProvides can say what it has.");
            case STEP_ON_CLUSTER:
            case STEP_ON_JOB:
                return notChecked(
                        RuleId.DEPLOYMENT,
                        skipped,
                        skipped.detail
                                + ". To have it read, name the built image in clusterImage, or a running container's Flink home in clusterLib.");
            case START:
                return notChecked(
                        RuleId.DEPLOYMENT,
                        skipped,
                        "how the job is started, because of " + skipped.detail + ". mainClass can name its class.");
            case PLACE_OF_JOB:
                return notChecked(
                        RuleId.DEPLOYMENT,
                        skipped,
                        "whether the job's jar is at " + skipped.detail
                                + ", where Flink looks for it. Nothing is seen to put it there. clusterImage can name the image that has it.");
            case OTHER_BUILD:
                return notChecked(
                        RuleId.DEPLOYMENT,
                        skipped,
                        skipped.detail
                                + " in the image, which is another build of the job's jar than the one that was checked. Build the image again.");
            case PLAIN_JAVA:
                return notChecked(
                        RuleId.DEPLOYMENT,
                        skipped,
                        "whether the jar holds all that it needs of Flink. This line starts it with plain java, so no cluster's lib/ is there.");
            case SETTING:
                return notChecked(
                        RuleId.DEPLOYMENT,
                        skipped,
                        skipped.detail + ". flinkConfiguration can give Flink's settings instead.");
            case FILE:
                return notChecked(
                        RuleId.DEPLOYMENT,
                        skipped,
                        "this file, which may deploy the job: " + skipped.detail.replaceFirst("\\.?$", "."));
            case REST_OF_SEARCH:
                return notChecked(
                        RuleId.DEPLOYMENT,
                        skipped,
                        "deployment files from " + skipped.detail
                                + " on, where the search reached its limit. Name them in deploymentFiles, or set that to none.");
        }
        throw new AssertionError(skipped.kind);
    }

    private static Finding.Builder notChecked(RuleId rule, NotAnalyzed skipped, String what) {
        return info(rule, skipped, "Not checked: " + what).notChecked();
    }

    private static Finding.Builder info(RuleId rule, NotAnalyzed skipped, String text) {
        return Finding.of(rule, Severity.INFO, skipped.subject).line(text);
    }
}

package io.github.flinkpackaging.rules.cause;

/** Why something that was seen is not reported. */
public enum SuppressionReason {
    // A suspected cause.
    FOLLOWS_FROM_ANOTHER("the fix of another finding fixes it too"),
    LEFT_OUT_ON_PURPOSE("the build picks what each jar holds, and this jar does not use it"),
    MAY_BE_DEPLOYED("the deployment adds jars that could not be read, and it may be among them"),
    NOT_NEEDED("it is no connector that the job takes from the cluster"),
    SURVIVED("the job asks for it in a try block, and goes on without it"),
    NEVER_LOADED("no code that the job reaches loads that file"),
    ONLY_OTHER_VALUES("the jar's file has all of its keys"),
    FILTERED_BY_NAME("a filter names that file, and the job does not need it"),
    OWN_LOADER("the library ships it that way, for a loader of its own"),
    BETTER_LOST("registering it would break the job, which does not use it"),

    // A reference that fails.
    OUT_OF_REACH(
            "it lies in a library's handling of failures, in a try that survives it, or behind too many conditions"),
    PROBED("code on the way to it first tests whether its library is there"),
    ONLY_MENTIONED("the class is only named in a string, and packaging did not remove it"),
    NOT_ASKED_FOR(
            "the calling library got all that its pom asks for, and calls this optional or is unlikely to get there"),
    RELEASED_THAT_WAY("one dependency brings both sides in these versions, and the job has changed neither"),
    OTHER_VARIANT("the library has another class for this version, and picks one at run time"),
    FAINT("the job is unlikely to get there, and no pom shows that packaging caused it"),
    BUILT_FOR_CLUSTER("the connector is built for this Flink, and carries such code for other versions"),
    OPTIONAL_INTEGRATION(
            "it is an optional part of a library, which is built for the other of a connector's thin and SQL jars"),
    OPTIONAL_FACTORY("the job does not use this factory, and Flink skips it"),
    CALLED_ANYWAY("Flink no longer calls the method, but the class itself does"),
    ON_MANAGED_SERVICE("the managed service that this library is made for supplies it"),
    DECLARED_ON_CLUSTER("clusterProvides names an artifact that seems to hold the class");

    final String because;

    SuppressionReason(String because) {
        this.because = because;
    }
}

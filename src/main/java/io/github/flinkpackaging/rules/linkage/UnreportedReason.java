package io.github.flinkpackaging.rules.linkage;

import io.github.flinkpackaging.rules.cause.Suppression;

/** Why a reference that fails is not reported. */
enum UnreportedReason implements Suppression.Reason {
    OUT_OF_REACH(
            "it lies in a library's handling of failures, in a try that survives it, or behind too many conditions"),
    PROBED("code on the way to it first tests whether its library is there"),
    ONLY_MENTIONED("the class is only named in a string, and packaging did not remove it"),
    NOT_ASKED_FOR("the calling library got all that its pom asks for, so it is on an optional path"),
    FAINT("the job is unlikely to get there, and no pom shows that packaging caused it"),
    BUILT_FOR_CLUSTER("the connector is built for this Flink, and carries such code for other versions"),
    OPTIONAL_INTEGRATION(
            "it is an optional part of a library, which is built for the other of a connector's thin and SQL jars"),
    OPTIONAL_FACTORY("the job does not use this factory, and Flink skips it"),
    CALLED_ANYWAY("Flink no longer calls the method, but the class itself does"),
    ON_MANAGED_SERVICE("the managed service that this library is made for supplies it"),
    DECLARED_ON_CLUSTER("clusterProvides names an artifact that seems to hold the class");

    private final String because;

    UnreportedReason(String because) {
        this.because = because;
    }

    @Override
    public String because() {
        return because;
    }
}

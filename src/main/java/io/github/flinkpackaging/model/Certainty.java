package io.github.flinkpackaging.model;

/** How surely a job dies of a break, from least to most. */
public enum Certainty {
    /** It lies on a path that the job may not take, or the cluster may have what is missing. */
    POSSIBLE,
    PROBABLE,
    SURE
}

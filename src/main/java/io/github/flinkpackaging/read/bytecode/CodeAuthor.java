package io.github.flinkpackaging.read.bytecode;

/** Who wrote a method, which decides how its conditions count. */
public enum CodeAuthor {
    /** A condition is there because this job needs it, so what it guards is optional. */
    JOB,
    /** A condition serves all the jobs that there are, and this one passes many of them. */
    LIBRARY
}

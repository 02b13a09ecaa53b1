package io.github.flinkpackaging.flink;

/** A use, by Flink's own code, of a method or field of a library that the distribution holds under its own name. */
public final class LibraryCall {
    /** Internal names. */
    public final String caller;

    public final String owner;
    public final String name;
    public final String descriptor;

    LibraryCall(String[] row) {
        owner = row[1];
        name = row[2];
        descriptor = row[3];
        caller = row[4];
    }
}

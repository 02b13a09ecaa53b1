package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.facts.CallPath;
import org.jspecify.annotations.Nullable;

/**
 * What the job reaches through all its libraries. The first question takes seconds, so ask only about what is amiss.
 * Each answer is null where nothing that can run does that. Class names are internal names.
 */
public interface LibraryUse {
    /** Code that hands a service to ServiceLoader, or names its file. */
    @Nullable
    CallPath loadOf(String service);

    /** Code that uses a class, which may be the JDK's. */
    @Nullable
    CallPath reachOf(String className);

    /** Code that has the name of a file, with a dot and without a leading slash, as a string. */
    @Nullable
    CallPath mentionOf(String resource);
}

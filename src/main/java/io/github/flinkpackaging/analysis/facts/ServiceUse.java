package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.LibraryService;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What reached code does with a service that is not Flink's. */
public final class ServiceUse {
    public final LibraryService service;

    /** The way to the code that loads it. */
    public final CallPath load;

    /** Whether that code is the job's own. */
    public final boolean isLoadedByJob;

    /** By class name, those that are registered and those that should be. */
    public final Map<String, Provider> providers;

    public ServiceUse(LibraryService service, CallPath load, boolean isLoadedByJob, Map<String, Provider> providers) {
        this.service = service;
        this.load = load;
        this.isLoadedByJob = isLoadedByJob;
        this.providers = Map.copyOf(providers);
    }

    public static final class Provider {
        /** Whether the loader finds it. */
        public final boolean isAvailable;

        public final boolean isDefault;

        /** Whether it could be told how a job asks for it. */
        public final boolean hasKey;

        /** The key or scheme with which the job's own code asks for it. */
        public final @Nullable String askedForAs;

        /** Whether the job names its class, in code or in a file of settings, and so needs no registration. */
        public final boolean isNamedDirectly;

        public Provider(
                boolean isAvailable,
                boolean isDefault,
                boolean hasKey,
                @Nullable String askedForAs,
                boolean isNamedDirectly) {
            this.isAvailable = isAvailable;
            this.isDefault = isDefault;
            this.hasKey = hasKey;
            this.askedForAs = askedForAs;
            this.isNamedDirectly = isNamedDirectly;
        }
    }
}

package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.read.services.ServiceFile;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the service files hold, and what they should. */
public final class ServiceFacts {
    public static final ServiceFacts NONE =
            new ServiceFacts(List.of(), List.of(), List.of(), List.of(), Map.of(), new TreeMap<>());

    public final List<InvalidFile> invalidFiles;
    public final List<InvalidProvider> invalidProviders;
    public final List<LostEntry> lostEntries;
    public final List<LostCopy> lostCopies;

    /** By name, those of the libraries' services that reached code loads and that have a fault. */
    public final Map<String, ServiceUse> uses;

    /** The providers that each service file of the job jar should list. */
    public final SortedMap<String, List<String>> merged;

    public ServiceFacts(
            List<InvalidFile> invalidFiles,
            List<InvalidProvider> invalidProviders,
            List<LostEntry> lostEntries,
            List<LostCopy> lostCopies,
            Map<String, ServiceUse> uses,
            SortedMap<String, List<String>> merged) {
        this.invalidFiles = List.copyOf(invalidFiles);
        this.invalidProviders = List.copyOf(invalidProviders);
        this.lostEntries = List.copyOf(lostEntries);
        this.merged = Collections.unmodifiableSortedMap(new TreeMap<>(merged));
        this.lostCopies = List.copyOf(lostCopies);
        this.uses = Map.copyOf(uses);
    }

    /** A file that ServiceLoader rejects. */
    public static final class InvalidFile {
        public final String service;
        public final String jar;
        public final ServiceFile.Rejection rejection;

        /** Who ships the rejected line; null where the packager made it. */
        public final @Nullable Component origin;

        public InvalidFile(String service, String jar, ServiceFile.Rejection rejection, @Nullable Component origin) {
            this.service = service;
            this.jar = jar;
            this.rejection = rejection;
            this.origin = origin;
        }
    }

    public enum Defect {
        /** The class is nowhere. */
        ABSENT,
        /** The class is in the artifact that registers it, and the packager left it out. */
        DROPPED,
        /** The class is in the jar under another name. */
        RELOCATED,
        WRONG_TYPE,
        NOT_PUBLIC,
        ABSTRACT,
        NO_CONSTRUCTOR
    }

    /** A line that names no usable provider. */
    public static final class InvalidProvider {
        public final String service;
        public final String provider;
        public final Defect defect;

        /** Who registers it. */
        public final Component origin;

        /** The relocated class, or the one that the name seems to be a typo for. */
        public final @Nullable String meant;

        public InvalidProvider(
                String service, String provider, Defect defect, Component origin, @Nullable String meant) {
            this.service = service;
            this.provider = provider;
            this.defect = defect;
            this.origin = origin;
            this.meant = meant;
        }

        /** Whether the line was right until the jar was packaged. */
        public boolean isPackagers() {
            return defect == Defect.DROPPED || defect == Defect.RELOCATED;
        }
    }

    public enum Loss {
        /** Another artifact's copy of the file was kept. */
        OVERWRITTEN,
        /** The jar has no such file. */
        FILE_ABSENT,
        /** The name stands in the file, inside a comment. */
        COMMENTED_OUT,
        /** The class is gone as well. */
        CLASS_ABSENT
    }

    /** What registering a lost provider would do to the job. */
    public enum Obstacle {
        /** ServiceLoader would reject its class. */
        UNUSABLE_CLASS,
        /** It would take the place of the JDK's own, and refuse what callers ask for. */
        HARMFUL,
        /** It belongs to a bundled module of Flink's core, and would compete with the cluster's. */
        PART_OF_FLINK,
        /** It has the identifier of a factory that is registered. */
        AMBIGUOUS,
        /** Flink creates every registered factory, and this one lacks a class to start with. */
        FAILS_TO_START
    }

    /** A provider that a bundled artifact registers and the jar does not. */
    public static final class LostEntry {
        public final String service;
        public final String provider;
        public final Component origin;
        public final Loss loss;

        /** Null where it is safe to register. */
        public final @Nullable Obstacle obstacle;

        /** Whose copy of the file the jar has. */
        public final @Nullable Component kept;

        public LostEntry(
                String service,
                String provider,
                Component origin,
                Loss loss,
                @Nullable Obstacle obstacle,
                @Nullable Component kept) {
            this.service = service;
            this.provider = provider;
            this.origin = origin;
            this.loss = loss;
            this.obstacle = obstacle;
            this.kept = kept;
        }
    }
}

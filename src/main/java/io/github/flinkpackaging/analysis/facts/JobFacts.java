package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.FileSystemPlugin;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.archive.SignatureStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the job jar itself shows. */
public final class JobFacts {
    public enum MainDefect {
        ABSENT,
        NOT_PUBLIC,
        NO_MAIN_METHOD
    }

    /** What names the class that Flink starts. The first overrules the others. */
    public enum Namer {
        PARAMETER,
        DEPLOYMENT,
        MANIFEST
    }

    public final String name;
    public final Packaging packaging;
    public final SignatureStatus signature;
    public final EntryPoint entryPoint;
    public final Contents contents;

    /** Whether it has a job's main class, though neither its build nor a deployment says that it is submitted. */
    public final boolean mayBeLibrary;

    public JobFacts(String name, JobJar built, SignatureStatus signature, EntryPoint entryPoint, Contents contents) {
        this.name = name;
        this.packaging = built.packaging;
        this.mayBeLibrary = built.builtAsLibrary && entryPoint.className.isEmpty();
        this.signature = signature;
        this.entryPoint = entryPoint;
        this.contents = contents;
    }

    /** Whether it has no main class, as a library of functions or a bundle of connectors has none. */
    public boolean isLibrary() {
        // A parent pom may write one main class into the manifests of all its modules.
        boolean inheritsName = entryPoint.namedBy == Namer.MANIFEST
                && packaging.tool == Packaging.Tool.NONE
                && entryPoint.defect == MainDefect.ABSENT;
        return entryPoint.candidates.isEmpty() && (entryPoint.className.isEmpty() || inheritsName);
    }

    /** The class that is named, or else the only one with a main method; null where there is no such class. */
    public @Nullable String classToStart() {
        if (!entryPoint.className.isEmpty()) {
            return isLibrary() ? null : entryPoint.className;
        }
        return entryPoint.candidates.size() == 1 ? entryPoint.candidates.get(0) : null;
    }

    /** The class that Flink starts. */
    public static final class EntryPoint {
        /** Empty where none is named. */
        public final String className;

        public final Namer namedBy;
        public final @Nullable SourceLocation namedAt;

        /** The manifest's attribute that Flink reads. */
        public final String attribute;

        public final @Nullable MainDefect defect;

        /** The job's classes that do have a main method. */
        public final List<String> candidates;

        public EntryPoint(
                String className,
                Namer namedBy,
                @Nullable SourceLocation namedAt,
                String attribute,
                @Nullable MainDefect defect,
                List<String> candidates) {
            this.className = className;
            this.namedBy = namedBy;
            this.namedAt = namedAt;
            this.attribute = attribute;
            this.defect = defect;
            this.candidates = List.copyOf(candidates);
        }
    }

    /** Nested jars that Flink does not load, and bundled code that belongs on the cluster or is there twice. */
    public static final class Contents {
        /** Jars inside the jar that Flink does not put on the class path. */
        public final List<String> ignoredJars;

        /** Whether the job's own classes are under BOOT-INF. */
        public final boolean springBootLayout;

        public final List<FlinkModule> flinkModules;
        public final List<FileSystemPlugin> fileSystems;

        /** Whether it has Hadoop's own file system for hdfs. */
        public final boolean hasHdfs;

        /** Clients that are there both relocated and not, for a connector built for one of the two. */
        public final List<ConnectorClient> doubledClients;

        /** The names that several entries with different contents have. */
        public final List<String> duplicateEntries;

        public Contents(
                List<String> ignoredJars,
                boolean springBootLayout,
                List<FlinkModule> flinkModules,
                List<FileSystemPlugin> fileSystems,
                boolean hasHdfs,
                List<ConnectorClient> doubledClients,
                List<String> duplicateEntries) {
            this.ignoredJars = List.copyOf(ignoredJars);
            this.springBootLayout = springBootLayout;
            this.flinkModules = List.copyOf(flinkModules);
            this.fileSystems = List.copyOf(fileSystems);
            this.hasHdfs = hasHdfs;
            this.doubledClients = List.copyOf(doubledClients);
            this.duplicateEntries = List.copyOf(duplicateEntries);
        }
    }
}

package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.analysis.facts.JobFacts.MainDefect;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.FileSystemPlugin;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.archive.SignatureStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import org.jspecify.annotations.Nullable;

/** Reads what the job jar itself shows: its manifest, its signature, and what it holds that it should not. */
public final class JobScan {
    public static final String PROGRAM_CLASS = "program-class";
    public static final String MAIN_CLASS = "Main-Class";

    /** The class that Flink starts; empty where none is named. */
    public final String entryPoint;

    /** The manifest's class, which is checked in place of an entry point that cannot be started. */
    private final String manifestClass;

    private final JobFacts.Namer namedBy;

    private final @Nullable SourceLocation namedAt;
    private final String attribute;
    private final boolean isOneOfSeveral;
    private final JobArchives job;
    private final ScanContext scanContext;

    public JobScan(CheckRequest request, JobArchives job, ScanContext scanContext) {
        this.job = job;
        this.scanContext = scanContext;
        Attributes manifest = scanContext.entryReader.manifest(job.root);
        attribute = manifest.getValue(PROGRAM_CLASS) != null ? PROGRAM_CLASS : MAIN_CLASS;
        manifestClass = Objects.requireNonNullElse(manifest.getValue(attribute), "");
        String configured = request.settings.mainClass;
        Located<String> deployed = request.deployment.entryClass;
        // One parameter cannot speak for each of a module's several jars.
        isOneOfSeveral = request.project != null && request.project.buildsSeveralJars;
        if (configured != null && (!isOneOfSeveral || job.has(Names.internal(configured)))) {
            entryPoint = configured;
            namedBy = JobFacts.Namer.PARAMETER;
            namedAt = null;
        } else if (deployed != null) {
            entryPoint = deployed.value;
            namedBy = JobFacts.Namer.DEPLOYMENT;
            namedAt = deployed.location;
        } else {
            entryPoint = manifestClass;
            namedBy = JobFacts.Namer.MANIFEST;
            namedAt = job.packaging.at;
        }
    }

    /** The class from which the job is walked; empty where no class that is named has a main method. */
    public String classToWalk(ClassPath path) {
        if (entryPoint.isEmpty() || hasMain(entryPoint, path)) {
            return entryPoint;
        }
        return !manifestClass.isEmpty() && hasMain(manifestClass, path) ? manifestClass : "";
    }

    /** Whether any main class of the module may be submitted, and not only the one that is named. */
    public boolean coversWholeModule(ClassPath path) {
        String start = classToWalk(path);
        boolean isNamedByManifest = namedBy == JobFacts.Namer.MANIFEST || !start.equals(entryPoint);
        return start.isEmpty() || (isNamedByManifest && !isOneOfSeveral);
    }

    private static boolean hasMain(String className, ClassPath path) {
        MainDefect defect = defect(className, path);
        return defect == null || defect == MainDefect.NOT_PUBLIC;
    }

    public JobFacts facts(ClassPath path, OwnCode own, List<ConnectorClient> doubledClients) {
        List<String> candidates = new ArrayList<>();
        for (ResolvedClass main : own.mains) {
            candidates.add(Names.dotted(main.name));
        }
        if (entryPoint.isEmpty() && candidates.isEmpty()) {
            scanContext.notAnalyzed.add(new NotAnalyzed(NotAnalyzed.Kind.NO_MAIN_CLASS, job.root.label(), null, ""));
        }
        List<FlinkModule> modules = new ArrayList<>();
        for (FlinkModule module : FlinkModule.all()) {
            if (module.isCore()
                    && module.marker != null
                    && job.has(module.marker)
                    && !own.codeOwners.containsKey(module.marker)) {
                modules.add(module);
            }
        }
        List<FileSystemPlugin> fileSystems = new ArrayList<>();
        for (FileSystemPlugin plugin : FileSystemPlugin.all()) {
            if (job.has(plugin.marker)) {
                fileSystems.add(plugin);
            }
        }
        boolean springBoot = false;
        for (String name : job.root.index().packages()) {
            springBoot |= name.startsWith("BOOT-INF/classes");
        }
        return new JobFacts(
                job.root.label(),
                job.built,
                signature(),
                new JobFacts.EntryPoint(
                        entryPoint,
                        namedBy,
                        namedAt,
                        attribute,
                        entryPoint.isEmpty() ? null : defect(entryPoint, path),
                        candidates),
                new JobFacts.Contents(
                        job.ignoredJars,
                        springBoot,
                        modules,
                        fileSystems,
                        job.has(FileSystemPlugin.HADOOP_MARKER),
                        doubledClients,
                        duplicateEntries()));
    }

    /** Shade cannot write two entries of one name. */
    private List<String> duplicateEntries() {
        return job.packaging.tool == Packaging.Tool.SHADE ? List.of() : new ArrayList<>(job.root.hiddenEntries());
    }

    private static @Nullable MainDefect defect(String className, ClassPath path) {
        ResolvedClass type = path.resolve(Names.internal(className));
        if (type.isMissing() || className.contains("/")) {
            return MainDefect.ABSENT;
        }
        if (type.outline == null || type.missingType() != null) {
            return null;
        }
        ResolvedClass declarer = type.declarerOf(OwnCode.MAIN);
        if (declarer == null ? type.isFullySeen() : !OwnCode.hasMain(declarer)) {
            return MainDefect.NO_MAIN_METHOD;
        }
        return type.outline.isPublic() ? null : MainDefect.NOT_PUBLIC;
    }

    private SignatureStatus signature() {
        try {
            return SignatureStatus.of(job.root);
        } catch (IOException damaged) {
            scanContext.entryReader.add(job.root.label(), damaged);
            return SignatureStatus.NONE;
        }
    }
}

package io.github.flinkpackaging.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.BuildTool;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Packaging.Feature;
import io.github.flinkpackaging.model.build.Packaging.Tool;
import io.github.flinkpackaging.model.build.Project;
import io.github.flinkpackaging.model.build.Relocation;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.model.build.ShadeFilter;
import io.github.flinkpackaging.model.build.ShadeSetup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** A job that a test builds and packages as shade would. It starts out well packaged. */
public final class Job {
    public static final String KAFKA_FACTORY =
            "org.apache.flink.streaming.connectors.kafka.table.KafkaDynamicTableFactory";

    public final Path folder;
    public final CheckSettings.Builder settings;

    public final Libs repository = new Libs();

    public final Set<String> managedKeys = new HashSet<>();
    private final Lib module;
    private final List<String> sources = new ArrayList<>();
    private final List<Lib> compileAgainst = new ArrayList<>();
    private final List<Lib> bundled = new ArrayList<>();
    private final List<Dependency> dependencies = new ArrayList<>();
    private final Set<Feature> features = EnumSet.of(Feature.MERGES_SERVICES);
    private final List<Relocation> relocations = new ArrayList<>();
    private final List<ShadeFilter> filters = new ArrayList<>();
    private Consumer<Map<String, byte[]>> edits = entries -> {};
    private final Map<String, byte[]> duplicates = new LinkedHashMap<>();
    private Tool tool = Tool.SHADE;
    private String declaringPom = "pom.xml";
    private SourceLocation managedScopeAt;
    private Dependency.Declaration inSibling;
    private String body = "";
    private String members = "";
    private int release = 17;
    private boolean hasPom = true;

    public Job(Path folder) {
        this.folder = folder;
        this.settings = CheckSettings.in(folder);
        this.module = lib("com.acme:job:1");
        for (Path jar : Flink.JARS) {
            Coordinates coordinates = new Coordinates("org.apache.flink", Flink.artifactOf(jar), Flink.VERSION);
            dependencies.add(
                    new Dependency(coordinates, Scope.PROVIDED, jar, List.of(), false, declaredAt(5, List.of())));
        }
    }

    public Lib lib(String coordinates) {
        return repository.add(new Lib(folder.resolve("repository"), coordinates));
    }

    /** A stand-in for a build of the Kafka connector. */
    public Lib kafka(String artifactAndVersion) {
        return lib("org.apache.flink:" + artifactAndVersion).factory(KAFKA_FACTORY, "kafka");
    }

    public Lib kafka() {
        return kafka("flink-connector-kafka:3.3.0-1.20");
    }

    /** Sets the body of main, which starts on line 5 of Job.java and has {@code tables} if it uses that. */
    public Job main(String statements) {
        body = statements;
        return this;
    }

    public Job members(String declarations) {
        members = declarations;
        return this;
    }

    /** Has main declare one table, and run a query that may use it. */
    public Job table(String options) {
        return main("tables.executeSql(\"CREATE TABLE t (id INT) WITH (" + options + ")\"); tables.from(args[0]);");
    }

    public Job source(String source) {
        sources.add(source);
        return this;
    }

    public Job resource(String name, String text) {
        module.file(name, text);
        return this;
    }

    public Job release(int javaRelease) {
        release = javaRelease;
        return this;
    }

    /** Has a parent or a BOM declare the dependencies that follow. */
    public Job declaringIn(String pom) {
        declaringPom = pom;
        return this;
    }

    public Job bundle(Lib lib, Lib... via) {
        bundled.add(lib);
        return depend(lib, Scope.COMPILE, via);
    }

    /** Bundles a dependency that another brings, in the version of the given line. */
    public Job bundleManaged(Lib lib, SourceLocation versionAt, SourceLocation pinAt, Lib... via) {
        bundled.add(lib);
        compileAgainst.add(lib);
        List<Coordinates> trail =
                Arrays.stream(via).map(step -> step.coordinates).toList();
        Dependency.Declaration declaration = new Dependency.Declaration(
                SourceLocation.inFile("pom.xml", 30), versionAt, List.of(), null, null, pinAt, null);
        dependencies.add(new Dependency(lib.coordinates, Scope.COMPILE, lib.jar(), trail, false, declaration));
        return this;
    }

    public Job bundleExcluding(Lib lib, String exclusion) {
        bundled.add(lib);
        compileAgainst.add(lib);
        dependencies.add(new Dependency(
                lib.coordinates, Scope.COMPILE, lib.jar(), List.of(), false, declaredAt(30, List.of(exclusion))));
        return this;
    }

    /** Declares a dependency, on line 30 of the pom, without putting it into the jar. */
    public Job depend(Lib lib, Scope scope, Lib... via) {
        compileAgainst.add(lib);
        List<Coordinates> trail =
                Arrays.stream(via).map(step -> step.coordinates).toList();
        dependencies.add(new Dependency(lib.coordinates, scope, lib.jar(), trail, false, declaredAt(30, List.of())));
        return this;
    }

    /** Compiles the job against an artifact that the pom does not show. */
    public Job compiledAgainst(Lib lib) {
        compileAgainst.add(0, lib);
        return this;
    }

    public Job packagedBy(Tool packager, Feature... having) {
        tool = packager;
        features.clear();
        features.addAll(List.of(having));
        return this;
    }

    public Job withoutTransformer() {
        return packagedBy(Tool.SHADE);
    }

    /** Tells of a relocation; the test puts the classes where they would be. */
    public Job relocating(String from, String to) {
        relocations.add(Relocation.ofPrefix(from, to));
        return this;
    }

    /** Tells of a filter; the test removes the entries. */
    public Job filtering(ShadeFilter filter) {
        filters.add(filter);
        features.add(Feature.FILTERS);
        return this;
    }

    public Job editJar(Consumer<Map<String, byte[]>> edit) {
        edits = edits.andThen(edit);
        return this;
    }

    /** Adds a second entry of a name, as Gradle can. */
    public Job duplicating(String name, String text) {
        duplicates.put(name, text.getBytes(UTF_8));
        tool = Tool.UNKNOWN;
        return this;
    }

    public Job withoutPom() {
        hasPom = false;
        return this;
    }

    /** Judges the job against a lib/ folder that holds Flink's real API and these jars. */
    public Job onCluster(Lib... jars) {
        settings.clusterLibs(List.of(libFolder("lib", jars).toString()));
        return this;
    }

    public Path libFolder(String name, Lib... jars) {
        Path lib = folder.resolve(name);
        Jars.write(lib.resolve("flink-dist-" + Flink.VERSION + ".jar"), Map.of("README", new byte[0]));
        String planner = "org.apache.flink.table.planner.loader.DelegatePlannerFactory";
        Lib loader = lib("org.apache.flink:flink-table-planner-loader:" + Flink.VERSION)
                .factory(planner, "default");
        Jars.write(lib.resolve(loader.fileName()), loader.entries);
        Lib runtime = lib("org.apache.flink:flink-table-runtime:" + Flink.VERSION)
                .factory("org.apache.flink.formats.raw.RawFormatFactory", "raw");
        Jars.write(lib.resolve(runtime.fileName()), runtime.entries);
        for (Lib jar : jars) {
            Jars.write(lib.resolve(jar.fileName()), jar.entries);
        }
        try {
            for (Path jar : Flink.JARS) {
                Files.copy(jar, lib.resolve(jar.getFileName()));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return lib;
    }

    /** Compiles and packages the job, as target/job.jar. */
    public CheckRequest build() {
        List<String> all = new ArrayList<>(sources);
        all.add("""
                package com.acme; import org.apache.flink.table.api.*;
                public class Job {
                public static void main(String[] args) throws Exception {
                %s
                %s
                }
                %s
                }
                """.formatted(
                        body.contains("tables")
                                ? "TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());"
                                : "",
                        body,
                        members));
        module.classes(release, compileAgainst, all);
        Path classes = folder.resolve("target/classes");
        module.entries.forEach((name, content) -> Jars.write(classes.resolve(name), content));
        Map<String, byte[]> entries =
                new LinkedHashMap<>(Map.of("META-INF/MANIFEST.MF", "Main-Class: com.acme.Job\n".getBytes(UTF_8)));
        entries.putAll(module.entries);
        for (Lib lib : bundled) {
            lib.entries.forEach(
                    (name, content) -> entries.merge(name, content, (first, later) -> merged(name, first, later)));
        }
        edits.accept(entries);
        Packaging packaging = hasPom
                ? new Packaging(
                        tool,
                        SourceLocation.inFile("pom.xml", 52),
                        features,
                        relocations,
                        new ShadeSetup("default", List.of(), List.of(), filters, List.of(), Map.of()))
                : Packaging.UNKNOWN;
        Project project = hasPom
                ? new Project(
                        module.coordinates,
                        classes,
                        dependencies,
                        managedKeys,
                        SourceLocation.inFile("pom.xml", 9),
                        false)
                : null;
        return CheckRequest.forJob(
                        settings.build(),
                        new JobJar(
                                Jars.write(folder.resolve("target/job.jar"), Jars.bytes(entries, duplicates)),
                                packaging),
                        project,
                        project == null ? null : repository)
                .builtWith(hasPom ? BuildTool.MAVEN : BuildTool.GRADLE);
    }

    public Job managingScopesAt(SourceLocation location) {
        managedScopeAt = location;
        return this;
    }

    public Job withSiblingDeclaringAt(SourceLocation location) {
        inSibling = new Dependency.Declaration(location, null, List.of());
        return this;
    }

    public Outcome check() {
        return Outcome.of(build());
    }

    private byte[] merged(String name, byte[] first, byte[] later) {
        boolean merges = name.startsWith("META-INF/services/") && features.contains(Feature.MERGES_SERVICES);
        return merges ? (new String(first, UTF_8) + "\n" + new String(later, UTF_8)).getBytes(UTF_8) : first;
    }

    private Dependency.Declaration declaredAt(int line, List<String> exclusions) {
        return new Dependency.Declaration(
                SourceLocation.inFile(declaringPom, line),
                SourceLocation.inFile(declaringPom, line + 1),
                exclusions,
                managedScopeAt,
                inSibling,
                null,
                null);
    }
}

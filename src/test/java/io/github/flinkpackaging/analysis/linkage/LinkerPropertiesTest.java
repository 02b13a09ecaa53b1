package io.github.flinkpackaging.analysis.linkage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.linkage.LibraryModel.Change;
import io.github.flinkpackaging.analysis.linkage.LibraryModel.Use;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.archive.ClassFolder;
import io.github.flinkpackaging.read.archive.TemporaryFolder;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.util.FlinkUserCodeClassLoaders;

/**
 * Holds the linker to the JVM. A job calls a client, which was built against one version of a library and meets the same
 * or another, in the job jar, in lib/ or in both. It runs under Flink's own class loader, and has no branches, so the
 * check must fail exactly where it dies.
 */
class LinkerPropertiesTest {
    enum Copy {
        NONE,
        SAME,
        CHANGED
    }

    /** How the job gets to the client's work. */
    enum Entry {
        DIRECT("Client.work();"),
        INTERFACE("Client.task().start();"),
        LAMBDA("Runnable work = () -> Client.work(); work.run();"),
        SHARING_AN_OBJECT("Client.take(new Box());");

        final String statements;

        Entry(String statements) {
            this.statements = statements;
        }
    }

    record Layout(String packageName, boolean clientInLib, Copy inJob, Copy inLib) {}

    record Scenario(Layout layout, Entry entry, Set<Change> changes, Set<Use> uses) {}

    @Property(seed = "7", tries = 80)
    void failsExactlyTheJobsThatDie(@ForAll("scenarios") Scenario scenario) throws Exception {
        try (TemporaryFolder folder = new TemporaryFolder(TemporaryFolder.systemFolder())) {
            CheckRequest request = build(scenario, new Job(folder.path));
            Throwable death = run(request.job.file, ClassFolder.filesIn(folder.path.resolve("lib")));
            List<String> errors = Outcome.of(request).result.failures().stream()
                    .map(finding -> finding.id + " " + finding.message)
                    .toList();

            Statistics.collect(death != null);
            Statistics.coverage(covered -> {
                covered.check(true).percentage(share -> share > 20);
                covered.check(false).percentage(share -> share > 20);
            });
            assertThat(!errors.isEmpty())
                    .as("The JVM threw %s; the check found %s", death, errors)
                    .isEqualTo(death != null);
        }
    }

    @Provide
    Arbitrary<Scenario> scenarios() {
        Arbitrary<Layout> layouts = Combinators.combine(
                        // Flink takes the second from lib/ first.
                        Arbitraries.of("org.boxes", "org.rocksdb.boxes"),
                        Arbitraries.of(false, false, true),
                        Arbitraries.of(Copy.class),
                        Arbitraries.of(Copy.class))
                .as(Layout::new);
        return Combinators.combine(
                        layouts,
                        Arbitraries.of(Entry.class),
                        Arbitraries.of(Change.class).set().ofMinSize(1).ofMaxSize(4),
                        Arbitraries.of(Use.class).set().ofMinSize(1).ofMaxSize(4))
                .as(Scenario::new);
    }

    private static CheckRequest build(Scenario scenario, Job job) {
        Layout layout = scenario.layout;
        Lib same = job.lib("org.boxes:boxes:1").classes(LibraryModel.sources(layout.packageName, Set.of()));
        Lib changed = job.lib("org.boxes:boxes:2").classes(LibraryModel.sources(layout.packageName, scenario.changes));
        Lib client = job.lib("org.shipping:client:1").needs(same).classes(List.of(same), client(scenario));
        Map<Copy, Lib> copies = Map.of(Copy.SAME, same, Copy.CHANGED, changed);

        Path lib = job.folder.resolve("lib");
        List<Lib> onCluster =
                new ArrayList<>(List.of(job.lib("org.other:other:1").file("README", "")));
        if (layout.clientInLib) {
            onCluster.add(client);
            job.depend(client, Scope.PROVIDED);
        } else {
            job.bundle(client);
        }
        if (layout.inJob == Copy.NONE) {
            job.depend(same, Scope.PROVIDED);
        } else {
            job.bundle(copies.get(layout.inJob));
        }
        if (layout.inLib != Copy.NONE) {
            onCluster.add(copies.get(layout.inLib));
        }
        onCluster.forEach(jar -> Jars.write(lib.resolve(jar.fileName()), jar.entries));
        job.settings.clusterLibs(List.of(lib.toString()));
        return job.compiledAgainst(same)
                .main(scenario.entry.statements.replaceAll("Client|Box", layout.packageName + ".$0"))
                .build();
    }

    /** It shares the library's package, as the modules of one project may. */
    private static String client(Scenario scenario) {
        return """
                package %s;
                public class Client {
                    public interface Task { void start(); }
                    public static Task task() { return new Task() { public void start() { work(); } }; }
                    public static void take(Box box) { box.hashCode(); work(); }
                    public static void work() { %s }
                }""".formatted(
                scenario.layout.packageName,
                scenario.uses.stream().sorted().map(use -> use.statements).collect(Collectors.joining(" ")));
    }

    /** Returns what the job dies of, if anything. */
    private static Throwable run(Path jar, List<Path> lib) throws Exception {
        List<URL> urls = new ArrayList<>();
        for (Path file : lib) {
            urls.add(file.toUri().toURL());
        }
        try (URLClassLoader cluster =
                        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
                URLClassLoader job = FlinkUserCodeClassLoaders.create(
                        new URL[] {jar.toUri().toURL()}, cluster, new Configuration())) {
            job.loadClass("com.acme.Job").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            return null;
        } catch (InvocationTargetException failure) {
            return failure.getCause();
        } catch (LinkageError failure) {
            return failure;
        }
    }
}

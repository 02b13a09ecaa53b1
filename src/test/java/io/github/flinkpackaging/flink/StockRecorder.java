package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.ClassFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes the plugin's data on stock distributions from their lib/ folders. See docs/stock-cluster.md. */
public final class StockRecorder {
    private static final String NOTICE = "# Written by StockRecorder; see docs/stock-cluster.md.\n";
    private static final List<String[]> LIBRARIES = DataFile.rows("stock-recipe/libraries.tsv");

    private final List<String> releases;
    private final ClassRecords classes = new ClassRecords();
    private final ReleaseTable jars = new ReleaseTable();
    private final ReleaseTable services = new ReleaseTable();
    private final ReleaseTable libraries = new ReleaseTable();
    private final ReleaseTable calls = new ReleaseTable();

    private StockRecorder(List<String> releases) {
        this.releases = releases;
    }

    /** Takes the folder that holds a lib/ for each release, named after it, and the folder to write. */
    public static void main(String[] arguments) throws IOException {
        Path libs = Path.of(arguments[0]);
        StockRecorder recorder;
        try (Stream<Path> folders = Files.list(libs)) {
            recorder =
                    new StockRecorder(folders.map(folder -> folder.getFileName().toString())
                            .sorted(Comparator.comparing(ComparableVersion::new))
                            .toList());
        }
        for (String name : recorder.releases) {
            recorder.new Release(name).read(libs.resolve(name));
        }
        recorder.write(Path.of(arguments[1]));
    }

    private void write(Path folder) throws IOException {
        for (Path stale : ClassFolder.filesIn(folder.resolve("classes"))) {
            Files.delete(stale);
        }
        write(folder, "packages.tsv", "package; its file in classes/", classes.write(folder, releases));
        write(folder, "releases.tsv", "release", String.join("\n", releases) + "\n");
        write(folder, "jars.tsv", "releases; artifact; version, or - for Flink's", jars.text(releases));
        write(folder, "services.tsv", "releases; jar; service; provider", services.text(releases));
        write(
                folder,
                "libraries.tsv",
                "releases; group; artifact; version; package prefixes",
                libraries.text(releases));
        ClassRecords.writePacked(folder.resolve("calls.tsv.gz"), calls.text(releases));
    }

    private static void write(Path folder, String name, String columns, String rows) throws IOException {
        Files.writeString(folder.resolve(name), NOTICE + "# Columns: " + columns + ".\n" + rows);
    }

    private static Optional<String[]> libraryOf(String className) {
        if (className.startsWith(FlinkModule.PACKAGE)) {
            return Optional.empty();
        }
        return LIBRARIES.stream()
                .filter(row -> Names.startsWithAny(className, DataFile.words(row[2])))
                .findFirst();
    }

    private final class Release implements LibContents.Visitor {
        private final String name;
        private final long bit;
        private final Map<String, Coordinates> dependencies = new HashMap<>();
        private final Set<String> heldLibraries = new HashSet<>();

        Release(String name) {
            this.name = name;
            this.bit = 1L << releases.indexOf(name);
        }

        void read(Path lib) throws IOException {
            List<String> unrecorded = StockDistribution.unrecordedIn(FlinkVersion.parse(name));
            new LibContents(this, className -> !Names.startsWithAny(className, unrecorded)).read(lib);
            for (String[] row : LIBRARIES) {
                Coordinates library = dependencies.get(row[0]);
                if (library != null && heldLibraries.contains(row[0])) {
                    libraries.add(bit, library.group, library.artifact, library.version, row[2]);
                }
            }
        }

        @Override
        public void jar(Coordinates jar) {
            jars.add(bit, jar.artifact, jar.version.equals(name) ? "-" : jar.version);
        }

        @Override
        public void provider(String jar, String service, String provider) {
            services.add(bit, jar, service, provider);
        }

        @Override
        public void dependency(Coordinates artifact) {
            dependencies.putIfAbsent(artifact.artifact, artifact);
        }

        @Override
        public void type(String jar, ClassNode type) {
            classes.add(bit, jar, type);
            libraryOf(type.name).ifPresent(library -> heldLibraries.add(library[0]));
            if (type.name.startsWith(FlinkModule.PACKAGE) && !StockDistribution.isShadedByFlink(type.name)) {
                for (MethodNode method : type.methods) {
                    for (AbstractInsnNode instruction : method.instructions) {
                        if (instruction instanceof MethodInsnNode call) {
                            addCall(type, call.owner, call.name, call.desc);
                        } else if (instruction instanceof FieldInsnNode field) {
                            addCall(type, field.owner, field.name, field.desc);
                        }
                    }
                }
            }
        }

        private void addCall(ClassNode caller, String owner, String member, String descriptor) {
            if (libraryOf(owner).filter(library -> library[1].equals("calls")).isPresent()) {
                calls.add(bit, owner, member, descriptor, caller.name);
            }
        }
    }
}

package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.ClassFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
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
    private static final Path OUTPUT = Path.of("src/main/resources/io/github/flinkpackaging/flink/stock");
    private static final Path INPUTS = Path.of("src/test/resources/io/github/flinkpackaging/flink/stock-recipe");
    private static final List<String[]> LIBRARIES = DataFile.rows("stock-recipe/libraries.tsv");

    private final List<String> releases;
    private final ClassRecords classes = new ClassRecords();
    private final ReleaseTable jars = new ReleaseTable();
    private final ReleaseTable services = new ReleaseTable();
    private final ReleaseTable libraries = new ReleaseTable();
    private final ReleaseTable calls = new ReleaseTable();
    private final ReleaseTable inputs = new ReleaseTable();

    private StockRecorder(List<String> releases) {
        this.releases = releases;
    }

    /** Takes the folder that holds a lib/ for each release, named after it. Run it from the project's root. */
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
        String inputs = table("releases; jar; SHA-256", recorder.inputs.text(recorder.releases));
        new RecordedFiles(INPUTS).write(Map.of("inputs.tsv", inputs)).forEach(System.out::println);
        recorder.write(OUTPUT);
    }

    private void write(Path folder) throws IOException {
        SortedMap<String, String> files = new TreeMap<>();
        SortedMap<String, String> packages = classes.texts(releases);
        packages.forEach((name, text) -> files.put(StockClasses.fileOf(name), text));
        files.put("packages.tsv", table("package", String.join("\n", packages.keySet()) + "\n"));
        files.put("releases.tsv", table("release", String.join("\n", releases) + "\n"));
        files.put("jars.tsv", table("releases; artifact; version, or - for Flink's", jars.text(releases)));
        files.put("services.tsv", table("releases; jar; service; provider", services.text(releases)));
        files.put(
                "libraries.tsv",
                table("releases; group; artifact; version; package prefixes", libraries.text(releases)));
        files.put("calls.tsv.gz", calls.text(releases));
        new RecordedFiles(folder).update(files).forEach(System.out::println);
    }

    private static String table(String columns, String rows) {
        return NOTICE + "# Columns: " + columns + ".\n" + rows;
    }

    private void addChecksums(long release, Path lib) throws IOException {
        for (Path jar : ClassFolder.filesIn(lib)) {
            if (jar.toString().endsWith(".jar")) {
                inputs.add(release, jar.getFileName().toString(), sha256(jar));
            }
        }
    }

    private static String sha256(Path file) throws IOException {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new AssertionError(everyJavaHasIt);
        }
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
            addChecksums(bit, lib);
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

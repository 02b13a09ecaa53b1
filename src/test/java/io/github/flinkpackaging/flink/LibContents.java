package io.github.flinkpackaging.flink;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.ClassFolder;
import io.github.flinkpackaging.read.services.ServiceFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Reads the jars of one lib/ folder, a distribution's or one from {@link LibAssembler}. */
final class LibContents {
    /** A list of artifacts in Maven's notation, in a jar's META-INF or beside the assembled jars. */
    static final String DEPENDENCIES = "DEPENDENCIES";

    /** JAXB and the like, which flink-dist supplies where the JDK no longer does. */
    private static final String FOR_JAVA_11 = "META-INF/versions/11/";

    private static final Pattern ARTIFACT = Pattern.compile("([\\w.-]+):([\\w.-]+):(?:jar|bundle):([\\w.-]+)");

    interface Visitor {
        void jar(Coordinates jar);

        void type(String jar, ClassNode type);

        void provider(String jar, String service, String provider);

        /** Flink's dependencies, whether or not lib/ holds them. */
        void dependency(Coordinates artifact);
    }

    private final Visitor visitor;
    private final Predicate<String> wantedClasses;

    LibContents(Visitor visitor, Predicate<String> wantedClasses) {
        this.visitor = visitor;
        this.wantedClasses = wantedClasses;
    }

    void read(Path lib) throws IOException {
        if (Files.exists(lib.resolve(DEPENDENCIES))) {
            readDependencies(Files.readString(lib.resolve(DEPENDENCIES)));
        }
        try (Stream<Path> files = Files.list(lib)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".jar"))
                    .sorted()
                    .toList()) {
                String name = file.getFileName().toString();
                int dash = name.lastIndexOf('-');
                Coordinates jar = new Coordinates(
                        "", name.substring(0, dash), name.substring(dash + 1, name.length() - ".jar".length()));
                visitor.jar(jar);
                for (Path archive : Files.isDirectory(file) ? ClassFolder.filesIn(file) : List.of(file)) {
                    readArchive(jar.artifact, archive);
                }
            }
        }
    }

    private void readArchive(String jar, Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                String className = ArchiveIndex.className(
                        name.startsWith(FOR_JAVA_11 + "javax/") ? name.substring(FOR_JAVA_11.length()) : name);
                if (className != null && wantedClasses.test(className)) {
                    ClassNode type = new ClassNode();
                    new ClassReader(bytes(zip, entry)).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
                    visitor.type(jar, type);
                } else if (name.startsWith(ArchiveIndex.SERVICES) && !entry.isDirectory()) {
                    String service = name.substring(ArchiveIndex.SERVICES.length());
                    for (String provider : ServiceFile.parse(bytes(zip, entry)).providers) {
                        if (wantedClasses.test(Names.internal(provider)) || FlinkService.isFlinks(service)) {
                            visitor.provider(jar, service, provider);
                        }
                    }
                } else if (name.equals("META-INF/" + DEPENDENCIES)) {
                    readDependencies(new String(bytes(zip, entry), UTF_8));
                }
            }
        }
    }

    private void readDependencies(String text) {
        ARTIFACT.matcher(text)
                .results()
                .forEach(found -> visitor.dependency(new Coordinates(found.group(1), found.group(2), found.group(3))));
    }

    private static byte[] bytes(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            return in.readAllBytes();
        }
    }
}

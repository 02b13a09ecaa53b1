package dockerfiles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds images with Buildah, on a stand-in for Flink's image: its folders, user and variables, with a jar's name as its content. */
final class RealBuilder {
    static final List<String> ADDED = List.of("a-1.0.jar", "b-1.0.jar", "c-1.0.jar");
    static final List<String> STOCK = List.of("flink-dist-1.20.1.jar", "flink-json-1.20.1.jar", "flink-csv-1.20.1.jar");
    static final String IN_OPT = "flink-s3-fs-presto-1.20.1.jar";

    private static final String BASE = """
            FROM scratch
            COPY system /
            RUN ["/bin/busybox", "--install", "-s", "/bin"]
            COPY --chmod=755 install /bin/install
            COPY --chown=flink:flink flink /opt/flink
            ENV FLINK_HOME=/opt/flink JAVA_HOME=/opt/java/openjdk PATH=/opt/flink/bin:/bin
            WORKDIR /opt/flink
            ENTRYPOINT ["/docker-entrypoint.sh"]
            """;

    /** Debian's BusyBox has no such program. */
    private static final String INSTALL = """
            #!/bin/sh
            mode=755
            if [ "$1" = -m ]; then mode=$2; shift 2; fi
            copy=$2$(basename "$1")
            rm -f "$copy" && cp "$1" "$copy" && chmod $mode "$copy"
            """;

    /** Root lists the jars as Flink's scripts do, and the user flink tries to read each. */
    private static final String LISTING = """
            cd /opt/flink; echo "java $(cut -d'"' -f2 /opt/java/openjdk/release | cut -d. -f1)"
            find lib plugins usrlib ! -type d -name '*.jar' | while read jar; do
              [ -e "$jar" ] && echo "$jar $(su flink -c "tr -cd a-z0-9.- < /opt/flink/$jar" 2> /dev/null || echo unreadable)"
            done; echo end
            """;

    private final Path work;

    RealBuilder(Path work) throws IOException, InterruptedException {
        this.work = work;
        Path base = work.resolve("base");
        for (String jar : STOCK) {
            write(base.resolve("flink/lib").resolve(jar), jar);
        }
        write(base.resolve("flink/opt").resolve(IN_OPT), IN_OPT);
        write(base.resolve("flink/conf/config.yaml"), "a: b\n");
        write(base.resolve("flink/plugins/README"), "");
        write(base.resolve("system/etc/passwd"), "root:x:0:0::/root:/bin/sh\nflink:x:9999:9999::/opt/flink:/bin/sh\n");
        write(base.resolve("system/etc/group"), "root:x:0:\nflink:x:9999:\n");
        write(base.resolve("system/opt/java/openjdk/release"), "JAVA_VERSION=\"11.0.26\"\n");
        write(base.resolve("system/docker-entrypoint.sh"), "exec gosu flink \"$@\"\n");
        write(base.resolve("system/tmp/.keep"), "");
        write(base.resolve("install"), INSTALL);
        write(base.resolve("Dockerfile"), BASE);
        Files.copy(
                Path.of("/bin/busybox"),
                Files.createDirectories(base.resolve("system/bin")).resolve("busybox"),
                StandardCopyOption.COPY_ATTRIBUTES);
        buildah(base, "bud", "--pull-never", "-t", "docker.io/library/flink:1.20.1", base.toString())
                .orElseThrow();
    }

    static void writeContext(Path context, Map<String, String> files) throws IOException, InterruptedException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            write(context.resolve(file.getKey()), file.getValue());
        }
        for (String jar : ADDED) {
            write(context.resolve("jars").resolve(jar), jar);
        }
        Files.createDirectories(context.resolve("target"));
        try (ZipOutputStream job = new ZipOutputStream(Files.newOutputStream(context.resolve("target/job.jar")))) {
            job.putNextEntry(new ZipEntry("Job.class"));
        }
        write(context.resolve(".git/HEAD"), "");
        new ProcessBuilder("tar", "cf", "in.tar", "-C", "jars", ADDED.get(2))
                .directory(context.toFile())
                .start()
                .waitFor();
    }

    /**
     * What Flink's user finds in the built image: the content of each jar by its path in Flink's home, and Java's release. Empty
     * where the build fails.
     *
     * @param destination where the image is saved, with Buildah's name for the format
     */
    Optional<SortedMap<String, String>> build(Path context, String destination)
            throws IOException, InterruptedException {
        String name = "built-" + context.getFileName();
        if (buildah(context, "bud", "--pull-never", "--format", "docker", "-t", name, context.toString())
                .isEmpty()) {
            return Optional.empty();
        }
        buildah(context, "from", "--pull-never", "--name", name, name).orElseThrow();
        SortedMap<String, String> found = new TreeMap<>();
        String listing = "";
        // On a busy machine, Buildah may lose the end of a command's output.
        while (!listing.endsWith("end\n")) {
            listing = buildah(context, "run", name, "sh", "-c", LISTING).orElseThrow();
        }
        for (String line : listing.replaceFirst("end\n$", "").lines().toList()) {
            found.put(line.split(" ", 2)[0], line.split(" ", 2)[1]);
        }
        buildah(context, "push", name, destination).orElseThrow();
        buildah(context, "rm", name);
        buildah(context, "rmi", name);
        return Optional.of(found);
    }

    private Optional<String> buildah(Path context, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of("buildah", "--storage-driver", "vfs", "--root", work + "/storage", "--runroot", work + "/run"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectError(Path.of(context + ".log").toFile());
        builder.environment().put("BUILDAH_ISOLATION", "chroot");
        builder.environment().keySet().removeIf(name -> name.matches("(?i).*_proxy"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes());
        return process.waitFor() == 0 ? Optional.of(output) : Optional.empty();
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}

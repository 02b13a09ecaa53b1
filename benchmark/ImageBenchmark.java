import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Times the reading of a 2 GB image beside tar's; docs/performance.md has the method. From the project's root, after a
 * build: {@code java benchmark/ImageBenchmark.java CLI_JAR}.
 */
public final class ImageBenchmark {
    private static final Path WORK = Path.of("target/image-benchmark");
    private static final List<String> LAYERS = List.of("system", "tools", "flink");
    private static final int ROUNDS = 5;
    private static final Random RANDOM = new Random(1);

    public static void main(String[] args) throws Exception {
        writeFiles("system/usr/lib", 40_000, 20_000);
        writeFiles("tools/opt/tools", 100, 9_500_000);
        for (int i = 0; i < 10; i++) {
            writeJar(
                    WORK.resolve("flink/opt/flink/lib")
                            .resolve(i == 0 ? "flink-dist-1.20.1.jar" : "library-" + i + ".jar"),
                    25_000_000);
        }
        Files.writeString(WORK.resolve("config.json"), "{}");
        System.out.println("| Layers | Archive | `check-lib` | `tar` | Ratio |\n|---|--:|--:|--:|--:|");
        measure("gzip", "z", Path.of(args[0]).toAbsolutePath());
        measure("plain", "", Path.of(args[0]).toAbsolutePath());
        run("rm -r ../image-benchmark");
    }

    private static void measure(String name, String flag, Path cli) throws Exception {
        List<String> reads = new ArrayList<>();
        for (String layer : LAYERS) {
            run("tar c" + flag + "f " + layer + ".layer -C " + layer + " .");
            reads.add("tar x" + flag + "Of " + layer + ".layer | cat");
        }
        Files.writeString(
                WORK.resolve("manifest.json"),
                "[{\"Config\": \"config.json\", \"Layers\": [\"" + String.join(".layer\", \"", LAYERS) + ".layer\"]}]");
        run("tar cf image.tar manifest.json config.json *.layer");
        List<Double> plugin = new ArrayList<>();
        List<Double> tar = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            plugin.add(run("java -Xmx256m -jar '" + cli + "' check-lib image.tar --fail-on never"));
            tar.add(run(String.join(" && ", reads)));
        }
        System.out.printf(
                "| %s | %,d MB | %.2f s | %.2f s | %.2f |%n",
                name,
                Files.size(WORK.resolve("image.tar")) / 1_000_000,
                median(plugin),
                median(tar),
                median(plugin) / median(tar));
    }

    private static double median(List<Double> seconds) {
        Collections.sort(seconds);
        return seconds.get(seconds.size() / 2);
    }

    private static void writeFiles(String folder, int count, int size) throws IOException {
        for (int i = 0; i < count; i++) {
            byte[] content = new byte[size];
            RANDOM.nextBytes(content);
            // Three random bits in each byte compress about as well as programs do.
            for (int at = 0; at < size; at++) {
                content[at] &= 7;
            }
            Files.write(
                    Files.createDirectories(WORK.resolve(folder).resolve("package" + i / 50))
                            .resolve("file" + i),
                    content);
        }
    }

    private static void writeJar(Path file, int size) throws IOException {
        Files.createDirectories(file.getParent());
        byte[] content = new byte[size];
        RANDOM.nextBytes(content);
        try (OutputStream bytes = Files.newOutputStream(file);
                ZipOutputStream jar = new ZipOutputStream(bytes)) {
            jar.setLevel(0);
            jar.putNextEntry(new ZipEntry("data"));
            jar.write(content);
        }
    }

    /** Returns the seconds that a command takes. */
    private static double run(String command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder("sh", "-c", command)
                .directory(WORK.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command + " failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }
}

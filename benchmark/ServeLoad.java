import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Sends a job to a server of its own 200 times, eight at a time, and prints the server's live heap; docs/serve.md has
 * the method. {@code java benchmark/ServeLoad.java CLI_JAR JOB_JAR}.
 */
public final class ServeLoad {
    private static final int ROUNDS = 5;
    private static final int CHECKS_A_ROUND = 40;
    private static final int AT_ONCE = 8;
    private static final Pattern LIVE_BYTES = Pattern.compile("^Total\\s+\\d+\\s+(\\d+)", Pattern.MULTILINE);

    public static void main(String[] args) throws Exception {
        Path uploads = Files.createTempDirectory("uploads");
        Process server = new ProcessBuilder(
                        tool("java"),
                        "-Xmx256m",
                        "-Djava.io.tmpdir=" + uploads,
                        "-cp",
                        args[0],
                        "io.github.flinkpackaging.adapter.cli.Main",
                        "serve",
                        "--port",
                        "0")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        ExecutorService clients = Executors.newFixedThreadPool(AT_ONCE);
        try {
            // The log of 200 requests fits the pipe, so only its first line is read.
            String listening = new BufferedReader(
                            new InputStreamReader(server.getInputStream(), StandardCharsets.UTF_8))
                    .readLine();
            Callable<Integer> check = check(listening.substring(listening.indexOf("http")), Path.of(args[1]));
            System.out.println("| Checks | Live heap | Uploads left |\n|--:|--:|--:|");
            for (int round = 1; round <= ROUNDS; round++) {
                for (Future<Integer> status : clients.invokeAll(Collections.nCopies(CHECKS_A_ROUND, check))) {
                    if (status.get() != 200) {
                        throw new IllegalStateException("The server answered " + status.get());
                    }
                }
                try (Stream<Path> left = Files.list(uploads)) {
                    System.out.printf(
                            "| %d | %.1f MB | %d |%n", round * CHECKS_A_ROUND, liveBytes(server) / 1e6, left.count());
                }
            }
        } finally {
            clients.shutdownNow();
            server.destroy();
            server.waitFor();
        }
        Files.delete(uploads);
    }

    private static Callable<Integer> check(String server, Path jar) throws IOException {
        HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        HttpRequest request = HttpRequest.newBuilder(URI.create(server + "/check?flinkVersion=1.20"))
                .POST(HttpRequest.BodyPublishers.ofFile(jar))
                .build();
        return () -> http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
    }

    /** The histogram follows a full collection. */
    private static long liveBytes(Process server) throws IOException {
        Process jcmd = new ProcessBuilder(tool("jcmd"), String.valueOf(server.pid()), "GC.class_histogram").start();
        Matcher total = LIVE_BYTES.matcher(new String(jcmd.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        return Long.parseLong(total.results().findFirst().orElseThrow().group(1));
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}

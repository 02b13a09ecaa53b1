import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.flink.client.ClientUtils;
import org.apache.flink.client.program.PackagedProgram;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.core.execution.DefaultExecutorServiceLoader;

/**
 * Runs job jars to their end under Flink's own class loaders, and writes how each ended to JAR.outcome, and the trace of a death to JAR.log. The scoreboard
 * starts it with a distribution's lib/ as the class path.
 */
public final class JobRunner {
    private static final String HUNG = "it did not end in three minutes";
    private static final Map<String, String> SETTINGS = Map.of(
            "execution.target", "local",
            "execution.attached", "true",
            "parallelism.default", "1",
            "restart-strategy.type", "none",
            "rest.bind-port", "0",
            "rest.bind-address", "127.0.0.1",
            "jobmanager.bind-host", "127.0.0.1",
            "taskmanager.bind-host", "127.0.0.1");

    public static void main(String[] jars) throws Exception {
        startStub();
        for (String jar : jars) {
            Path file = Files.writeString(Path.of(jar + ".outcome"), "it ended the JVM");
            String outcome = CompletableFuture.supplyAsync(() -> run(new File(jar)), task -> new Thread(task).start())
                    .completeOnTimeout(HUNG, 3, TimeUnit.MINUTES)
                    .get();
            Files.writeString(file, outcome);
            if (outcome.equals(HUNG)) {
                break;
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private static String run(File jar) {
        Configuration configuration = Configuration.fromMap(SETTINGS);
        try (PackagedProgram program = PackagedProgram.newBuilder()
                .setJarFile(jar)
                .setConfiguration(configuration)
                .build()) {
            configuration.set(
                    PipelineOptions.JARS,
                    program.getJobJarAndDependencies().stream()
                            .map(String::valueOf)
                            .toList());
            ClientUtils.executeProgram(new DefaultExecutorServiceLoader(), configuration, program, false, true);
            return "ran";
        } catch (Throwable death) {
            keepTrace(death, jar);
            Throwable cause = death;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            return cause.toString().lines().findFirst().orElseThrow();
        }
    }

    private static void keepTrace(Throwable death, File jar) {
        try (PrintStream log = new PrintStream(jar + ".log")) {
            death.printStackTrace(log);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A job that calls a service finds one at the system property stub.url. */
    private static void startStub() throws IOException {
        byte[] answer = "{}".getBytes(StandardCharsets.UTF_8);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.getRequestBody().readAllBytes();
                exchange.sendResponseHeaders(200, answer.length);
                exchange.getResponseBody().write(answer);
            }
        });
        server.start();
        System.setProperty("stub.url", "http://127.0.0.1:" + server.getAddress().getPort());
    }
}

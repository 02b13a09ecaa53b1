package scoreboard;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real Kafka broker on loopback. */
final class KafkaBroker implements AutoCloseable {
    private static final String SETTINGS = """
            process.roles=broker,controller
            node.id=1
            controller.listener.names=CONTROLLER
            controller.quorum.voters=1@127.0.0.1:%2$d
            listeners=PLAINTEXT://127.0.0.1:%1$d,CONTROLLER://127.0.0.1:%2$d
            log.dirs=data
            offsets.topic.num.partitions=1
            offsets.topic.replication.factor=1
            transaction.state.log.num.partitions=1
            transaction.state.log.replication.factor=1
            transaction.state.log.min.isr=1
            """;

    private final Path folder;
    private final String classPath;
    private final int port = freePort();
    private final Process server;

    KafkaBroker(Path parent) throws IOException, InterruptedException {
        folder = Files.createTempDirectory(parent, "kafka");
        classPath = Maven.classPathOf(Dependency.parse("org.apache.kafka:kafka_2.13:4.1.0"), folder);
        Files.writeString(folder.resolve("server.properties"), SETTINGS.formatted(port, freePort()));
        start(
                        "kafka.tools.StorageTool",
                        "format",
                        "--cluster-id",
                        "scoreboardscoreboardsg",
                        "--config",
                        "server.properties")
                .waitFor();
        server = start("kafka.Kafka", "server.properties");
        while (!isListening()) {
            if (!server.isAlive()) {
                throw new IOException("Kafka did not start; see " + folder.resolve("kafka.log"));
            }
            Thread.sleep(500);
        }
    }

    String address() {
        return "127.0.0.1:" + port;
    }

    @Override
    public void close() {
        server.destroyForcibly();
    }

    private Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("java", "-Xmx512m", "-cp", classPath));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("kafka.log").toFile()))
                .start();
    }

    private boolean isListening() {
        try (Socket socket = new Socket("127.0.0.1", port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}

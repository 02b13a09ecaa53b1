package dockerfiles;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Builds generated Dockerfiles for real, and compares what the plugin reads, from the file and from the image, with each. */
public final class Comparison {
    private static final List<String> FORMATS = List.of("docker-archive", "oci-archive", "oci");

    private Comparison() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int count = Integer.getInteger("count", 300);
        long firstSeed = Long.getLong("seed", 1);
        Path work = Files.createTempDirectory(Files.createDirectories(Path.of(args[0], "target")), "run");
        HttpServer server = serveJars();
        Map<String, Integer> outcomes = new TreeMap<>();
        try {
            RealBuilder builder = new RealBuilder(work);
            int built = 0;
            for (long seed = firstSeed; built < count; seed++) {
                Path context = work.resolve(String.valueOf(seed));
                RealBuilder.writeContext(
                        context,
                        new DockerfileGenerator(
                                        seed,
                                        "http://127.0.0.1:"
                                                + server.getAddress().getPort())
                                .generate());
                Path image = work.resolve(seed + ".image");
                Optional<SortedMap<String, String>> found =
                        builder.build(context, FORMATS.get(built % FORMATS.size()) + ":" + image);
                if (found.isPresent()) {
                    built++;
                    outcomes.merge(
                            "Dockerfile: "
                                    + judge(new Reading(context, null), found.get(), context.resolve("Dockerfile")),
                            1,
                            Integer::sum);
                    outcomes.merge(
                            "image: " + judge(new Reading(context, image.toString()), found.get(), image),
                            1,
                            Integer::sum);
                } else {
                    outcomes.merge("does not build", 1, Integer::sum);
                }
            }
        } finally {
            server.stop(0);
        }
        outcomes.forEach((outcome, times) -> System.out.println(times + " " + outcome));
        if (outcomes.keySet().stream().anyMatch(outcome -> outcome.endsWith("WRONG"))) {
            throw new IllegalStateException("The plugin misreads some. The builds are in " + work);
        }
    }

    private static String judge(Reading reading, SortedMap<String, String> image, Path source) {
        List<String> mistakes = reading.mistakes(image);
        if (!mistakes.isEmpty()) {
            System.out.println(source + ": " + String.join("; ", mistakes));
            return "WRONG";
        }
        return reading.saysUnknown() ? "unknown in part, and right in the rest" : "agrees";
    }

    private static HttpServer serveJars() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            byte[] name = exchange.getRequestURI().getPath().substring(1).getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(200, name.length);
            exchange.getResponseBody().write(name);
            exchange.close();
        });
        server.start();
        return server;
    }
}

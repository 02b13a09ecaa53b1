package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.adapter.http.CheckServer;
import io.github.flinkpackaging.adapter.http.ServerLimits;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.read.archive.TemporaryFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Answers POST /check and POST /check-lib, whose body is a jar, with report.json.",
        showDefaultValues = true)
final class ServeCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65535;

    @Option(names = "--port", paramLabel = "N", description = "The port; 0 takes a free one.")
    private int port = 8080;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on; 0.0.0.0 for all.")
    private String host = InetAddress.getLoopbackAddress().getHostAddress();

    @Option(
            names = "--cluster-lib",
            paramLabel = "DIR",
            split = ",",
            description = "The cluster's lib/ folder, or a Flink home.")
    private List<Path> clusterLibs = new ArrayList<>();

    @Option(names = "--max-size", paramLabel = "MIB", description = "The largest jar, in MiB.")
    private int mebibytes = 1024;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time for an upload and its check.")
    private int seconds = 120;

    @Option(names = "--max-checks", paramLabel = "N", description = "How many jars are checked at once.")
    private int checks = 8;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException, InterruptedException {
        ServerLimits limits = new ServerLimits(
                positive("--max-size", mebibytes),
                Duration.ofSeconds(positive("--timeout", seconds)),
                positive("--max-checks", checks));
        // Better now than with every request.
        new TemporaryFolder(TemporaryFolder.systemFolder()).close();
        PrintWriter out = command.commandLine().getOut();
        try (CheckServer server = listen(usableLibs(), limits, out)) {
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            out.println("Listening on http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + server.port());
            new CountDownLatch(1).await();
        }
        return Main.PASSED;
    }

    private CheckServer listen(List<String> libs, ServerLimits limits, PrintWriter log) {
        if (port < 0 || port > MAX_PORT) {
            throw new InvalidInputException("--port is " + port + ", but it takes 0 to " + MAX_PORT + ".");
        }
        try {
            return new CheckServer(
                    new InetSocketAddress(host, port), libs, limits, TemporaryFolder.systemFolder(), log::println);
        } catch (IOException refused) {
            throw new InvalidInputException(
                    "Cannot listen on " + host + ", port " + port + ": " + refused.getMessage() + ".");
        }
    }

    /** Reads them once, so that a wrong folder stops the start. */
    private List<String> usableLibs() {
        List<String> libs =
                clusterLibs.stream().map(lib -> lib.toAbsolutePath().toString()).collect(Collectors.toList());
        if (!libs.isEmpty()) {
            CheckRequest request = CheckRequest.forLib(
                    CheckSettings.in(Path.of("")).clusterLibs(libs).build(), null);
            Checker.check(List.of(request), new Policy(null, null));
        }
        return libs;
    }

    private static int positive(String option, int value) {
        if (value < 1) {
            throw new InvalidInputException(option + " is " + value + ", but it takes 1 or more.");
        }
        return value;
    }
}

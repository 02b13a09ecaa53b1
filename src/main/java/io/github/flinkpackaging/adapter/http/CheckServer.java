package io.github.flinkpackaging.adapter.http;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The check as an HTTP service; docs/serve.md describes it. */
public final class CheckServer implements AutoCloseable {
    /** Threads that refuse requests while all places are taken. */
    private static final int SPARE_THREADS = 64;

    /** How long past the time limit an answer may take to leave, and a stopping server to clear up. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    private final HttpServer http;
    private final Duration exchangeLimit;
    private final ExecutorService exchanges;
    private final ScheduledThreadPoolExecutor deadlines = new ScheduledThreadPoolExecutor(1);

    /** Starts to listen. Uploads are kept below the given folder while they are checked. */
    public CheckServer(
            InetSocketAddress address,
            List<String> clusterLibs,
            ServerLimits limits,
            Path uploads,
            Consumer<String> log)
            throws IOException {
        http = HttpServer.create(address, 0);
        exchangeLimit = limits.time.plus(GRACE);
        exchanges = Executors.newFixedThreadPool(limits.checks + SPARE_THREADS);
        deadlines.setRemoveOnCancelPolicy(true);
        http.createContext("/", new CheckHandler(clusterLibs, limits, uploads, log));
        http.setExecutor(exchange -> exchanges.execute(() -> runWithDeadline(exchange)));
        http.start();
    }

    public int port() {
        return http.getAddress().getPort();
    }

    /** The JDK's server would wait for ever on a client that stalls. An interrupt closes its connection. */
    private void runWithDeadline(Runnable exchange) {
        FutureTask<?> task = new FutureTask<>(exchange, null);
        Future<?> deadline =
                deadlines.schedule(() -> task.cancel(true), exchangeLimit.toMillis(), TimeUnit.MILLISECONDS);
        task.run();
        deadline.cancel(false);
    }

    /** Breaks off the checks that are running, and waits for their uploads to be removed. */
    @Override
    public void close() {
        http.stop(0);
        exchanges.shutdownNow();
        deadlines.shutdownNow();
        try {
            exchanges.awaitTermination(GRACE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

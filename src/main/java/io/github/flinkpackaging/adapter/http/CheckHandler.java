package io.github.flinkpackaging.adapter.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.read.archive.TemporaryFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/** Answers a request within the limits on time and on concurrent checks. */
final class CheckHandler implements HttpHandler {
    private static final int OK = 200;
    private static final int NO_BODY = -1;

    private final List<String> clusterLibs;
    private final ServerLimits limits;
    private final Path uploads;
    private final Consumer<String> log;
    private final Semaphore locations;

    CheckHandler(List<String> clusterLibs, ServerLimits limits, Path uploads, Consumer<String> log) {
        this.clusterLibs = clusterLibs;
        this.limits = limits;
        this.uploads = uploads;
        this.log = log;
        this.locations = new Semaphore(limits.checks);
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        Thread worker = null;
        try {
            String report;
            try (TemporaryFolder folder = new TemporaryFolder(uploads)) {
                FutureTask<String> check =
                        new FutureTask<>(new UploadCheck(exchange, folder.path, clusterLibs, limits));
                worker = start(check, folder);
                worker.join(limits.time.toMillis());
                report = reportOf(check);
            } catch (IOException | InterruptedException | RuntimeException failure) {
                refuse(exchange, RequestRefusedException.of(failure));
                return;
            }
            send(exchange, OK, report);
        } finally {
            // Only now, since the interrupt of a stalled upload closes the connection.
            if (worker != null) {
                worker.interrupt();
            }
            discardRest(exchange);
        }
    }

    /** The place is free again only when the thread ends, so that a check past its time still counts. */
    private Thread start(Runnable check, TemporaryFolder folder) {
        if (!locations.tryAcquire()) {
            throw new RequestRefusedException(
                    RequestRefusedException.UNAVAILABLE,
                    "The limit of " + limits.checks + " at a time is reached. Try again shortly.");
        }
        Thread worker = new Thread(() -> {
            try (folder) {
                check.run();
            } finally {
                locations.release();
            }
        });
        worker.setDaemon(true);
        worker.start();
        return worker;
    }

    private String reportOf(FutureTask<String> check) throws InterruptedException {
        if (!check.isDone()) {
            throw new RequestRefusedException(
                    RequestRefusedException.UNAVAILABLE,
                    "The upload and its check took longer than the limit of " + limits.time.toSeconds() + " s.");
        }
        try {
            return check.get();
        } catch (ExecutionException failure) {
            throw RequestRefusedException.of(requireNonNull(failure.getCause()));
        }
    }

    private void refuse(HttpExchange exchange, RequestRefusedException refusal) throws IOException {
        exchange.getResponseHeaders().set("Connection", "close");
        if (refusal.status == RequestRefusedException.WRONG_METHOD) {
            exchange.getResponseHeaders().set("Allow", "POST");
        }
        if (refusal.status == RequestRefusedException.UNAVAILABLE) {
            exchange.getResponseHeaders().set("Retry-After", "1");
        }
        send(exchange, refusal.status, refusal.toJson());
    }

    private void send(HttpExchange exchange, int status, String json) throws IOException {
        String request = exchange.getRequestMethod() + " " + exchange.getRequestURI();
        log.accept(Printable.of(status + " " + request + (status == OK ? "" : " " + json.strip())));
        exchange.getResponseHeaders().set("Content-Type", "application/json; charset=utf-8");
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, NO_BODY);
            return;
        }
        byte[] body = json.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
        exchange.getResponseBody().flush();
    }

    /** Most clients read no answer until they have sent everything, and would see only a reset connection. */
    private static void discardRest(HttpExchange exchange) throws IOException {
        try {
            exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
        } finally {
            exchange.close();
        }
    }
}

package io.github.flinkpackaging.adapter.http;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import io.github.flinkpackaging.analysis.inventory.JobJars;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.report.JsonReport;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** One valid request: it saves the body as a jar, checks that, and returns report.json. */
final class UploadCheck implements Callable<String> {

    private static final String JOB = "/check";
    private static final String CONNECTOR = "/check-lib";

    private final InputStream body;
    private final ServerLimits limits;
    private final Path jar;
    private final CheckSettings.Builder settings;
    private final boolean isJob;

    /** Refuses what is wrong before any of the body is read. */
    UploadCheck(HttpExchange exchange, Path folder, List<String> clusterLibs, ServerLimits limits) {
        this.body = exchange.getRequestBody();
        this.limits = limits;
        String path = exchange.getRequestURI().getPath();
        if (!JOB.equals(path) && !CONNECTOR.equals(path)) {
            throw new RequestRefusedException(
                    RequestRefusedException.NOT_FOUND,
                    "The service answers POST " + JOB + " and POST " + CONNECTOR + ".");
        }
        if (!exchange.getRequestMethod().equals("POST")) {
            throw new RequestRefusedException(
                    RequestRefusedException.WRONG_METHOD, path + " takes POST, with the jar as the body.");
        }
        checkHeaders(exchange.getRequestHeaders());
        settings = new QueryParameters(exchange.getRequestURI().getRawQuery()).settings(folder, clusterLibs);
        isJob = path.equals(JOB);
        jar = folder.resolve(isJob ? "job.jar" : "connector.jar");
    }

    @Override
    public String call() throws IOException, InterruptedException {
        saveBody();
        return limits.heap.run(heap -> report(settings.heap(heap).build()));
    }

    private String report(CheckSettings sized) {
        CheckRequest request = isJob ? JobJars.requestWithoutPom(jar, sized) : CheckRequest.forLib(sized, jar);
        StringWriter report = new StringWriter();
        try {
            JsonReport.write(Checker.check(List.of(request), new Policy(null, null)), report);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return report.toString();
    }

    private void checkHeaders(Headers headers) {
        if (String.valueOf(headers.getFirst("Content-Type")).startsWith("multipart/")) {
            throw new InvalidInputException("The body is a form. Send the jar itself, as curl --data-binary does.");
        }
        String length = headers.getFirst("Content-Length");
        if (length != null && length.matches("\\d{1,18}")) {
            limits.checkSize(Long.parseLong(length));
        }
    }

    private void saveBody() throws IOException {
        long size = 0;
        byte[] buffer = new byte[1 << 16];
        try (OutputStream out = Files.newOutputStream(jar)) {
            for (int read = read(buffer); read >= 0; read = read(buffer)) {
                size += read;
                limits.checkSize(size);
                out.write(buffer, 0, read);
            }
        }
        if (size == 0) {
            throw new InvalidInputException("The body is empty. Send the jar, as curl --data-binary @job.jar does.");
        }
    }

    private int read(byte[] buffer) {
        try {
            return body.read(buffer);
        } catch (IOException brokenOff) {
            throw new InvalidInputException("The upload broke off: " + brokenOff.getMessage() + ".");
        }
    }
}

package io.github.flinkpackaging.adapter.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.flinkpackaging.read.archive.ClassFolder;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckServerTest extends JobFixture {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final String CHECK = "/check?flinkVersion=1.20";
    private static final ServerLimits ROOMY = new ServerLimits(1, Duration.ofMinutes(5), 8);
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    @TempDir
    Path uploads;

    private CheckServer server;

    @AfterEach
    void leavesNoUpload() {
        server.close();
        assertThat(uploads).isEmptyDirectory();
    }

    @Test
    void answersWithTheReportAndRunsNoCode() throws Exception {
        start(ROOMY);
        job.table("'connector'='kafka'").members("static { System.setProperty(\"uploaded.code\", \"ran\"); }");

        HttpResponse<String> answer = post(CHECK, jobJar());

        assertThat(answer.headers().firstValue("Content-Type")).contains("application/json; charset=utf-8");
        assertThat(errors(answer)).containsExactly("factory-not-found");
        assertThat(json(answer).get("jar").getAsString()).isEqualTo("job.jar");
        assertThat(answer.body()).doesNotContain(uploads.toString());
        assertThat(System.getProperty("uploaded.code")).isNull();
        assertThat(uploads).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"Gradle, implementation(", "Maven JAR Plugin, <dependency>"})
    void wordsFixesForTheToolThatBuiltTheJar(String creator, String advice) throws Exception {
        start(ROOMY);
        String manifest = "Main-Class: com.acme.Job\nCreated-By: " + creator + "\n";
        job.table("'connector'='kafka'")
                .editJar(entries -> entries.put("META-INF/MANIFEST.MF", manifest.getBytes(UTF_8)));
        assertThat(post(CHECK, jobJar()).body()).contains(advice);
    }

    @Test
    void judgesAgainstTheServersLib() throws Exception {
        start(ROOMY, job.libFolder("lib", job.kafka()).toString());
        job.table("'connector'='kafka'");
        BodyPublisher jar = jobJar();

        assertThat(errors(post("/check", jar))).isEmpty();
        assertThat(errors(post("/check?requiredFactories=kafka,avro", jar))).containsExactly("factory-not-found");
    }

    @Test
    void opensNoFileThatTheJobNames() throws Exception {
        start(ROOMY);
        Path connector = job.lib("com.acme:connector:1")
                .factory("com.acme.ServersOwn", "acme")
                .jar();
        job.main("tables.executeSql(\"ADD JAR '" + connector.toUri() + "'\");");

        assertThat(job.check().snapshot().tables.factories).anyMatch(factory -> "acme".equals(factory.identifier));
        assertThat(post(CHECK, jobJar()).body()).contains("formatVersion").doesNotContain("ServersOwn");
    }

    @Test
    void checksAConnector() throws Exception {
        start(ROOMY);
        Lib connector = job.lib("com.acme:connector:1").factory("com.acme.AcmeFactory", "acme");
        HttpResponse<String> good = post("/check-lib?flinkVersion=1.20", BodyPublishers.ofFile(connector.jar()));
        connector.file(Flink.FACTORIES, "com.acme.Absent\n");
        HttpResponse<String> bad = post("/check-lib?flinkVersion=1.20", BodyPublishers.ofFile(connector.jar()));

        assertThat(errors(good)).isEmpty();
        assertThat(good.body()).contains("com.acme.AcmeFactory");
        assertThat(errors(bad)).contains("service-provider-invalid");
    }

    @Test
    void aBodyThatIsNoJarIsAFinding() throws Exception {
        start(ROOMY);
        assertThat(errors(post(CHECK, BodyPublishers.ofString("no jar")))).containsExactly("jar-unreadable");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/check|jar|400|Name the cluster's Flink",
                "/check?flinkVersion=latest|jar|400|flinkVersion is 'latest'",
                "/check?flinkVersion=1.20&clusterLib=lib|jar|400|no parameter 'clusterLib'",
                "/check?flinkVersion=1.20&sqlFiles=a.sql|jar|400|no parameter 'sqlFiles'",
                "/check?flinkVersion=1.20|''|400|The body is empty",
                "/check/../job.jar|jar|404|POST /check"
            })
    void saysWhatIsWrongWithARequest(String target, String body, int status, String reason) throws Exception {
        start(ROOMY);
        assertRefused(post(target, BodyPublishers.ofString(body)), status, reason);
    }

    @Test
    void takesOnlyAPostOfTheJarItself() throws Exception {
        start(ROOMY);
        HttpRequest form = request(CHECK)
                .header("Content-Type", "multipart/form-data; boundary=x")
                .POST(BodyPublishers.ofString("--x"))
                .build();

        assertRefused(CLIENT.send(request(CHECK).build(), BodyHandlers.ofString()), 405, "takes POST");
        assertRefused(CLIENT.send(form, BodyHandlers.ofString()), 400, "--data-binary");
    }

    @Test
    void refusesALargeJarWhetherOrNotItsSizeIsAnnounced() throws Exception {
        start(ROOMY);
        byte[] large = new byte[16 << 20];

        assertRefused(post(CHECK, BodyPublishers.ofByteArray(large)), 413, "1 MiB");
        assertRefused(post(CHECK, BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large))), 413, "1 MiB");
    }

    @Test
    void refusesWhileAllLocationsAreTakenAndFreesThatOfABrokenUpload() throws Exception {
        start(new ServerLimits(1, ROOMY.time, 1));
        BodyPublisher jar = jobJar();
        try (Socket stalled = stalledUpload()) {
            while (ClassFolder.filesIn(uploads).isEmpty()) {
                Thread.sleep(10);
            }
            HttpResponse<String> busy = post(CHECK, jar);
            assertRefused(busy, 503, "limit of 1 at a time");
            assertThat(busy.headers().firstValue("Retry-After")).isPresent();

            stalled.shutdownOutput();
            assertThat(statusLine(stalled)).contains(" 400 ");
        }
        assertThat(errors(post(CHECK, jar))).isEmpty();
    }

    @Test
    void endsAnUploadThatNeverDoes() throws Exception {
        start(new ServerLimits(1, Duration.ofMillis(100), 1));
        try (Socket stalled = stalledUpload()) {
            assertThat(new String(stalled.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 503")
                    .contains("took longer than the limit");
        }
    }

    @Test
    void keepsConcurrentChecksApart() throws Exception {
        start(ROOMY);
        BodyPublisher good = jobJar();
        job.table("'connector'='kafka'");
        BodyPublisher bad = jobJar();
        List<CompletableFuture<HttpResponse<String>>> answers = IntStream.range(0, 8)
                .mapToObj(i -> request(CHECK).POST(i % 2 == 0 ? good : bad).build())
                .map(request -> CLIENT.sendAsync(request, BodyHandlers.ofString()))
                .toList();

        assertThat(answers).map(answer -> errors(answer.join()).size()).containsExactly(0, 1, 0, 1, 0, 1, 0, 1);
    }

    private void start(ServerLimits limits, String... clusterLibs) throws IOException {
        server = new CheckServer(new InetSocketAddress(LOOPBACK, 0), List.of(clusterLibs), limits, uploads, line -> {});
    }

    private BodyPublisher jobJar() throws IOException {
        return BodyPublishers.ofByteArray(Files.readAllBytes(job.build().job.file));
    }

    private HttpRequest.Builder request(String target) {
        return HttpRequest.newBuilder(URI.create("http://" + LOOPBACK.getHostName() + ":" + server.port() + target));
    }

    private HttpResponse<String> post(String target, BodyPublisher body) throws IOException, InterruptedException {
        return CLIENT.send(request(target).POST(body).build(), BodyHandlers.ofString());
    }

    private Socket stalledUpload() throws IOException {
        Socket socket = new Socket(LOOPBACK, server.port());
        socket.getOutputStream()
                .write(("POST " + CHECK + " HTTP/1.1\r\nHost: test\r\nContent-Length: 100\r\n\r\nPK").getBytes(UTF_8));
        return socket;
    }

    private static String statusLine(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }

    private static void assertRefused(HttpResponse<String> answer, int status, String reason) {
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(status);
        assertThat(json(answer).get("error").getAsString()).contains(reason);
    }

    private static List<String> errors(HttpResponse<String> answer) {
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return json(answer).getAsJsonArray("findings").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(finding -> finding.get("severity").getAsString().equals("error"))
                .map(finding -> finding.get("rule").getAsString())
                .toList();
    }

    private static JsonObject json(HttpResponse<String> answer) {
        return JsonParser.parseString(answer.body()).getAsJsonObject();
    }
}

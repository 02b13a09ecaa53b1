package io.github.flinkpackaging.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://db:5432/shop?user=app&password=hunter2&ssl=true",
                "jdbc:sqlserver://db;user=app;PWD=hunter2;encrypt=true",
                "jdbc:mysql://app:hunter2@db/shop",
                "mongodb://app:hun/ter@2hunter2@db/shop",
                "redis://:hunter2@cache",
                "https://hunter2hunter2hunter2hunter2@git.example/a.jar",
                "https://store.example/a.jar?sv=1&sig=hunter2",
                "jdbc:oracle:thin:app/hunter2@db:1521/shop",
                "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"hunter2\" password=\"hunter2\";",
                "'password' = 'it''s hunter2', 'url' = 'x'",
                "'properties.basic-auth.user-info'='app:hunter2'",
                "{\"apiKey\": \"hunter2\"}",
                "-Ds3.secret-key=hunter2",
                "AWS_SECRET_ACCESS_KEY=hunter2",
                "--db-password hunter2 --topic orders"
            })
    void everyReportMasks(String text) {
        assertThat(Printable.of(text)).doesNotContain("hunter2").contains("******");
        assertThat(Printable.of(Printable.of(text))).isEqualTo(Printable.of(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "token-job.jar: OK on Flink 1.20.1",
                "com.acme:secret-store:1.0",
                "https://repository.example:8443/a.jar",
                "abfss://container@account.dfs.core.windows.net/path",
                "--ignore 'linkage:com.fasterxml.jackson.core.JsonToken'",
                "Job.java:5 has 'connector' = 'kafka'"
            })
    void otherTextStays(String text) {
        assertThat(Printable.of(text)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "s3.secret-key: hunter2",
                "Authorization: Bearer hunter2hunter2hunter2",
                "SQL parse failed. Encountered \"\\'hunter2\\'\" at line 3, column 14.",
                "Login failed for from-environment",
                "For input string: \"pin4\"",
                "No access with in-a-url"
            })
    void aJobsOutputLosesMore(String text) {
        Secrets secrets = new Secrets()
                .withSettings(Map.of("DB_PASSWORD", "from-environment", "DB_URL", "jdbc:h2://app:in-a-url@db"))
                .withArguments(List.of("--api-key", "pin4"));
        assertThat(secrets.mask(text))
                .contains("******")
                .doesNotContain("hunter2", "from-environment", "pin4", "in-a-url");
    }

    @Test
    void anExceptionsNameAndAFlagAreNoSecrets() {
        Secrets secrets = new Secrets().withSettings(Map.of("TOKEN_ENABLED", "true", "PWD", "/home/app"));
        String text = "com.acme.InvalidTokenException: true in /home/app";
        assertThat(secrets.mask(text)).isEqualTo(text);
    }

    @Property(seed = "1", tries = 300)
    void aQuotedValueNeverShows(@ForAll("anyText") String before, @ForAll("anyText") String rest) {
        String value = (rest + "hunter2" + rest).replace("'", "''");
        assertThat(new Secrets().mask(before.replace("'", "") + " 'password' = '" + value + "'"))
                .doesNotContain("hunter2");
    }

    @Provide
    Arbitrary<String> anyText() {
        return Arbitraries.strings().withChars("ab'\"=:/@ -&;$\\").ofMaxLength(12);
    }
}

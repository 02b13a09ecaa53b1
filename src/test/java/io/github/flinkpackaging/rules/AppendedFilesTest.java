package io.github.flinkpackaging.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.check.ServiceMerger;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AppendedFilesTest extends JobFixture {
    private static final String FILE = "reference.conf";
    private static final String ACTORS = "# Actors\nakka {\n  actor.provider = local\n}";
    private static final String STREAMS = "akka {\n  stream { buffer = 16 }\n}\n";
    private static final String LOST = " service-entry-lost " + FILE;

    @BeforeEach
    void loseACopy() {
        Lib config = job.lib("com.typesafe:config:1").classes("""
                package com.typesafe.config; public class Config {
                public static Config load() { Config.class.getResource("/reference.conf"); return new Config(); }
                public String get(String key) { return key; } }
                """);
        job.bundle(config)
                .bundle(module(config, "Actors", "akka.actor.provider", ACTORS))
                .bundle(module(config, "Streams", "akka.stream.buffer", STREAMS));
    }

    private Lib module(Lib config, String name, String key, String settings) {
        return job.lib("org.akka:" + name + ":1")
                .classes(
                        List.of(config),
                        "package org.akka; public class %s { public static void start() { com.typesafe.config.Config.load().get(\"%s\"); } }"
                                .formatted(name, key))
                .file(FILE, settings);
    }

    @Test
    void isAnErrorOnlyWhereALostSettingIsRead() {
        job.check().isClean();
        job.main("org.akka.Actors.start();").check().has("warning" + LOST);
        job.main("org.akka.Streams.start();")
                .check()
                .has("error" + LOST)
                .says(
                        "org.akka:Streams:1",
                        "'akka.stream.buffer'",
                        "AppendingTransformer",
                        "<resource>reference.conf</resource>");
        job.editJar(entries -> entries.put(FILE, (ACTORS + "\n" + STREAMS).getBytes(UTF_8)))
                .check()
                .isClean();
    }

    @ParameterizedTest
    @ValueSource(strings = {FILE, "application.conf"})
    void theJobMaySetEveryKeyItself(String file) {
        job.main("org.akka.Streams.start();")
                .resource(file, "akka.actor.provider = remote\nakka.stream.buffer: 8")
                .check()
                .isClean();
    }

    @Test
    void mergeServicesJoinsTheCopiesSoThatTheKeptOnePrevails() throws IOException {
        CheckRequest request = job.main("org.akka.Streams.start();")
                .packagedBy(Packaging.Tool.ASSEMBLY)
                .build();
        Outcome.of(request).has("error" + LOST).says("merge-services").doesNotSay("AppendingTransformer");
        assertThat(ServiceMerger.merge(request)).containsExactly("target/job.jar: merged " + FILE);
        assertThat(Jars.text(request.job.file, FILE)).isEqualTo(STREAMS + ACTORS + "\n");
        Outcome.of(request).isClean();
        assertThat(ServiceMerger.merge(request)).containsExactly("target/job.jar: no service file to change");
    }
}

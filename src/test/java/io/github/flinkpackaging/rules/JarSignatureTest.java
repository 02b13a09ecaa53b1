package io.github.flinkpackaging.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import io.github.flinkpackaging.testing.Signer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class JarSignatureTest extends JobFixture {
    @Test
    void validlySignedJarIsFine() throws Exception {
        CheckRequest request = job.build();
        Signer.sign(request.job.file);
        assertThat(Outcome.of(request).isClean().snapshot().job.signature.valid).isTrue();
    }

    @Test
    void filesLeftOverFromASignedDependency() throws Exception {
        Path signed = job.lib("org.crypto:provider:1")
                .classes("package org.crypto; public class Cipher {}")
                .jar();
        Signer.sign(signed);
        Map<String, byte[]> leftovers = new HashMap<>();
        try (ZipFile zip = new ZipFile(signed.toFile())) {
            for (String name : List.of("META-INF/TEST.SF", "META-INF/TEST.EC")) {
                leftovers.put(name, zip.getInputStream(zip.getEntry(name)).readAllBytes());
            }
        }
        job.editJar(entries -> entries.putAll(leftovers))
                .check()
                .has("error jar-signature META-INF/TEST.EC")
                .says("SecurityException", "<exclude>META-INF/*.EC</exclude>");

        job.editJar(entries -> entries.remove("META-INF/TEST.SF")).check().isClean();
    }
}

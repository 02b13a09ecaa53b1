package io.github.flinkpackaging.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import org.junit.jupiter.api.Test;

class MainClassTest extends JobFixture {
    private Outcome withManifest(String manifest) {
        return job.editJar(entries -> entries.put("META-INF/MANIFEST.MF", manifest.getBytes(UTF_8)))
                .check();
    }

    @Test
    void renamedClass() {
        withManifest("Main-Class: com.acme.Payments\n")
                .has("error main-class com.acme.Payments")
                .says("main class to com.acme.Job");
    }

    @Test
    void classWithoutMain() {
        job.source("package com.acme; public class Helper { public void main(String[] args) {} }");
        withManifest("Main-Class: com.acme.Helper\n")
                .has("error main-class com.acme.Helper")
                .says("no public static void main");
    }

    @Test
    void classThatIsNotPublic() {
        job.source("package com.acme; class Hidden { public static void main(String[] args) {} }");
        withManifest("Main-Class: com.acme.Hidden\n")
                .has("error main-class com.acme.Hidden")
                .says("must be public");
    }

    @Test
    void aLibraryMayInheritItsJobsManifest() {
        job.source("package com.acme; public class Helper {}").editJar(entries -> entries.remove("com/acme/Job.class"));
        job.check().has("error main-class com.acme.Job");
        job.packagedBy(Packaging.Tool.NONE).check().isClean();
    }

    @Test
    void inheritedMainProgramClassAndNoneAreFine() {
        job.source("package com.acme; public class Child extends Job {}");
        withManifest("Main-Class: com.acme.Child\n").isClean();
        withManifest("Main-Class: com.acme.Gone\nprogram-class: com.acme.Job\n").isClean();
        withManifest("Manifest-Version: 1.0\n").isClean();
    }
}

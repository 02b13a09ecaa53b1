package io.github.flinkpackaging.read.archive.oci;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.testing.ImageArchive;
import io.github.flinkpackaging.testing.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ImageStoreTest {
    private static final String LIB = "opt/flink/lib/";

    private final ImageStore store = new ImageStore();
    private final ImageArchive image = new ImageArchive().file(LIB + "flink-dist-1.20.1.jar", "dist");

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        store.close();
    }

    private SavedImage read() throws IOException {
        return store.read(image.saveAsDocker(Files.createTempFile(folder, "image", ".tar")));
    }

    /** Each jar below lib/ with its text, but for Flink's own. */
    private static List<String> lib(SavedImage saved) throws IOException {
        List<String> jars = new ArrayList<>();
        for (SavedImage.Entry entry : saved.entries) {
            if (entry.path.startsWith("/" + LIB) && !entry.path.contains("flink-dist")) {
                jars.add(entry.path.substring(LIB.length() + 1) + "=" + Files.readString(entry.file));
            }
        }
        return jars;
    }

    @Test
    void everyFormatGivesTheSameFiles() throws IOException {
        image.layer().file(LIB + "a.jar", "a");
        Map<String, byte[]> oci = image.asOci();
        oci.forEach((name, content) -> Jars.write(folder.resolve("layout").resolve(name), content));
        Path docker = image.saveAsDocker(folder.resolve("docker.tar"));
        for (Path archive : List.of(
                docker,
                folder.resolve("layout"),
                Jars.write(folder.resolve("oci.tar"), ImageArchive.tarOf(oci)),
                Jars.write(folder.resolve("docker.tgz"), ImageArchive.gzip(Files.readAllBytes(docker))))) {
            assertThat(lib(store.read(archive))).as(archive.toString()).containsExactly("a.jar=a");
        }
    }

    @Test
    void aLaterLayerReplacesAndWhitesOut() throws IOException {
        image.file(LIB + "a.jar", "old")
                .file(LIB + "b.jar", "b")
                .file(LIB + "x/c.jar", "c")
                .file(LIB + "y/d.jar", "d");
        image.layer()
                .file(LIB + "a.jar", "new")
                .file(LIB + ".wh.b.jar", "")
                .file(LIB + ".wh.x", "")
                .file(LIB + "y/e.jar", "e")
                .file(LIB + "y/.wh..wh..opq", "");
        assertThat(lib(read())).containsExactly("a.jar=new", "y/e.jar=e");
    }

    @Test
    void linksAreFollowedEvenToFilesThatSeemedOfNoUse() throws IOException {
        image.file("usr/share/java/data.bin", "shared")
                .layer()
                .link(LIB + "a.jar", "../../../usr/share/java/data.bin", false)
                .link(LIB + "b.jar", "usr/share/java/data.bin", true)
                .link(LIB + "dangling.jar", "/absent", false)
                .link("through", "/opt/flink", false)
                .file("through/lib/c.jar", "c");
        assertThat(lib(read())).containsExactly("a.jar=shared", "b.jar=shared", "c.jar=c");
    }

    @Test
    void flinkAndJavaAreFoundWithoutTheirVariables() throws IOException {
        image.config.put("Env", List.of("PATH=/usr/bin"));
        image.file("opt/java/bin/java", "").link("usr/bin/java", "/opt/java/bin/java", false);
        assertThat(read()).matches(saved -> saved.flinkHome.equals("/opt/flink") && saved.javaHome.equals("/opt/java"));
    }

    @Test
    void aJarIsReadableByItsModeAndThoseOfItsFolders() throws IOException {
        byte[] none = {};
        image.file(LIB + "roots.jar", none, 0600, 0)
                .file(LIB + "flinks.jar", none, 0600, 9999)
                .file(LIB + "shut/", none, 0744, 0)
                .file(LIB + "shut/a.jar", "");
        assertThat(read().entries)
                .filteredOn(entry -> !entry.isReadableByFlink)
                .map(entry -> entry.path)
                .containsExactly("/" + LIB + "roots.jar", "/" + LIB + "shut/a.jar");
    }

    @Test
    void anImageIsReadOnceAndLeavesNothing() throws IOException {
        Path archive = image.file("../../outside.jar", "x").saveAsDocker(folder.resolve("image.tar"));
        SavedImage saved = store.read(archive);
        assertThat(store.read(archive)).isSameAs(saved);
        Path temporary = saved.entries.get(0).file;
        while (!temporary.getFileName().toString().startsWith("flink-packaging-images")) {
            temporary = temporary.getParent();
        }
        Path root = temporary;
        assertThat(saved.entries).allMatch(entry -> entry.file.startsWith(root));
        store.close();
        assertThat(root).doesNotExist();
    }

    @Test
    void whatCannotBeReadIsToldWhy() throws IOException {
        byte[] whole = Files.readAllBytes(image.saveAsDocker(folder.resolve("whole.tar")));
        assertRefused(Arrays.copyOf(whole, whole.length / 2), "cut off");
        assertRefused(new byte[0], "no saved image");
        Map<String, byte[]> oci = image.asOci();
        oci.put("blobs/sha256/0", Arrays.copyOf(oci.get("blobs/sha256/0"), 100));
        assertRefused(ImageArchive.tarOf(oci), "layer 1 is cut off");
        oci.put("blobs/sha256/0", new byte[] {0x28, (byte) 0xB5, 0x2F, (byte) 0xFD, 0});
        assertRefused(ImageArchive.tarOf(oci), "zstd");
        assertRefused(ImageArchive.tarOf(new ImageArchive().asOci()), "holds no Flink");
        assertRefused(
                ImageArchive.tarOf(image.link(LIB + "a.jar", "b.jar", false)
                        .link(LIB + "b.jar", "a.jar", false)
                        .asOci()),
                "form a loop");
    }

    @Test
    void noDamageGivesAnotherFailureThanAMessage() throws IOException {
        byte[] whole = ImageArchive.tarOf(
                image.link(LIB + "a.jar", "flink-dist-1.20.1.jar", false).asOci());
        byte[] plain = Files.readAllBytes(image.saveAsDocker(folder.resolve("whole.tar")));
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 300; i++) {
            byte[] damaged = (i % 2 == 0 ? whole : plain).clone();
            for (int changes = 0; changes < 12; changes++) {
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            }
            try {
                store.read(Jars.write(folder.resolve(i + ".tar"), damaged));
            } catch (IOException told) {
                assertThat(told).message().isNotBlank();
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNameIsSavedByTheFirstEngineThatHasIt() throws IOException {
        Path archive = image.file(LIB + "a.jar", "a").saveAsDocker(folder.resolve("image.tar"));
        Path engine = Files.writeString(
                folder.resolve("engine"),
                "#!/bin/sh\n[ \"$1 $4\" = 'save acme/job:1' ] || { echo no such image; exit 1; }\ncp '" + archive
                        + "' \"$3\"\n");
        assertThat(engine.toFile().setExecutable(true)).isTrue();
        try (ImageStore engines =
                new ImageStore(List.of(folder.resolve("absent").toString(), engine.toString()))) {
            assertThat(lib(engines.save("acme/job:1"))).containsExactly("a.jar=a");
            assertThatThrownBy(() -> engines.save("acme/job:2"))
                    .hasMessageContainingAll("is not installed", "no such image", "Nothing is pulled");
            assertThatThrownBy(() -> engines.save("--help")).hasMessage("there is no such file");
        }
    }

    private void assertRefused(byte[] archive, String cause) throws IOException {
        Path file = Files.write(Files.createTempFile(folder, "bad", ".tar"), archive);
        assertThatThrownBy(() -> store.read(file))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }
}

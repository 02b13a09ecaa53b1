package io.github.flinkpackaging.read.archive.oci;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Reads each image once, into one temporary folder. That is removed on closing, or else when the JVM ends. */
public final class ImageStore implements AutoCloseable {
    private static final Pattern NAME = Pattern.compile("\\w[\\w./:@-]*");
    private static final Pattern FILE_NAME = Pattern.compile(".*\\.(?:tar|tgz|gz|oci)|target/.*|.*[Dd]ockerfile.*");
    private static final int MINUTES_TO_SAVE = 15;

    private final List<String> engines;
    private final Map<String, SavedImage> images = new HashMap<>();
    private final Thread remover = new Thread(this::removeFolder);
    private volatile @Nullable Path folder;

    public ImageStore() {
        this(List.of("docker", "podman"));
    }

    /** @param engines the programs that are asked, in order, to save an image */
    ImageStore(List<String> engines) {
        this.engines = engines;
    }

    public synchronized SavedImage read(Path archive) throws IOException {
        SavedImage image = images.get(archive.toString());
        if (image == null) {
            image = new ImageUnpacker(archive, newFolder()).unpack();
            images.put(archive.toString(), image);
        }
        return image;
    }

    /** Has the local engine write the image of a name. That pulls nothing, and starts no container. */
    public synchronized SavedImage save(String name) throws IOException {
        if (!NAME.matcher(name).matches() || FILE_NAME.matcher(name).matches()) {
            throw new IOException("there is no such file");
        }
        SavedImage image = images.get(name);
        if (image == null) {
            Path own = newFolder();
            Path archive = saveWithAnyEngine(name, own);
            image = new ImageUnpacker(archive, own).unpack();
            Files.delete(archive);
            images.put(name, image);
        }
        return image;
    }

    private Path saveWithAnyEngine(String name, Path own) throws IOException {
        Path archive = own.resolve("saved.tar");
        Path log = own.resolve("saved.log");
        List<String> answers = new ArrayList<>();
        for (String engine : engines) {
            Process process;
            try {
                process = new ProcessBuilder(engine, "save", "-o", archive.toString(), name)
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start();
            } catch (IOException notInstalled) {
                answers.add(engine + " is not installed");
                continue;
            }
            if (succeeds(process)) {
                return archive;
            }
            answers.add(engine + " save says: "
                    + new String(Files.readAllBytes(log), UTF_8)
                            .lines()
                            .findFirst()
                            .orElse("nothing"));
            Files.deleteIfExists(archive);
        }
        throw new IOException(
                "it is no file, and " + String.join("; ", answers) + ". Nothing is pulled, so build or pull it first");
    }

    private static boolean succeeds(Process process) throws IOException {
        try {
            return process.waitFor(MINUTES_TO_SAVE, TimeUnit.MINUTES) && process.exitValue() == 0;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IOException("saving it was interrupted", interrupted);
        } finally {
            process.destroy();
        }
    }

    private Path newFolder() throws IOException {
        if (folder == null) {
            folder = Files.createTempDirectory("flink-packaging-images");
            Runtime.getRuntime().addShutdownHook(remover);
        }
        return Files.createTempDirectory(folder, "image");
    }

    @Override
    public synchronized void close() {
        if (folder != null) {
            removeFolder();
            Runtime.getRuntime().removeShutdownHook(remover);
            folder = null;
            images.clear();
        }
    }

    /** An image may still be unpacked into it. Under another name, the folder gets no more files. */
    private void removeFolder() {
        Path current = folder;
        if (current != null) {
            File moved = new File(current + "-removed");
            FileUtils.deleteQuietly(current.toFile().renameTo(moved) ? moved : current.toFile());
        }
    }
}

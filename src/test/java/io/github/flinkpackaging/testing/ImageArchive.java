package io.github.flinkpackaging.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;

/** Writes an image as docker save or an OCI tool does. */
public final class ImageArchive {
    public final Map<String, Object> config = new HashMap<>(Map.of(
            "Env",
            List.of("FLINK_HOME=/opt/flink", "JAVA_HOME=/opt/java"),
            "Entrypoint",
            List.of("/docker-entrypoint.sh")));
    private final List<Map<TarArchiveEntry, byte[]>> layers = new ArrayList<>();

    public ImageArchive() {
        layer().file("etc/passwd", "root:x:0:0::/root:/bin/sh\nflink:x:9999:9999::/opt/flink:/bin/sh\n")
                .file("opt/java/release", "JAVA_VERSION=\"17.0.2\"")
                .file("docker-entrypoint.sh", "exec gosu flink \"$@\"")
                .file("opt/flink/conf/config.yaml", "a: b");
    }

    public ImageArchive layer() {
        layers.add(new LinkedHashMap<>());
        return this;
    }

    public ImageArchive file(String path, String text) {
        return file(path, text.getBytes(UTF_8), 0644, 0);
    }

    public ImageArchive file(String path, byte[] content, int mode, int owner) {
        TarArchiveEntry entry = new TarArchiveEntry(path, true);
        entry.setMode(mode);
        entry.setUserId(owner);
        return add(entry, content);
    }

    /** Copies the files of a folder. */
    public ImageArchive folder(String path, Path source) throws IOException {
        try (Stream<Path> files = Files.list(source)) {
            for (Path file : files.toList()) {
                file(path + "/" + file.getFileName(), Files.readAllBytes(file), 0644, 0);
            }
        }
        return this;
    }

    public ImageArchive link(String path, String target, boolean isHard) {
        TarArchiveEntry entry = new TarArchiveEntry(path, isHard ? TarConstants.LF_LINK : TarConstants.LF_SYMLINK);
        entry.setLinkName(target);
        return add(entry, new byte[0]);
    }

    public Path saveAsDocker(Path file) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int i = 0; i < layers.size(); i++) {
            files.put(i + "/layer.tar", tar(layers.get(i)));
        }
        files.put(
                "manifest.json", json(List.of(Map.of("Config", "config.json", "Layers", List.copyOf(files.keySet())))));
        files.put("config.json", json(Map.of("config", config)));
        return Jars.write(file, tarOf(files));
    }

    /** The files of an OCI layout with compressed layers, under an index that also lists an absent platform and an attestation. */
    public Map<String, byte[]> asOci() throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        List<Object> descriptors = new ArrayList<>();
        for (Map<TarArchiveEntry, byte[]> layer : layers) {
            descriptors.add(Map.of("digest", blob(gzip(tar(layer)), files)));
        }
        String manifest = blob(
                json(Map.of(
                        "config",
                        Map.of("digest", blob(json(Map.of("config", config)), files)),
                        "layers",
                        descriptors)),
                files);
        String platforms = blob(
                json(Map.of(
                        "manifests",
                        List.of(
                                Map.of(
                                        "digest",
                                        blob(json(Map.of()), files),
                                        "platform",
                                        Map.of("os", "unknown", "architecture", "unknown")),
                                Map.of(
                                        "digest",
                                        "sha256:absent",
                                        "platform",
                                        Map.of("os", "linux", "architecture", "amd64")),
                                Map.of(
                                        "digest",
                                        manifest,
                                        "platform",
                                        Map.of("os", "linux", "architecture", "arm64"))))),
                files);
        files.put("index.json", json(Map.of("manifests", List.of(Map.of("digest", platforms)))));
        return files;
    }

    public static byte[] tarOf(Map<String, byte[]> files) throws IOException {
        Map<TarArchiveEntry, byte[]> entries = new LinkedHashMap<>();
        files.forEach((name, content) -> entries.put(new TarArchiveEntry(name), content));
        return tar(entries);
    }

    public static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    private ImageArchive add(TarArchiveEntry entry, byte[] content) {
        layers.get(layers.size() - 1).put(entry, content);
        return this;
    }

    private static String blob(byte[] content, Map<String, byte[]> files) {
        String number = String.valueOf(files.size());
        files.put("blobs/sha256/" + number, content);
        return "sha256:" + number;
    }

    private static byte[] json(Object value) {
        return new Gson().toJson(value).getBytes(UTF_8);
    }

    private static byte[] tar(Map<TarArchiveEntry, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(bytes)) {
            out.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (Map.Entry<TarArchiveEntry, byte[]> entry : entries.entrySet()) {
                entry.getKey().setSize(entry.getValue().length);
                out.putArchiveEntry(entry.getKey());
                out.write(entry.getValue());
                out.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }
}

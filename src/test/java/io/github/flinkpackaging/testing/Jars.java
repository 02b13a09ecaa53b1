package io.github.flinkpackaging.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Writes and reads jars. */
public final class Jars {
    private Jars() {}

    public static Path write(Path file, Map<String, byte[]> entries) {
        return write(file, bytes(entries));
    }

    public static Path write(Path file, byte[] content) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, content);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static byte[] bytes(Map<String, byte[]> entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                ZipEntry header = new ZipEntry(entry.getKey());
                header.setTime(1_700_000_000_000L);
                zip.putNextEntry(header);
                zip.write(entry.getValue());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    public static String text(Path jar, String entry) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return new String(zip.getInputStream(zip.getEntry(entry)).readAllBytes(), UTF_8);
        }
    }

    /** The JDK refuses a second entry of a name, so each is written under a stand-in of the same length and renamed. */
    static byte[] bytes(Map<String, byte[]> entries, Map<String, byte[]> duplicates) {
        Map<String, byte[]> all = new LinkedHashMap<>(entries);
        duplicates.forEach((name, content) -> all.put("~" + name.substring(1), content));
        String jar = new String(bytes(all), ISO_8859_1);
        for (String name : duplicates.keySet()) {
            jar = jar.replace("~" + name.substring(1), name);
        }
        return jar.getBytes(ISO_8859_1);
    }
}

package io.github.flinkpackaging.read.services;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text file of settings or names, such as reference.conf, read just far enough to tell what another copy lacks. */
public final class SettingsFile {
    private static final Pattern KEY = Pattern.compile("(?:\\\\.|[^\\\\=:{])*+");

    private final String text;
    private final Set<String> lines = new LinkedHashSet<>();

    public SettingsFile(byte[] content) {
        // Keeps every byte, whatever the encoding, except a byte order mark, which may not stand inside a file.
        text = new String(content, ISO_8859_1).replaceFirst("^\u00EF\u00BB\u00BF", "");
        text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.startsWith("//"))
                .forEach(lines::add);
    }

    /** The copies one after the other. Of two values for a key, the later counts. */
    public static byte[] join(List<SettingsFile> copies) {
        StringBuilder joined = new StringBuilder();
        for (SettingsFile copy : copies) {
            joined.append(copy.text).append(copy.text.isEmpty() || copy.text.endsWith("\n") ? "" : "\n");
        }
        return joined.toString().getBytes(ISO_8859_1);
    }

    /** Whether it has every line of the other, apart from comments. */
    public boolean includes(SettingsFile other) {
        return lines.containsAll(other.lines);
    }

    /** A file with braces around all of it cannot stand beside another. */
    public boolean canBeJoined() {
        return lines.isEmpty() || !lines.iterator().next().startsWith("{");
    }

    /** The parts of its keys, whether they are nested or joined with dots. */
    public Set<String> keyParts() {
        Set<String> parts = new HashSet<>();
        for (String line : lines) {
            for (String setting : line.split("[{,]", -1)) {
                Matcher key = KEY.matcher(setting);
                key.lookingAt();
                Collections.addAll(parts, key.group().split("[.\"+}\\s]+", -1));
            }
        }
        parts.remove("");
        return parts;
    }
}

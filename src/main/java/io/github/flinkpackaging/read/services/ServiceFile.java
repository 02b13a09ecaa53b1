package io.github.flinkpackaging.read.services;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file in META-INF/services, read as {@code java.util.ServiceLoader} reads it. */
public final class ServiceFile {
    public static final ServiceFile EMPTY = parse(new byte[0]);

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** The distinct names, in order. In a rejected file, those that its author evidently meant. */
    public final List<String> providers;

    /** The first line that ServiceLoader rejects. */
    public final @Nullable Rejection rejection;

    private final String text;

    private ServiceFile(String text, Collection<String> providers, @Nullable Rejection rejection) {
        this.text = text;
        this.providers = List.copyOf(providers);
        this.rejection = rejection;
    }

    public static ServiceFile parse(byte[] content) {
        String text = new String(content, UTF_8);
        Set<String> providers = new LinkedHashSet<>();
        Rejection rejection = null;
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            number++;
            int comment = line.indexOf('#');
            String name = (comment < 0 ? line : line.substring(0, comment)).trim();
            if (isClassName(name)) {
                providers.add(name);
            } else if (!name.isEmpty()) {
                rejection = rejection == null ? new Rejection(number, name) : rejection;
                providers.addAll(namesMeantBy(name));
            }
        }
        return new ServiceFile(text, providers, rejection);
    }

    /** Whether the name stands in the file, though perhaps only in a comment. */
    public boolean mentions(String provider) {
        return text.contains(provider);
    }

    /** The content of a file that lists these providers. */
    public static byte[] listing(Collection<String> providers) {
        StringBuilder content = new StringBuilder();
        for (String provider : providers) {
            content.append(provider).append('\n');
        }
        return content.toString().getBytes(UTF_8);
    }

    public static boolean isClassName(String name) {
        if (name.isEmpty() || !Character.isJavaIdentifierStart(name.codePointAt(0))) {
            return false;
        }
        int index = 0;
        while (index < name.length()) {
            int character = name.codePointAt(index);
            if (character != '.' && !Character.isJavaIdentifierPart(character)) {
                return false;
            }
            index += Character.charCount(character);
        }
        return true;
    }

    private static List<String> namesMeantBy(String line) {
        List<String> names = new ArrayList<>();
        String code = line.replaceFirst("//.*", "").replace('/', '.').replace("\0", "");
        for (String word : code.split("[\\s,;\"'\\u00A0\\uFEFF\\uFFFD]+", -1)) {
            if (isClassName(word) && word.contains(".")) {
                names.add(word);
            }
        }
        return names;
    }

    /** A line that makes ServiceLoader throw. */
    public static final class Rejection {
        public final int line;
        public final String text;

        private Rejection(int line, String text) {
            this.line = line;
            this.text = text;
        }

        /** The start of ServiceLoader's own message. */
        public String error() {
            return hasBlank() ? "Illegal configuration-file syntax" : "Illegal provider-class name";
        }

        public String cause() {
            if (text.charAt(0) == BYTE_ORDER_MARK) {
                return "starts with a byte order mark";
            }
            if (text.indexOf('\0') >= 0 || text.charAt(0) == '\uFFFD') {
                return "is not UTF-8 (UTF-16, perhaps)";
            }
            if (text.contains("//") || text.startsWith("/*")) {
                return "has a Java comment, where only # starts one";
            }
            if (text.indexOf('\u00A0') >= 0) {
                return "has a non-breaking space";
            }
            if (hasBlank() || text.contains(",")) {
                return "has more than one name or word";
            }
            return text.contains("/") ? "has slashes in place of dots" : "is no class name";
        }

        private boolean hasBlank() {
            return text.indexOf(' ') >= 0 || text.indexOf('\t') >= 0;
        }
    }
}

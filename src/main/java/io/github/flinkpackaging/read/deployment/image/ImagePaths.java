package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import org.codehaus.plexus.util.SelectorUtils;
import org.jspecify.annotations.Nullable;

/** Paths inside a container, which are Unix paths whatever machine reads them. The root is the empty path. */
public final class ImagePaths {
    private static final Pattern WITH_SUFFIX = Pattern.compile(".*\\.[A-Za-z][A-Za-z\\d]*");

    private ImagePaths() {}

    public static String resolve(String folder, String path) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : (path.startsWith("/") ? path : folder + "/" + path).split("/", -1)) {
            if (name.equals("..")) {
                names.pollLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return names.isEmpty() ? "" : "/" + String.join("/", names);
    }

    public static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    /** Whether a path is a folder or lies below it. */
    public static boolean isWithin(String path, String folder) {
        return path.startsWith(folder) && (path.length() == folder.length() || path.charAt(folder.length()) == '/');
    }

    /** Whether a name stands for one file, and is neither a glob nor partly unknown. */
    public static boolean isExact(String name) {
        return VariableExpansion.isKnown(name)
                && !name.contains("*")
                && !name.contains("?")
                && !name.contains("{")
                && !name.contains("[");
    }

    /** Whether it is known which files a glob fits. */
    static boolean isDefinite(String glob) {
        return VariableExpansion.isKnown(glob) && !glob.contains("[") && !glob.contains("{");
    }

    /** The longest start of a path that is exact. */
    static String exactStart(String path) {
        String start = path;
        while (!isExact(start)) {
            start = parent(start);
        }
        return start;
    }

    public static boolean mayBeJar(String path) {
        return path.endsWith(".jar") || path.endsWith("*") || path.endsWith("}") || path.endsWith(")");
    }

    public static boolean looksLikeFile(String path) {
        return WITH_SUFFIX.matcher(name(path)).matches();
    }

    /** Whether a name fits a glob. What is not known of the glob fits anything. */
    public static boolean matches(String glob, String name) {
        return glob.equals(name)
                || (!isExact(glob)
                        && SelectorUtils.match(VariableExpansion.asGlob(glob).replaceAll("\\[[^]]*]", "?"), name));
    }

    /** The path in a URI such as {@code local:///opt/job.jar}; absent where the file is not in the container. */
    public static @Nullable String ofUri(String uri) {
        if (uri.startsWith("local:") || uri.startsWith("file:")) {
            return resolve("", uri.substring(uri.indexOf(':') + 1));
        }
        return uri.contains("://") ? null : uri;
    }
}

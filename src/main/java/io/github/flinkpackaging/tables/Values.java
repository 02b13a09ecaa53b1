package io.github.flinkpackaging.tables;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.services.ServiceFile;
import io.github.flinkpackaging.snapshot.Demands;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the classes and file systems that the value of an option names. */
final class Values {
    private static final Pattern SCHEME = Pattern.compile("([a-z][a-z0-9]{1,9})://");

    private Values() {}

    static void addPath(String path, Place place, Demands.Builder demands) {
        Matcher scheme = SCHEME.matcher(path);
        if (scheme.lookingAt()) {
            demands.pathSchemes.add(new Stated<>(scheme.group(1), place));
        }
    }

    /** A value may be a class name, a list of them, or a JAAS line that starts with one. */
    static void addClasses(String key, String value, Place place, Demands.Builder demands) {
        for (String word : value.strip().split("\\s", 2)[0].split(",", -1)) {
            if (word.indexOf('.') > 0
                    && ServiceFile.isClassName(word)
                    && !word.endsWith(".")
                    && Character.isUpperCase(Names.simple(word).charAt(0))) {
                demands.namedClasses.add(new Demands.NamedClass(word, key, place, true));
            }
        }
    }
}

package io.github.flinkpackaging.snapshot;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.services.ServiceFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the job's texts ask for: factories, classes by name, and file systems. */
public final class Demands {
    private static final Pattern SCHEME = Pattern.compile("([a-z][a-z0-9]{1,9})://");

    public final List<Use> uses = new ArrayList<>();
    public final List<Stated<String>> pathSchemes = new ArrayList<>();
    public final List<Driver> drivers = new ArrayList<>();

    /** The classes of the functions that SQL registers. */
    public final Set<String> functions = new LinkedHashSet<>();

    /** Classes that are handed to a connector's client library by name. */
    public final List<Stated<String>> namedClasses = new ArrayList<>();

    public void addPath(String path, Place place) {
        Matcher scheme = SCHEME.matcher(path);
        if (scheme.lookingAt()) {
            pathSchemes.add(new Stated<>(scheme.group(1), place));
        }
    }

    /** A value may be a class name, a list of them, or a JAAS line that starts with one. */
    public void addClassesIn(String value, Place place) {
        for (String word : value.strip().split("\\s", 2)[0].split(",", -1)) {
            if (word.indexOf('.') > 0
                    && ServiceFile.isClassName(word)
                    && !word.endsWith(".")
                    && Character.isUpperCase(Names.simple(word).charAt(0))) {
                namedClasses.add(new Stated<>(word, place));
            }
        }
    }

    /** A JDBC driver, which the connector loads by name. */
    public static final class Driver {
        /** Any of them will do. */
        public final List<String> classes;

        public final @Nullable String artifact;
        public final Place place;

        public Driver(List<String> classes, @Nullable String artifact, Place place) {
            this.classes = classes;
            this.artifact = artifact;
            this.place = place;
        }
    }
}

package io.github.flinkpackaging.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.PomDependency;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An artifact that a test makes up. */
public final class Lib {
    public final Coordinates coordinates;
    public final Map<String, byte[]> entries = new LinkedHashMap<>();

    final List<PomDependency> requirements = new ArrayList<>();
    private final Path folder;

    Lib(Path folder, String coordinates) {
        String[] parts = coordinates.split(":", -1);
        this.folder = folder;
        this.coordinates = new Coordinates(parts[0], parts[1], parts[2]);
    }

    /** Adds classes, compiled against Flink and the given artifacts. */
    public Lib classes(List<Lib> against, String... sources) {
        return classes(11, against, List.of(sources));
    }

    public Lib classes(String... sources) {
        return classes(List.of(), sources);
    }

    public Lib classes(int release, List<Lib> against, List<String> sources) {
        List<Path> classPath = new ArrayList<>(against.stream().map(Lib::jar).toList());
        classPath.addAll(Flink.JARS);
        entries.putAll(Javac.compile(release, classPath, sources));
        return this;
    }

    /** Has its pom declare a dependency. */
    public Lib needs(Lib other) {
        requirements.add(new PomDependency(other.coordinates, false, false, List.of()));
        return this;
    }

    /** Has its pom declare an optional dependency. */
    public Lib mayUse(Lib other) {
        requirements.add(new PomDependency(other.coordinates, false, true, List.of()));
        return this;
    }

    /** Has its pom declare a provided dependency. */
    public Lib expects(Lib other) {
        requirements.add(new PomDependency(other.coordinates, true, false, List.of()));
        return this;
    }

    public Lib file(String name, String text) {
        entries.put(name, text.getBytes(UTF_8));
        return this;
    }

    /** Adds a registered factory. */
    public Lib factory(String className, String identifier) {
        return classes(Flink.factory(className, identifier, "")).file(Flink.FACTORIES, className + "\n");
    }

    public String fileName() {
        return coordinates.artifact + "-" + coordinates.version + ".jar";
    }

    /** Writes the artifact as it is now. The compiler caches jars by path, so each state gets a folder. */
    public Path jar() {
        byte[] content = Jars.bytes(entries);
        return Jars.write(
                folder.resolve(Integer.toHexString(Arrays.hashCode(content))).resolve(fileName()), content);
    }
}

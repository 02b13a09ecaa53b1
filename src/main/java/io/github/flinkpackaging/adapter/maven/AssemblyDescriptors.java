package io.github.flinkpackaging.adapter.maven;

import static java.util.Objects.requireNonNull;

import eu.maveniverse.domtrip.Document;
import eu.maveniverse.domtrip.DomTripException;
import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.model.InvalidInputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Tells which of the assembly plugin's descriptors build a jar, rather than a distribution. */
final class AssemblyDescriptors {
    private static final String FAT_JAR = "jar-with-dependencies";

    private final PluginConfiguration plugin;
    private final Path folder;
    private final MavenExpressions expressions;

    AssemblyDescriptors(PluginConfiguration plugin, Path folder, MavenExpressions expressions) {
        this.plugin = plugin;
        this.folder = folder;
        this.expressions = expressions;
    }

    static boolean hasOwnDescriptors(PluginConfiguration plugin) {
        return Stream.of("descriptor", "descriptors", "descriptorSourceDirectory", "inlineDescriptors")
                .anyMatch(plugin::holds);
    }

    List<String> jarIds() {
        List<String> ids = new ArrayList<>();
        if (plugin.list("descriptorRefs").contains(FAT_JAR) && buildsJar(List.of("jar"))) {
            ids.add(FAT_JAR);
        }
        for (PluginConfiguration inline : plugin.child("inlineDescriptors").children()) {
            addIfFatJar(inline, folder, ids);
        }
        for (Path file : descriptorFiles()) {
            addIfFatJar(read(file), requireNonNull(file.getParent()), ids);
        }
        return ids;
    }

    private List<Path> descriptorFiles() {
        List<Path> files = new ArrayList<>();
        for (String parameter : List.of("descriptors", "descriptor")) {
            for (String descriptor : plugin.list(parameter)) {
                files.add(folder.resolve(expressions.evaluate(descriptor)));
            }
        }
        for (String directory : plugin.list("descriptorSourceDirectory")) {
            File[] listed = folder.resolve(directory).toFile().listFiles((parent, name) -> name.endsWith(".xml"));
            if (listed != null) {
                Arrays.stream(listed).sorted().map(File::toPath).forEach(files::add);
            }
        }
        return files;
    }

    private void addIfFatJar(PluginConfiguration descriptor, Path home, List<String> ids) {
        if (buildsJar(descriptor.list("formats")) && takesDependencies(descriptor, home)) {
            ids.add(descriptor.text("id", ""));
        }
    }

    /** The plugin's own formats overrule the descriptor's. */
    private boolean buildsJar(List<String> descriptorFormats) {
        List<String> own = plugin.list("formats");
        List<String> formats = own.isEmpty() ? descriptorFormats : own;
        return formats.stream().map(expressions::evaluate).anyMatch("jar"::equals);
    }

    /** A component's path starts at its descriptor's folder, or else at the module. */
    private boolean takesDependencies(PluginConfiguration descriptor, Path home) {
        for (String component : descriptor.list("componentDescriptors")) {
            String path = expressions.evaluate(component);
            Path file = Files.isRegularFile(home.resolve(path)) ? home.resolve(path) : folder.resolve(path);
            if (read(file).holds("dependencySet")) {
                return true;
            }
        }
        return descriptor.holds("dependencySet");
    }

    /** A file that does not exist is empty: the assembly plugin may have it on its class path. */
    private static PluginConfiguration read(Path descriptor) {
        if (!Files.isRegularFile(descriptor)) {
            return new PluginConfiguration(null);
        }
        try {
            return new PluginConfiguration(copy(Document.of(descriptor).root()));
        } catch (DomTripException malformed) {
            // Its message quotes the text.
            throw new InvalidInputException("The assembly descriptor " + descriptor + " is not valid XML at character "
                    + malformed.position() + ". Set the jar parameter.");
        }
    }

    /** A descriptor may also stand inside the plugin's configuration, so both take that form. */
    private static Xpp3Dom copy(Element element) {
        Xpp3Dom copy = new Xpp3Dom(element.name());
        element.childElements().forEach(child -> copy.addChild(copy(child)));
        if (copy.getChildCount() == 0) {
            copy.setValue(element.textContent());
        }
        return copy;
    }
}

package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.codehaus.plexus.util.SelectorUtils;
import org.jspecify.annotations.Nullable;

/** The repository's files as a build or a mount sees them. */
public final class BuildContext {
    private static final String OUTPUT = "target";

    private final Checkout checkout;
    private final Path root;

    /** The lines of .dockerignore. */
    private final List<Located<String>> ignored;

    private final boolean hasBuildOutput;

    private BuildContext(Checkout checkout, Path root, List<Located<String>> ignored, boolean hasBuildOutput) {
        this.checkout = checkout;
        this.root = root;
        this.ignored = ignored;
        this.hasBuildOutput = hasBuildOutput;
    }

    /** For a mount, which ignores nothing. */
    public static BuildContext whole(Path root, Checkout checkout) {
        return new BuildContext(checkout, root, List.of(), false);
    }

    static BuildContext of(Path dockerfile, Path root, Checkout checkout) {
        Path own = dockerfile.resolveSibling(dockerfile.getFileName() + ".dockerignore");
        Path file = Files.exists(own) ? own : root.resolve(".dockerignore");
        String[] lines = Objects.requireNonNullElse(Checkout.textOf(file), "").split("\n", -1);
        List<Located<String>> ignored = new ArrayList<>();
        for (int i = 0; i < lines.length; i++) {
            if (!lines[i].isBlank() && !lines[i].startsWith("#")) {
                ignored.add(new Located<>(
                        lines[i].strip(), checkout.locationOf(file).atLine(i + 1)));
            }
        }
        return new BuildContext(checkout, root, ignored, false);
    }

    BuildContext withBuildOutput() {
        return new BuildContext(checkout, root, ignored, true);
    }

    Map<String, ImageFile> list(Path folder, SourceLocation location) {
        Map<String, ImageFile> children = new LinkedHashMap<>();
        for (String name : Checkout.namesIn(folder)) {
            Path file = Checkout.resolve(folder, name);
            if (file != null) {
                ImageFile child = ImageFile.local(file, this, location);
                children.put(name, child.isFolder() ? child : child.doubted(patternThatIgnores(file)));
            }
        }
        if (checkout.isUnbuilt(folder)) {
            children.put(OUTPUT, ImageFile.folder(location));
            children.put(OUTPUT + "/*", ImageFile.unknown(location));
        }
        return children;
    }

    /** The last pattern that fits the file or one of its folders decides. */
    private @Nullable Located<String> patternThatIgnores(Path file) {
        if (ignored.isEmpty()) {
            return null;
        }
        String path = "/" + Names.slashed(root.relativize(file));
        if (hasBuildOutput && (path.contains("/target/") || path.contains("/build/"))) {
            return null;
        }
        Located<String> step = null;
        for (Located<String> line : ignored) {
            boolean isException = line.value.startsWith("!");
            String glob = ImagePaths.resolve(
                    "", line.value.substring(isException ? 1 : 0).strip());
            if (SelectorUtils.matchPath(glob.replaceAll("\\[[^]]*]", "?") + "/**", path, "/", true)) {
                step = isException ? null : new Located<>("this pattern of .dockerignore", line.location);
            }
        }
        return step;
    }
}

package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.read.deployment.image.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists the files that may describe a module's deployment: in it, and above it as far as the repository goes. */
final class DeploymentFileSearch {
    private static final int MOST_NAMES = 20_000;
    private static final long MOST_BYTES = 64 << 20;

    /** A larger file in another format than YAML is data. */
    private static final long LARGEST_LOOKALIKE = 256 << 10;

    private static final int HIGHEST_ANCESTOR = 8;
    private static final Set<String> SKIPPED =
            Set.of("target", "out", "node_modules", "venv", "__pycache__", "site-packages", "vendor");
    private static final Set<String> HIDDEN_ONES = Set.of(".ci", ".docker", ".deploy", ".helm", ".k8s", ".kubernetes");
    private static final List<String> SOURCES =
            List.of("src/test", "src/it", "src/main/java", "src/main/scala", "src/main/kotlin");

    /** Nearest first. */
    final List<Path> files = new ArrayList<>();

    final List<Path> otherModules = new ArrayList<>();

    /** The folder at which the limit was reached, if it was. */
    @Nullable
    Path stoppedAt;

    /** The highest folder of the repository. */
    final Path top;

    private int names;
    private long bytes;

    DeploymentFileSearch(Path module) {
        top = topOf(module);
        Path searched = module;
        search(module, module);
        while (!searched.equals(top)) {
            search(Checkout.folderOf(searched), searched);
            searched = Checkout.folderOf(searched);
        }
    }

    /** The root of the checkout or, in sources without one, the highest folder of the build. */
    private static Path topOf(Path module) {
        Path top = module;
        Path folder = module;
        for (int up = 0; up <= HIGHEST_ANCESTOR && folder != null; up++) {
            if (Checkout.isRoot(folder)) {
                return folder;
            }
            if (folder.endsWith("target") && Checkout.isModule(Checkout.folderOf(folder))) {
                // What another build has generated or unpacked is no part of its repository.
                return top;
            }
            if (Checkout.isModule(folder) || (up == 1 && holdsDeploymentFile(folder))) {
                top = folder;
            }
            folder = folder.getParent();
        }
        return top;
    }

    /** Sources of several languages often have no build file at their top, but one of these. */
    private static boolean holdsDeploymentFile(Path folder) {
        return Files.exists(folder.resolve("Dockerfile")) || ComposeFile.baseIn(folder) != null;
    }

    private void search(Path root, Path searched) {
        List<Path> level = List.of(root);
        while (!level.isEmpty()) {
            List<Path> next = new ArrayList<>();
            for (Path folder : level) {
                if (stoppedAt != null) {
                    return;
                }
                list(folder, next);
            }
            next.remove(searched);
            level = new ArrayList<>();
            for (Path folder : next) {
                (isOtherProject(folder) ? otherModules : level).add(folder);
            }
        }
    }

    /** A module with no code of its own lists other modules, or is there to deploy them. */
    private static boolean isOtherProject(Path folder) {
        boolean hasCode = SOURCES.stream()
                .anyMatch(sources -> sources.startsWith("src/main") && Files.exists(folder.resolve(sources)));
        return hasCode
                || Checkout.isRoot(folder)
                || Files.isDirectory(folder.resolve("target/classes"))
                || (Checkout.isModule(folder) && !Files.exists(folder.resolve("pom.xml")));
    }

    private void list(Path folder, List<Path> folders) {
        for (String name : Checkout.namesIn(folder)) {
            if (++names > MOST_NAMES || bytes > MOST_BYTES) {
                stoppedAt = folder;
                return;
            }
            Path entry = name.startsWith(".") && !HIDDEN_ONES.contains(name) ? null : Checkout.resolve(folder, name);
            if (entry == null) {
                continue;
            }
            if (entry.toFile().isDirectory()) {
                if (!isGenerated(name, folder) && !isSource(entry) && !Files.isSymbolicLink(entry)) {
                    folders.add(entry);
                }
            } else if (DeploymentReader.isDeploymentFile(name)
                    || (UnreadFiles.isOtherFormat(name) && entry.toFile().length() < LARGEST_LOOKALIKE)) {
                files.add(entry);
                bytes += entry.toFile().length();
            }
        }
    }

    /** Only Gradle writes to build/. Other projects keep their Dockerfiles there. */
    private static boolean isGenerated(String name, Path parent) {
        return SKIPPED.contains(name)
                || (name.equals("build")
                        && (Files.exists(parent.resolve("build.gradle"))
                                || Files.exists(parent.resolve("build.gradle.kts"))));
    }

    private static boolean isSource(Path folder) {
        for (String sources : SOURCES) {
            if (folder.endsWith(sources)) {
                return true;
            }
        }
        return false;
    }
}

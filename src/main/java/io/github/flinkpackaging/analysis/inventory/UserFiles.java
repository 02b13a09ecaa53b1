package io.github.flinkpackaging.analysis.inventory;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.ClassFolder;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.DeploymentReader;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds and reads the files that a parameter names: a file, a folder or a glob. */
public final class UserFiles {
    private UserFiles() {}

    /** The files that the patterns match; of a whole folder, those whose name is wanted. */
    public static SortedSet<Path> find(
            String parameter, List<String> patterns, Predicate<String> wantedInFolder, CheckSettings settings) {
        SortedSet<Path> found = new TreeSet<>();
        for (String pattern : patterns) {
            List<Path> matches = find(parameter, pattern, wantedInFolder, settings.baseFolder);
            if (matches.isEmpty()) {
                throw new InvalidInputException(
                        parameter + " names '" + pattern + "', which matches no file in " + settings.baseFolder + ".");
            }
            found.addAll(matches);
        }
        return found;
    }

    /** A deployed script as reports name it: by its file, or by the file that holds its text. */
    public static SourceLocation locationOf(DeployedFile script, CheckSettings settings) {
        return script.content.textLocation(settings.checkout()).atLine(0);
    }

    public static boolean matchesAny(String parameter, String pattern, Predicate<String> wantedInFolder, Path base) {
        return !find(parameter, pattern, wantedInFolder, base).isEmpty();
    }

    /** Whether a file in a folder that sqlFiles names is read. */
    public static boolean isScript(String name) {
        return ArchiveIndex.endsWithIgnoringCase(name, ".sql") || YamlNode.isYaml(name);
    }

    /** Whether a file in a folder that deploymentFiles names is read. */
    public static boolean isDeployment(String name) {
        return DeploymentReader.isDeploymentFile(name);
    }

    private static List<Path> find(String parameter, String pattern, Predicate<String> wantedInFolder, Path base) {
        try {
            return matches(pattern, wantedInFolder, base);
        } catch (IOException | IllegalArgumentException unreadable) {
            throw new InvalidInputException(parameter + " names '" + pattern + "', which cannot be read: "
                    + String.valueOf(unreadable.getMessage())
                            .lines()
                            .findFirst()
                            .orElse(""));
        }
    }

    public static String read(String parameter, Path file, CheckSettings settings) {
        try {
            SizeLimit.SCRIPT.check(Files.size(file));
            return decode(Files.readAllBytes(file));
        } catch (IOException unreadable) {
            throw new InvalidInputException(
                    parameter + ": " + settings.display(file) + " cannot be read: " + unreadable.getMessage());
        }
    }

    /** The text of a script in an image. One that a heredoc writes keeps its line numbers. */
    public static String read(DeployedFile script, CheckSettings settings) {
        ImageFile content = script.content;
        if (content.kind == ImageFile.Kind.TEXT) {
            return "\n".repeat(Math.max(0, content.location.line - 1)) + content.detail;
        }
        if (content.file == null || !Files.exists(content.file)) {
            throw new InvalidInputException("the script " + script.path + ", which is not in the repository");
        }
        return read("the deployment", content.file, settings);
    }

    /** Bytes that are not UTF-8 do no harm in a comment, but a file in UTF-16 would seem to say nothing. */
    public static String decode(byte[] content) throws IOException {
        String text = new String(content, UTF_8);
        if (text.indexOf('\0') >= 0) {
            throw new IOException("it is not UTF-8 text (UTF-16, perhaps); save it as UTF-8");
        }
        return text;
    }

    private static List<Path> matches(String pattern, Predicate<String> wantedInFolder, Path base) throws IOException {
        String glob = pattern.replace('\\', '/');
        // A file or a folder may have brackets in its name, and is taken by that name where it exists.
        int rootEnd = glob.length();
        Matcher special = Pattern.compile("[*?{\\[][^/]*").matcher(glob);
        while (rootEnd == glob.length() && special.find()) {
            Path literal = Checkout.resolve(base, glob.substring(0, special.end()));
            if (literal == null || !Files.exists(literal)) {
                rootEnd = glob.lastIndexOf('/', special.start()) + 1;
            }
        }
        boolean isGlob = rootEnd < glob.length();
        Path root = base.resolve(glob.substring(0, rootEnd)).normalize();
        if (!isGlob && !Files.isDirectory(root)) {
            return Files.exists(root) ? List.of(root) : List.of();
        }
        List<Path> matches = new ArrayList<>();
        // As in Maven, **/ also stands for no folder at all.
        String rest = glob.substring(rootEnd).replace("**/", "{**/,}");
        PathMatcher matcher = root.getFileSystem().getPathMatcher("glob:" + rest);
        for (Path file : ClassFolder.filesIn(root)) {
            if (isGlob
                    ? matcher.matches(root.relativize(file))
                    : wantedInFolder.test(String.valueOf(file.getFileName()))) {
                matches.add(file);
            }
        }
        return matches;
    }
}

package io.github.flinkpackaging.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.services.ServiceFile;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes everything that a check leaves behind. */
public final class ReportFolder {
    private static final String JSON = "report.json";
    private static final String SARIF = "report.sarif";
    private static final String JUNIT = "junit.xml";
    private static final String CODE_QUALITY = "gl-code-quality-report.json";
    private static final String MARKDOWN = "summary.md";

    private ReportFolder() {}

    public static void write(ModuleResult module, Path folder) throws IOException {
        writeDetails(module.results.get(0), folder);
        writeForCi(List.of(module), folder);
    }

    /** The reports of a whole build. */
    public static void writeSummary(List<ModuleResult> modules, Path folder) throws IOException {
        writeForCi(modules, Files.createDirectories(folder));
        try (Writer out = Files.newBufferedWriter(folder.resolve(MARKDOWN))) {
            MarkdownReport.write(modules, out);
        }
    }

    private static void writeForCi(List<ModuleResult> modules, Path folder) throws IOException {
        try (Writer out = Files.newBufferedWriter(folder.resolve(SARIF))) {
            SarifReport.write(modules, out);
        }
        try (Writer out = Files.newBufferedWriter(folder.resolve(JUNIT))) {
            JUnitReport.write(modules, out);
        }
        try (Writer out = Files.newBufferedWriter(folder.resolve(CODE_QUALITY))) {
            CodeQualityReport.write(modules, out);
        }
    }

    /** What belongs to one module also in a summary: report.json and the merged service files. */
    public static void writeDetails(CheckResult result, Path folder) throws IOException {
        try (Writer out =
                Files.newBufferedWriter(Files.createDirectories(folder).resolve(JSON))) {
            JsonReport.write(result, out);
        }
        deleteServiceFiles(folder.toFile());
        for (JarResult jarResult : result.jarResults) {
            String jar = jarResult.snapshot.subject.substring(jarResult.snapshot.subject.lastIndexOf('/') + 1);
            Path services = (jarResult == result.jarResults.get(0) ? folder : folder.resolve(jar))
                    .resolve(ArchiveIndex.SERVICES);
            for (Map.Entry<String, List<String>> file : jarResult.snapshot.services.merged.entrySet()) {
                // A class name has no separator, so it stays in the folder; only a hostile one is too long for a file.
                if (file.getKey().getBytes(UTF_8).length <= 255
                        && Printable.of(file.getKey()).equals(file.getKey())) {
                    Files.write(
                            Files.createDirectories(services).resolve(file.getKey()),
                            ServiceFile.listing(file.getValue()));
                }
            }
        }
    }

    /** Removes the reports of an earlier run. */
    public static void clear(Path folder) throws IOException {
        for (String name : List.of(JSON, SARIF, JUNIT, CODE_QUALITY, MARKDOWN)) {
            Files.deleteIfExists(folder.resolve(name));
        }
        deleteServiceFiles(folder.toFile());
    }

    private static void deleteServiceFiles(File folder) throws IOException {
        List<File> homes = new ArrayList<>(List.of(folder));
        homes.addAll(children(folder));
        for (File home : homes) {
            for (File stale : children(new File(home, ArchiveIndex.SERVICES))) {
                Files.delete(stale.toPath());
            }
        }
    }

    private static List<File> children(File folder) {
        File[] children = folder.listFiles();
        return children == null ? List.of() : List.of(children);
    }
}

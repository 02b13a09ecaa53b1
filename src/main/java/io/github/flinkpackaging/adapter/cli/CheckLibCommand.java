package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check-lib",
        description = "Checks the lib/ folders or the image of one cluster, or one connector or format jar.")
final class CheckLibCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "DIR",
            arity = "0..*",
            split = ",",
            description = "A lib/ folder, a Flink home, an image, or a connector's jar.")
    private List<String> paths = new ArrayList<>();

    @Mixin
    private ClusterOptions cluster;

    @Mixin
    private ReportOptions reportOptions;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        List<String> folders = new ArrayList<>(paths);
        String jar =
                paths.stream().filter(path -> path.endsWith(".jar")).findFirst().orElse(null);
        folders.remove(jar);
        if (cluster.clusterImage == null && folders.size() == 1 && isImage(folders.get(0))) {
            cluster.clusterImage = folders.remove(0);
        }
        CheckRequest request = CheckRequest.forLib(cluster.settings(folders), jar == null ? null : Path.of(jar));
        return reportOptions.print(
                reportOptions.check(request), command.commandLine().getOut());
    }

    /** An archive, an OCI folder, or a name with a tag. */
    private static boolean isImage(String given) {
        File file = new File(given);
        return file.exists()
                ? file.isFile() || new File(file, "index.json").exists()
                : given.matches(".*(?:\\w\\w:[\\w.-]+|\\.tar|\\.tar\\.gz|\\.tgz)");
    }
}

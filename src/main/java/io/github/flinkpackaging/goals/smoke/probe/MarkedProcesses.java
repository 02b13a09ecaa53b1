package io.github.flinkpackaging.goals.smoke.probe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Ends the processes that descend from the forked JVM, by a variable that they inherit. That also finds those which have
 * lost their parent and left its process group. It does nothing where there is no /proc.
 */
public final class MarkedProcesses {
    public static final String VARIABLE = "FLINK_PACKAGING_SMOKE";

    /** A process may start another while it is being ended. */
    private static final int MOST_ROUNDS = 20;

    private MarkedProcesses() {}

    public static void kill(String mark) {
        for (int round = 0; round < MOST_ROUNDS; round++) {
            List<ProcessHandle> marked = ProcessHandle.allProcesses()
                    .filter(process -> !process.equals(ProcessHandle.current()) && has(process, mark))
                    .collect(Collectors.toList());
            if (marked.isEmpty()) {
                return;
            }
            marked.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static boolean has(ProcessHandle process, String mark) {
        try {
            byte[] environment = Files.readAllBytes(Path.of("/proc", String.valueOf(process.pid()), "environ"));
            return new String(environment, ISO_8859_1).contains(VARIABLE + "=" + mark);
        } catch (IOException goneOrAnotherUsers) {
            return false;
        }
    }
}

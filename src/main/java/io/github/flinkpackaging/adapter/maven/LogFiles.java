package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.read.log.JobLog;
import io.github.flinkpackaging.read.log.LogReader;
import java.nio.file.Path;
import org.apache.maven.execution.MavenSession;

/** Reads the log that a parameter names. */
final class LogFiles {
    private LogFiles() {}

    /** A relative path starts where Maven was started, since a log belongs to no module. */
    static JobLog read(String file, MavenSession session) {
        return LogReader.read(Path.of(session.getExecutionRootDirectory()).resolve(file.strip()), file.strip());
    }
}

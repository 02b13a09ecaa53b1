package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.report.TextReport;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.List;
import org.apache.maven.plugin.logging.Log;

/** Prints a finding as one log entry, so that parallel builds do not interleave its lines. */
final class MavenConsole implements TextReport.Console {
    private final Log log;

    MavenConsole(Log log) {
        this.log = log;
    }

    @Override
    public void print(Severity severity, List<String> lines) {
        String text = String.join(System.lineSeparator(), lines);
        if (severity == Severity.ERROR) {
            log.error(text);
        } else if (severity == Severity.WARNING) {
            log.warn(text);
        } else {
            log.info(text);
        }
    }

    @Override
    public boolean isVerbose() {
        return log.isDebugEnabled();
    }

    @Override
    public void debug(String line) {
        log.debug(line);
    }

    @Override
    public String ignoreFor(Finding finding) {
        return "<ignores><ignore><rule>" + finding.rule.id() + "</rule><subject>" + Printable.inXml(finding.subject)
                + "</subject></ignore></ignores>";
    }
}

package io.github.flinkpackaging.report;

import com.google.gson.stream.JsonWriter;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Writes the errors and warnings as GitLab's Code Quality report. */
public final class CodeQualityReport {
    private CodeQualityReport() {}

    public static void write(List<ModuleResult> modules, Writer out) throws IOException {
        JsonWriter json = new JsonWriter(out);
        json.setIndent("  ");
        json.beginArray();
        for (FindingGroup group : FindingGroup.of(modules)) {
            if (group.finding.severity != Severity.INFO) {
                issue(json, group);
            }
        }
        json.endArray().flush();
        out.append('\n').flush();
    }

    private static void issue(JsonWriter json, FindingGroup group) throws IOException {
        Finding finding = group.finding;
        SourceLocation location = group.locations().get(0);
        json.beginObject().name("check_name").value(finding.rule.id());
        json.name("description").value(String.join("\n", group.lines()));
        json.name("fingerprint").value(group.fingerprint());
        json.name("severity").value(finding.severity == Severity.ERROR ? "critical" : "minor");
        json.name("location").beginObject().name("path").value(location.path);
        json.name("lines").beginObject().name("begin").value(location.line).endObject();
        json.endObject().endObject();
    }
}

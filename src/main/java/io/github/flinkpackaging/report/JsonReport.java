package io.github.flinkpackaging.report;

import com.google.gson.stream.JsonWriter;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.Ignore;
import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes report.json; docs/reports.md describes the format. */
public final class JsonReport {
    private static final int FORMAT_VERSION = 1;

    private JsonReport() {}

    public static void write(CheckResult result, Writer out) throws IOException {
        Snapshot first = result.jarResults.isEmpty() ? null : result.jarResults.get(0).snapshot;
        JsonWriter json = new JsonWriter(out);
        json.setIndent("  ");
        json.beginObject().name("formatVersion").value(FORMAT_VERSION);
        json.name("verdict").value(result.verdict().label());
        json.name("jar").value(first == null ? "" : first.subject);
        json.name("jars").beginArray();
        for (JarResult jarResult : result.jarResults) {
            json.value(jarResult.snapshot.subject);
        }
        json.endArray();
        json.name("flinkVersion")
                .value(first == null || first.cluster.flink == null ? "" : first.cluster.flink.toString());
        json.name("deploymentFiles").beginArray();
        for (String file : deploymentFiles(result)) {
            json.value(file);
        }
        json.endArray().name("findings").beginArray();
        for (JarResult jarResult : result.jarResults) {
            for (Finding finding : jarResult.findings) {
                finding(json, finding, jarResult.snapshot.subject).endObject();
            }
        }
        for (Finding remark : result.remarks) {
            finding(json, remark, "").endObject();
        }
        json.endArray().name("ignored").beginArray();
        for (JarResult jarResult : result.jarResults) {
            for (Map.Entry<Finding, Ignore> ignored : jarResult.ignored.entrySet()) {
                finding(json, ignored.getKey(), jarResult.snapshot.subject)
                        .name("reason")
                        .value(ignored.getValue().reason)
                        .endObject();
            }
        }
        json.endArray().name("accepted").beginArray();
        for (JarResult jarResult : result.jarResults) {
            for (Finding finding : jarResult.accepted) {
                finding(json, finding, jarResult.snapshot.subject).endObject();
            }
        }
        factories(json.endArray().name("factories"), result, false);
        factories(json.name("dialects"), result, true);
        json.endObject().flush();
        out.append('\n').flush();
    }

    private static Set<String> deploymentFiles(CheckResult result) {
        Set<String> files = new LinkedHashSet<>();
        for (JarResult jarResult : result.jarResults) {
            for (JarResult deployed : jarResult.byDeployment()) {
                for (SourceLocation file : deployed.snapshot.cluster.deployed.files) {
                    files.add(file.path);
                }
            }
        }
        return files;
    }

    /** Leaves the object open. */
    private static JsonWriter finding(JsonWriter json, Finding finding, String jar) throws IOException {
        json.beginObject().name("rule").value(finding.rule.id());
        json.name("severity").value(finding.severity.label());
        json.name("subject").value(finding.subject);
        json.name("id").value(finding.id);
        // Info is one line, which may be all that a reader of the message sees.
        String location = finding.severity == Severity.INFO && !finding.locations.isEmpty()
                ? Printable.of(finding.locations.get(0) + ": ")
                : "";
        json.name("message").value(location + String.join("\n", finding.message));
        json.name("fix").value(String.join("\n", finding.fix));
        json.name("jar").value(jar);
        json.name("symptoms").beginArray();
        for (Symptom symptom : finding.symptoms) {
            json.beginObject().name("kind").value(symptom.kind).name("name").value(symptom.name);
            if (symptom.location != null) {
                json.name("path").value(symptom.location.path).name("line").value(symptom.location.line);
            }
            json.endObject();
        }
        json.endArray().name("locations").beginArray();
        for (SourceLocation each : finding.locations) {
            json.beginObject()
                    .name("path")
                    .value(each.path)
                    .name("line")
                    .value(each.line)
                    .endObject();
        }
        return json.endArray();
    }

    private static void factories(JsonWriter json, CheckResult result, boolean dialects) throws IOException {
        json.beginArray();
        for (JarResult jarResult : result.jarResults) {
            for (FactoryClass factory : FactoryTable.discovered(jarResult.snapshot)) {
                if (factory.isDialect() == dialects) {
                    json.beginObject().name("identifier").value(FactoryTable.identifier(factory));
                    json.name("class").value(factory.className);
                    strings(json.name("kinds"), FactoryKind.labels(factory.kinds));
                    json.name("origin").value(FactoryTable.origin(factory));
                    strings(json.name("usedAt"), FactoryTable.usedAt(factory, jarResult.snapshot));
                    json.name("service").value(factory.service);
                    json.name("jar").value(jarResult.snapshot.subject).endObject();
                }
            }
        }
        json.endArray();
    }

    private static void strings(JsonWriter json, List<String> values) throws IOException {
        json.beginArray();
        for (String value : values) {
            json.value(value);
        }
        json.endArray();
    }
}

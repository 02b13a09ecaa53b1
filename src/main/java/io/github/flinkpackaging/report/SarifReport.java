package io.github.flinkpackaging.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.RuleId;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.model.Place;
import java.io.IOException;
import java.io.Writer;
import java.net.URLEncoder;
import java.util.List;

/** Writes SARIF 2.1.0. */
public final class SarifReport {
    private SarifReport() {}

    public static void write(Fleet fleet, Writer out) throws IOException {
        JsonWriter json = new JsonWriter(out);
        json.setIndent("  ");
        json.beginObject().name("$schema").value("https://json.schemastore.org/sarif-2.1.0.json");
        json.name("version").value("2.1.0").name("runs").beginArray().beginObject();
        tool(json.name("tool"));
        invocation(json.name("invocations").beginArray(), fleet);
        json.endArray().name("results").beginArray();
        for (Problem problem : fleet.problems) {
            result(json, problem);
        }
        json.endArray().endObject().endArray().endObject().flush();
        out.append('\n').flush();
    }

    private static void tool(JsonWriter json) throws IOException {
        json.beginObject().name("driver").beginObject().name("name").value("flink-packaging");
        json.name("rules").beginArray();
        for (RuleId rule : RuleId.values()) {
            json.beginObject().name("id").value(rule.id());
            text(json.name("shortDescription"), rule.description);
            text(json.name("fullDescription"), rule.description + " " + rule.remedy);
            text(json.name("help"), rule.description + " " + rule.remedy).endObject();
        }
        json.endArray().endObject().endObject();
    }

    /** Says which modules the results do not cover. */
    private static void invocation(JsonWriter json, Fleet fleet) throws IOException {
        boolean complete = true;
        json.beginObject().name("toolExecutionNotifications").beginArray();
        for (FleetModule module : fleet.modules) {
            if (module.obstacle != null) {
                complete = false;
                json.beginObject().name("level").value("error");
                message(json, module.name + " could not be checked. " + module.obstacle)
                        .endObject();
            }
        }
        json.endArray().name("executionSuccessful").value(complete).endObject();
    }

    private static void result(JsonWriter json, Problem problem) throws IOException {
        Finding finding = problem.finding;
        json.beginObject().name("ruleId").value(finding.rule.id());
        json.name("level").value(finding.severity == Severity.INFO ? "note" : finding.severity.label());
        message(json, String.join("\n", problem.lines()));
        List<Place> locations = problem.locations();
        location(json.name("locations").beginArray(), locations.get(0));
        json.endArray().name("relatedLocations").beginArray();
        for (Place related : locations.subList(1, locations.size())) {
            location(json, related);
        }
        // GitHub reads no fingerprint of another name.
        json.endArray().name("partialFingerprints").beginObject();
        json.name("primaryLocationLineHash").value(problem.fingerprint()).endObject();
        json.endObject();
    }

    private static void location(JsonWriter json, Place place) throws IOException {
        json.beginObject().name("physicalLocation").beginObject();
        json.name("artifactLocation")
                .beginObject()
                .name("uri")
                .value(uri(place.path))
                .endObject();
        json.name("region").beginObject().name("startLine").value(place.line).endObject();
        json.endObject().endObject();
    }

    private static String uri(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    /** Viewers take [text](target) for a link, and {0} for an argument. */
    private static JsonWriter message(JsonWriter json, String text) throws IOException {
        return text(
                json.name("message"),
                text.replace("[", "\\[").replace("]", "\\]").replace("{", "{{").replace("}", "}}"));
    }

    private static JsonWriter text(JsonWriter json, String text) throws IOException {
        return json.beginObject().name("text").value(text).endObject();
    }
}

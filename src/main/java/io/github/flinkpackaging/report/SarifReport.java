package io.github.flinkpackaging.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.stream.JsonWriter;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.TextDiff;
import io.github.flinkpackaging.model.build.BuildTool;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Advice;
import io.github.flinkpackaging.rules.fix.Fix;
import java.io.IOException;
import java.io.Writer;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes SARIF 2.1.0. */
public final class SarifReport {
    private SarifReport() {}

    public static void write(List<ModuleResult> modules, Writer out) throws IOException {
        JsonWriter json = new JsonWriter(out);
        json.setIndent("  ");
        json.beginObject().name("$schema").value("https://json.schemastore.org/sarif-2.1.0.json");
        json.name("version").value("2.1.0").name("runs").beginArray().beginObject();
        tool(json.name("tool"));
        json.name("columnKind").value("utf16CodeUnits");
        invocation(json.name("invocations").beginArray(), modules);
        json.endArray().name("results").beginArray();
        for (FindingGroup group : FindingGroup.of(modules)) {
            result(json, group);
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
    private static void invocation(JsonWriter json, List<ModuleResult> modules) throws IOException {
        boolean complete = true;
        json.beginObject().name("toolExecutionNotifications").beginArray();
        for (ModuleResult module : modules) {
            if (module.whyNotChecked != null) {
                complete = false;
                json.beginObject().name("level").value("error");
                message(json, module.name + " could not be checked. " + module.whyNotChecked)
                        .endObject();
            }
        }
        json.endArray().name("executionSuccessful").value(complete).endObject();
    }

    private static void result(JsonWriter json, FindingGroup group) throws IOException {
        Finding finding = group.finding;
        json.beginObject().name("ruleId").value(finding.rule.id());
        json.name("level").value(finding.severity == Severity.INFO ? "note" : finding.severity.label());
        message(json, String.join("\n", group.lines()));
        List<SourceLocation> locations = group.locations();
        location(json.name("locations").beginArray(), locations.get(0));
        json.endArray().name("relatedLocations").beginArray();
        for (SourceLocation related : locations.subList(1, locations.size())) {
            location(json, related);
        }
        // GitHub computes primaryLocationLineHash itself, and warns of any other value under that name.
        json.endArray().name("partialFingerprints").beginObject();
        json.name("flinkPackagingFinding/v1").value(group.fingerprint()).endObject();
        fixes(json, group);
        json.endObject();
    }

    private static void fixes(JsonWriter json, FindingGroup group) throws IOException {
        ModuleResult module = group.first().module;
        List<Fix> fixes = new ArrayList<>(group.finding.fixes);
        fixes.retainAll(module.patches.keySet());
        if (fixes.isEmpty()) {
            return;
        }
        json.name("fixes").beginArray();
        for (Fix fix : fixes) {
            String words = String.join("\n", Advice.lines(List.of(fix), BuildTool.MAVEN));
            text(json.beginObject().name("description"), escaped(words))
                    .name("artifactChanges")
                    .beginArray();
            for (Map.Entry<Path, TextDiff> pom :
                    requireNonNull(module.patches.get(fix)).entrySet()) {
                json.beginObject()
                        .name("artifactLocation")
                        .beginObject()
                        .name("uri")
                        .value(uri(module.sources.fromRoot(pom.getKey())))
                        .endObject();
                json.name("replacements").beginArray();
                for (TextDiff.Replacement replacement : pom.getValue().replacements()) {
                    replacement(json, replacement);
                }
                json.endArray().endObject();
            }
            json.endArray().endObject();
        }
        json.endArray();
    }

    private static void replacement(JsonWriter json, TextDiff.Replacement replacement) throws IOException {
        String[] deleted = replacement.deleted.split("\n", -1);
        json.beginObject().name("deletedRegion").beginObject();
        json.name("startLine").value(replacement.line).name("startColumn").value(1);
        json.name("endLine")
                .value(replacement.line + deleted.length - 1L)
                .name("endColumn")
                .value(deleted[deleted.length - 1].length() + 1L)
                .endObject();
        text(json.name("insertedContent"), replacement.inserted).endObject();
    }

    private static void location(JsonWriter json, SourceLocation location) throws IOException {
        json.beginObject().name("physicalLocation").beginObject();
        json.name("artifactLocation")
                .beginObject()
                .name("uri")
                .value(uri(location.path))
                .endObject();
        json.name("region").beginObject().name("startLine").value(location.line).endObject();
        json.endObject().endObject();
    }

    private static String uri(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    private static JsonWriter message(JsonWriter json, String text) throws IOException {
        return text(json.name("message"), escaped(text));
    }

    /** Viewers take [text](target) for a link, and {0} for an argument. */
    private static String escaped(String text) {
        return text.replace("[", "\\[").replace("]", "\\]").replace("{", "{{").replace("}", "}}");
    }

    private static JsonWriter text(JsonWriter json, String text) throws IOException {
        return json.beginObject().name("text").value(text).endObject();
    }
}

package io.github.flinkpackaging.check;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.rules.finding.Severity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of a baseline. docs/fleets.md describes the format; every later release has to read it. */
final class BaselineJson {
    private static final int FORMAT_VERSION = 1;
    private static final Pattern MERGE_MARKER = Pattern.compile("^\uFEFF?(<{7}|={7}|>{7})", Pattern.MULTILINE);
    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .create();

    private BaselineJson() {}

    static String format(Baseline baseline) {
        JsonArray findings = new JsonArray();
        for (BaselineEntry entry : baseline.entries) {
            JsonObject finding = new JsonObject();
            finding.addProperty("id", entry.id);
            finding.addProperty("severity", entry.severity.label());
            finding.add("symptoms", GSON.toJsonTree(entry.symptoms));
            if (!entry.recordedFor.isEmpty()) {
                finding.add("recordedFor", GSON.toJsonTree(entry.recordedFor));
            }
            if (entry.occurrences != null) {
                finding.add("occurrences", format(entry.occurrences));
            }
            findings.add(finding);
        }
        JsonObject document = new JsonObject();
        document.addProperty("formatVersion", FORMAT_VERSION);
        document.add("findings", findings);
        return GSON.toJson(document) + "\n";
    }

    private static JsonArray format(Set<SymptomOccurrence> occurrences) {
        JsonArray all = new JsonArray();
        for (SymptomOccurrence occurrence : occurrences) {
            JsonObject fields = new JsonObject();
            fields.addProperty("symptom", occurrence.symptom);
            if (!occurrence.file.isEmpty()) {
                fields.addProperty("file", occurrence.file);
            }
            fields.addProperty("certainty", Names.label(occurrence.certainty));
            all.add(fields);
        }
        return all;
    }

    /** Whether a text, which may be damaged further on, is meant as a baseline. */
    static boolean startsLikeOne(String text) {
        return Pattern.compile("\"formatVersion\": *\\d+,\\s*\"findings\"")
                .matcher(text)
                .find();
    }

    /** Passes over fields that it does not know, which a later release may add. */
    static Baseline parse(String text) throws IOException {
        Matcher marker = MERGE_MARKER.matcher(text);
        if (marker.find()) {
            throw new IOException("it has a merge marker on line "
                    + text.substring(0, marker.end()).lines().count());
        }
        JsonObject document = object(tree(text), "it");
        JsonElement version = document.get("formatVersion");
        if (version == null) {
            throw new IOException("it has no formatVersion");
        }
        if (!version.equals(new JsonPrimitive(FORMAT_VERSION))) {
            throw new IOException("its formatVersion is " + version + ", and this release of the plugin reads only "
                    + FORMAT_VERSION);
        }
        List<BaselineEntry> entries = new ArrayList<>();
        for (JsonElement finding : array(document.get("findings"), "findings")) {
            entries.add(entry(object(finding, "an entry of findings")));
        }
        return new Baseline(entries);
    }

    private static BaselineEntry entry(JsonObject finding) throws IOException {
        String id = string(finding.get("id"), "the id of an entry");
        String severity = string(finding.get("severity"), "the severity of " + id);
        if (!severity.equals("error") && !severity.equals("warning")) {
            throw new IOException("the severity of " + id + " is '" + severity + "', not error or warning");
        }
        return new BaselineEntry(
                id,
                Severity.errorIf(severity.equals("error")),
                strings(finding.get("symptoms"), "symptoms of " + id),
                finding.has("recordedFor")
                        ? strings(finding.get("recordedFor"), "files in recordedFor of " + id)
                        : List.of(),
                finding.has("occurrences") ? occurrences(finding.get("occurrences"), id) : null);
    }

    private static List<SymptomOccurrence> occurrences(JsonElement list, String id) throws IOException {
        List<SymptomOccurrence> occurrences = new ArrayList<>();
        for (JsonElement element : array(list, "occurrences of " + id)) {
            JsonObject fields = object(element, "an occurrence of " + id);
            occurrences.add(new SymptomOccurrence(
                    string(fields.get("symptom"), "the symptom in an occurrence of " + id),
                    fields.has("file") ? string(fields.get("file"), "the file in an occurrence of " + id) : "",
                    certainty(string(fields.get("certainty"), "the certainty in an occurrence of " + id))));
        }
        return occurrences;
    }

    private static Certainty certainty(String label) throws IOException {
        for (Certainty certainty : Certainty.values()) {
            if (Names.label(certainty).equals(label)) {
                return certainty;
            }
        }
        throw new IOException("a certainty is '" + label + "', not possible, probable or sure");
    }

    private static List<String> strings(@Nullable JsonElement list, String name) throws IOException {
        List<String> strings = new ArrayList<>();
        for (JsonElement element : array(list, name)) {
            strings.add(string(element, "one of the " + name));
        }
        return strings;
    }

    private static JsonElement tree(String text) throws IOException {
        if (text.isBlank()) {
            throw new IOException("it is empty");
        }
        try {
            return GSON.fromJson(text, JsonElement.class);
        } catch (JsonParseException malformed) {
            // The rest of Gson's message is advice for programmers.
            Matcher place = Pattern.compile(" at line \\d+").matcher(String.valueOf(malformed.getMessage()));
            throw new IOException("it is not valid JSON" + (place.find() ? place.group() : ""), malformed);
        }
    }

    private static JsonObject object(@Nullable JsonElement value, String name) throws IOException {
        if (value == null || !value.isJsonObject()) {
            throw new IOException(name + " is not a JSON object");
        }
        return value.getAsJsonObject();
    }

    private static JsonArray array(@Nullable JsonElement value, String name) throws IOException {
        if (value == null || !value.isJsonArray()) {
            throw new IOException("it has no list of " + name);
        }
        return value.getAsJsonArray();
    }

    private static String string(@Nullable JsonElement value, String name) throws IOException {
        if (value == null
                || !value.isJsonPrimitive()
                || !value.getAsJsonPrimitive().isString()) {
            throw new IOException(name + " is missing or not a string");
        }
        return value.getAsString();
    }
}

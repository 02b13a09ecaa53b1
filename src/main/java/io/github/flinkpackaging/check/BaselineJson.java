package io.github.flinkpackaging.check;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import io.github.flinkpackaging.findings.Severity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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
        for (BaselineEntry entry : baseline.entries.values()) {
            JsonArray symptoms = new JsonArray();
            entry.symptoms.forEach(symptoms::add);
            JsonObject finding = new JsonObject();
            finding.addProperty("id", entry.id);
            finding.addProperty("severity", entry.severity.label());
            finding.add("symptoms", symptoms);
            findings.add(finding);
        }
        JsonObject document = new JsonObject();
        document.addProperty("formatVersion", FORMAT_VERSION);
        document.add("findings", findings);
        return GSON.toJson(document) + "\n";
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
        List<String> symptoms = new ArrayList<>();
        for (JsonElement symptom : array(finding.get("symptoms"), "symptoms of " + id)) {
            symptoms.add(string(symptom, "a symptom of " + id));
        }
        return new BaselineEntry(id, Severity.errorIf(severity.equals("error")), symptoms);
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

package io.github.flinkpackaging.read.log;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a line that holds JSON into the lines of a plain log: a log's JSON layout, an answer of the REST API, an operator's status. */
final class JsonLines {
    private static final int DEEPEST = 40;
    private static final List<String> CLASS_KEYS = List.of("type", "name", "exception_class", "className");
    private static final List<String> MESSAGE_KEYS = List.of("message", "msg", "log", "exception_message");
    private static final Pattern EXCEPTION = Pattern.compile("[\\w$.]+\\.[\\w$]*(?:Exception|Error|Throwable)[\\w$]*");

    private final List<String> lines = new ArrayList<>();
    private boolean hasException;

    private JsonLines() {}

    static boolean mayHoldJson(String line) {
        return line.contains("{\"") || line.contains("\\n");
    }

    static List<String> of(String line) {
        JsonLines json = new JsonLines();
        json.addText(line, 0);
        return json.lines;
    }

    /** JSON that is cut off, or spread over several lines, still has its escapes. */
    private void addText(String text, int depth) {
        int start = text.indexOf("{\"");
        int end = text.lastIndexOf('}');
        boolean isOneLine = text.indexOf('\n') < 0 || start == 0;
        if (start >= 0
                && end > start
                && isOneLine
                && depth < DEEPEST
                && !EXCEPTION.matcher(text).region(0, Math.min(start, 200)).find()) {
            try {
                add(JsonParser.parseString(text.substring(start, end + 1)), "", depth + 1);
                return;
            } catch (JsonParseException notWhole) {
                // It is read as text.
            }
        }
        String plain = depth > 0
                ? text
                : text.replace("\\r", "")
                        .replace("\\n", "\n")
                        .replace("\\t", "\t")
                        .replace("\\\"", "\"")
                        .replace("\\u0027", "'")
                        .replace("\\/", "/");
        lines.addAll(plain.isEmpty() ? List.of("") : plain.lines().collect(Collectors.toList()));
    }

    private void add(JsonElement element, String key, int depth) {
        if (depth > DEEPEST || element.isJsonNull()) {
            return;
        }
        if (element.isJsonArray()) {
            element.getAsJsonArray().forEach(item -> add(item, key, depth + 1));
        } else if (element.isJsonObject()) {
            addObject(element.getAsJsonObject(), depth);
        } else if (MESSAGE_KEYS.contains(key)
                || element.getAsString().indexOf('\n') >= 0
                || TraceParser.mayStartTrace(element.getAsString())) {
            addText(element.getAsString(), depth);
        }
    }

    private void addObject(JsonObject object, int depth) {
        String type = first(object, CLASS_KEYS);
        String message = first(object, MESSAGE_KEYS);
        String level = first(object, List.of("level", "log.level", "severity"));
        boolean isSaid = true;
        if (object.has("class") && object.has("method") && !object.has("message")) {
            lines.add("\tat " + first(object, List.of("class")) + "." + first(object, List.of("method")) + "(:"
                    + first(object, List.of("line")) + ") [" + first(object, List.of("location")) + ":]");
        } else if (EXCEPTION.matcher(type).matches()) {
            addText((hasException ? "Caused by: " : "") + type + ": " + message, DEEPEST);
            hasException = true;
        } else if (!level.isEmpty()) {
            addText("00:00:00 " + level + " " + message, DEEPEST);
        } else {
            isSaid = false;
        }
        for (Map.Entry<String, JsonElement> field : object.entrySet()) {
            boolean isRepeated = isSaid
                    && (MESSAGE_KEYS.contains(field.getKey())
                            || CLASS_KEYS.contains(field.getKey())
                            || field.getKey().equals("localizedMessage"));
            if (!isRepeated
                    && !field.getKey().equals("cause")
                    && !field.getKey().equals("suppressed")) {
                add(field.getValue(), field.getKey(), depth + 1);
            }
        }
        if (object.has("cause")) {
            add(object.get("cause"), "cause", depth + 1);
        }
    }

    private static String first(JsonObject object, List<String> keys) {
        return keys.stream()
                .map(object::get)
                .filter(value -> value != null && value.isJsonPrimitive())
                .map(JsonElement::getAsString)
                .findFirst()
                .orElse("");
    }
}

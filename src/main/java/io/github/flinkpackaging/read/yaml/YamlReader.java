package io.github.flinkpackaging.read.yaml;

import io.github.flinkpackaging.model.InvalidInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Builds documents from SnakeYAML's events. Its own tree takes some hundred bytes for each value, and keeps all of
 * them. An alias shares its anchor's value, so aliases need no limit.
 */
final class YamlReader {
    private static final int MOST_VALUES = 500_000;
    private static final int DEEPEST_NESTING = 200;

    private static final int LONGEST_LINE = 1 << 20;
    private static final int LONGEST_RUN = 4096;

    private final String text;
    private final Parser parser;
    private final String file;
    private final Set<String> keys;
    private final Map<String, YamlNode> anchors = new HashMap<>();
    private int kept;

    YamlReader(String text, String file, Set<String> keys) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        this.file = file;
        this.text = text.length() > LONGEST_LINE ? shortened(text) : text;
        this.parser = new ParserImpl(new StreamReader(this.text), options);
        this.keys = keys;
    }

    List<YamlNode> documents() {
        List<YamlNode> documents = new ArrayList<>();
        try {
            while (!parser.checkEvent(Event.ID.StreamEnd)) {
                if (parser.getEvent().is(Event.ID.DocumentStart)) {
                    documents.add(value(0));
                }
            }
        } catch (MarkedYAMLException malformed) {
            throw invalidAt(malformed.getProblemMark(), "");
        } catch (ReaderException unprintable) {
            long line = text.codePoints()
                            .limit(unprintable.getPosition())
                            .filter(each -> each == '\n')
                            .count()
                    + 1;
            throw new InvalidInputException(
                    file + " is not valid YAML at line " + line + ": it has a control character");
        } catch (YAMLException malformed) {
            throw new InvalidInputException(file + " is not valid YAML");
        }
        return documents;
    }

    /**
     * SnakeYAML's time grows with the square of a line's length. Long lines are data, such as Base64, so a run with
     * no punctuation in it is cut short: nothing that is read here is that long.
     */
    private String shortened(String text) {
        StringBuilder shortened = new StringBuilder();
        int lineStart = 0;
        int run = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            run = Character.isLetterOrDigit(next) || "+/=_ ".indexOf(next) >= 0 ? run + 1 : 0;
            if (run <= LONGEST_RUN) {
                shortened.append(next);
            }
            if (next == '\n' || next == '\r') {
                lineStart = shortened.length();
            } else if (shortened.length() - lineStart > LONGEST_LINE) {
                throw new InvalidInputException(file + " has a line of more than 1 MiB, which is the limit. Break it.");
            }
        }
        return shortened.toString();
    }

    private YamlNode value(int depth) {
        NodeEvent start = (NodeEvent) parser.getEvent();
        int line = start.getStartMark().getLine() + 1;
        if (start instanceof AliasEvent) {
            YamlNode anchored = anchors.get(start.getAnchor());
            if (anchored == null) {
                throw invalidAt(
                        start.getStartMark(), ": a value that starts with * is an alias, and no anchor has its name");
            }
            return anchored;
        }
        count(1);
        if (depth > DEEPEST_NESTING) {
            throw new InvalidInputException(
                    file + " is nested more than " + DEEPEST_NESTING + " deep, which is the limit.");
        }
        if (start.getAnchor() != null) {
            // A value may refer to itself.
            anchors.put(start.getAnchor(), YamlNode.ABSENT);
        }
        YamlNode value;
        if (start instanceof ScalarEvent) {
            ScalarEvent scalar = (ScalarEvent) start;
            int first = scalar.getScalarStyle() == ScalarStyle.LITERAL ? line + 1 : line;
            value = new YamlNode(file, first, scalar.getValue(), List.of(), Map.of());
        } else if (start.is(Event.ID.SequenceStart)) {
            value = new YamlNode(file, line, null, items(depth), Map.of());
        } else {
            value = new YamlNode(file, line, null, List.of(), entries(depth));
        }
        if (start.getAnchor() != null) {
            anchors.put(start.getAnchor(), value);
        }
        return value;
    }

    private List<YamlNode> items(int depth) {
        List<YamlNode> items = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
            items.add(value(depth + 1));
        }
        parser.getEvent();
        return items;
    }

    private Map<String, YamlNode> entries(int depth) {
        Map<String, YamlNode> entries = new LinkedHashMap<>();
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            int before = kept;
            String key = value(depth + 1).text();
            if (key.equals("<<")) {
                merge(value(depth + 1), entries);
            } else if (depth > 0 || keys.isEmpty() || keys.contains(key)) {
                entries.put(key, value(depth + 1));
            } else {
                kept = before;
                skip();
            }
        }
        parser.getEvent();
        return entries;
    }

    private void merge(YamlNode merged, Map<String, YamlNode> entries) {
        for (YamlNode mapping : merged.items.isEmpty() ? List.of(merged) : merged.items) {
            count(mapping.entries.size());
            for (Map.Entry<String, YamlNode> entry : mapping.entries.entrySet()) {
                entries.putIfAbsent(entry.getKey(), entry.getValue());
            }
        }
    }

    /** Passes over a value, but for the anchors in it. */
    private void skip() {
        int open = 0;
        do {
            Event next = parser.peekEvent();
            if (next instanceof NodeEvent && ((NodeEvent) next).getAnchor() != null) {
                value(1);
            } else {
                parser.getEvent();
                if (next.is(Event.ID.MappingStart) || next.is(Event.ID.SequenceStart)) {
                    open++;
                } else if (next.is(Event.ID.MappingEnd) || next.is(Event.ID.SequenceEnd)) {
                    open--;
                }
            }
        } while (open > 0);
    }

    private void count(int values) {
        kept += values;
        if (kept > MOST_VALUES) {
            throw new InvalidInputException(file + " has more than " + MOST_VALUES
                    + " values in the parts that are read, which is the limit. Split it.");
        }
    }

    /** The parser's own message quotes the text, which may be a secret. */
    private InvalidInputException invalidAt(Mark mark, String reason) {
        boolean isTab = mark.getPointer() < mark.getBuffer().length && mark.getBuffer()[mark.getPointer()] == '\t';
        return new InvalidInputException(file + " is not valid YAML at line " + (mark.getLine() + 1) + ", column "
                + (mark.getColumn() + 1) + (isTab ? ": YAML is indented with spaces, and this is a tab" : reason));
    }
}

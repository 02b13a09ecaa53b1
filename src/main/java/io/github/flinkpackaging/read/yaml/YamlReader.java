package io.github.flinkpackaging.read.yaml;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Has SnakeYAML compose a file's documents, within limits. An alias shares its anchor's value, so aliases need no limit. */
final class YamlReader {
    private static final int MOST_VALUES = 500_000;
    private static final int DEEPEST_NESTING = 200;

    private static final int LONGEST_LINE = 1 << 20;
    private static final int LONGEST_RUN = 4096;
    /** By the character at which the parser stopped. */
    private static final Map<Character, String> HINTS = Map.of(
            '\t',
            ": YAML is indented with spaces, and this is a tab",
            '*',
            ": a value that starts with * is an alias, and no anchor has its name");

    private final String text;
    private final SourceLocation file;
    private final Map<Node, YamlNode> anchored = new HashMap<>();
    private int values;

    YamlReader(String text, SourceLocation file) {
        this.file = file;
        this.text = text.length() > LONGEST_LINE ? shortened(text) : text;
    }

    List<YamlNode> documents() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        options.setNestingDepthLimit(Integer.MAX_VALUE);
        // A tag is harmless, since no object is constructed.
        options.setTagInspector(tag -> true);
        List<YamlNode> documents = new ArrayList<>();
        try {
            Composer composer = new Composer(new LimitedParser(options), new Resolver(), options);
            while (composer.checkNode()) {
                documents.add(convert(composer.getNode()));
            }
        } catch (MarkedYAMLException malformed) {
            throw invalidAt(malformed.getProblemMark());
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

    private YamlNode convert(Node node) {
        if (node.getAnchor() == null) {
            return tagged(node);
        }
        // A value may refer to itself.
        if (anchored.putIfAbsent(node, YamlNode.ABSENT) == null) {
            anchored.put(node, tagged(node));
        }
        return requireNonNull(anchored.get(node));
    }

    private YamlNode tagged(Node node) {
        YamlNode value = valueOf(node);
        value.tag = node.getTag().getValue();
        return value;
    }

    private YamlNode valueOf(Node node) {
        int line = node.getStartMark().getLine() + 1;
        if (node instanceof ScalarNode) {
            ScalarNode scalar = (ScalarNode) node;
            int first = scalar.getScalarStyle() == ScalarStyle.LITERAL ? line + 1 : line;
            return new YamlNode(file, first, scalar.getValue(), List.of(), Map.of());
        }
        if (node instanceof SequenceNode) {
            List<YamlNode> items = new ArrayList<>();
            for (Node item : ((SequenceNode) node).getValue()) {
                items.add(convert(item));
            }
            return new YamlNode(file, line, null, items, Map.of());
        }
        Map<String, YamlNode> entries = new LinkedHashMap<>();
        YamlNode mapping = new YamlNode(file, line, null, List.of(), entries);
        Set<String> written = new HashSet<>();
        for (NodeTuple entry : ((MappingNode) node).getValue()) {
            String key = convert(entry.getKeyNode()).text();
            if (!written.add(key)) {
                mapping.repeatedKey = new Located<>(
                        key, file.atLine(entry.getKeyNode().getStartMark().getLine() + 1));
            }
            if (key.equals("<<")) {
                merge(convert(entry.getValueNode()), entries);
            } else {
                entries.put(key, convert(entry.getValueNode()));
            }
        }
        return mapping;
    }

    private void merge(YamlNode merged, Map<String, YamlNode> entries) {
        for (YamlNode mapping : merged.items.isEmpty() ? List.of(merged) : merged.items) {
            count(mapping.entries.size());
            for (Map.Entry<String, YamlNode> entry : mapping.entries.entrySet()) {
                entries.putIfAbsent(entry.getKey(), entry.getValue());
            }
        }
    }

    private void count(int more) {
        values += more;
        if (values > MOST_VALUES) {
            throw new InvalidInputException(
                    file + " has more than " + MOST_VALUES + " values, which is the limit. Split it.");
        }
    }

    /** The parser's own message quotes the text, which may be a secret. */
    private InvalidInputException invalidAt(Mark mark) {
        int character = mark.getPointer() < mark.getBuffer().length ? mark.getBuffer()[mark.getPointer()] : ' ';
        return new InvalidInputException(file + " is not valid YAML at line " + (mark.getLine() + 1) + ", column "
                + (mark.getColumn() + 1) + HINTS.getOrDefault((char) character, ""));
    }

    /** Stops the composer before its tree outgrows the heap or the stack. */
    private final class LimitedParser extends ParserImpl {
        private int depth;

        LimitedParser(LoaderOptions options) {
            super(new StreamReader(text), options);
        }

        @Override
        public Event getEvent() {
            Event event = super.getEvent();
            if (event instanceof NodeEvent) {
                count(1);
            }
            if (event instanceof CollectionStartEvent && ++depth > DEEPEST_NESTING) {
                throw new InvalidInputException(
                        file + " is nested more than " + DEEPEST_NESTING + " deep, which is the limit.");
            } else if (event instanceof CollectionEndEvent) {
                depth--;
            }
            return event;
        }
    }
}

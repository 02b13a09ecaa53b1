package io.github.flinkpackaging.goals.fix.pom;

import eu.maveniverse.domtrip.Comment;
import eu.maveniverse.domtrip.Document;
import eu.maveniverse.domtrip.Element;
import eu.maveniverse.domtrip.Node;
import eu.maveniverse.domtrip.Text;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.read.pom.XmlElements;
import io.github.flinkpackaging.rules.fix.PomSnippets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Changes to a pom's elements that leave all else as it is, and lay new ones out as their neighbours are. */
final class XmlEdits {
    /** The customary order, as far as edits need it. */
    private static final List<String> ORDER = List.of(
            "modelVersion",
            "parent",
            "id",
            "groupId",
            "artifactId",
            "version",
            "packaging",
            "name",
            "description",
            "type",
            "classifier",
            "scope",
            "modules",
            "subprojects",
            "properties",
            "dependencyManagement",
            "dependencies");

    private XmlEdits() {}

    /** The element at the end of a path, with those added that are missing. */
    static Element ensure(Element start, String... path) {
        Element element = start;
        for (String name : path) {
            Element child = XmlElements.first(element, name);
            element = child == null ? add(element, PomSnippets.tag(name, "")) : child;
        }
        return element;
    }

    static void set(Element parent, String name, String text) {
        setText(ensure(parent, name), text);
    }

    /** As {@link #set}, but a new element gets no line of its own. */
    static void setInLine(Element parent, String name, String text) {
        Element child = XmlElements.first(parent, name);
        if (child == null) {
            opened(parent).addChild(parse(PomSnippets.tag(name, text)));
        } else {
            setText(child, text);
        }
    }

    static void setText(Element element, String text) {
        Text old = element.textChild().orElse(null);
        if (old == null) {
            opened(element).addChild(new Text(text));
        } else {
            String withBlanks = old.toXml();
            element.replaceChild(old, new Text(withBlanks.replace(withBlanks.strip(), text)));
        }
    }

    static void setAttribute(Element element, String name, String value) {
        if (!element.hasAttribute(name)) {
            String tag = element.originalOpenTag();
            element.attribute(name, value)
                    .originalOpenTag(tag.replaceFirst("/?>\\z", " " + name + "=\"" + value + "\"$0"));
        }
    }

    /** Adds an element, given as source with no blanks between its tags, at its customary place or else last. */
    static Element add(Element container, String source) {
        Element parent = opened(container);
        Element added = parse(source);
        int rank = ORDER.indexOf(added.name());
        Element neighbour = null;
        for (Element child : childrenOf(parent)) {
            if (rank < 0 || neighbour == null || ORDER.subList(0, rank).contains(child.name())) {
                neighbour = child;
            }
        }
        if (neighbour == null) {
            return addFirstChild(parent, added);
        }
        Node comment = commentBeside(neighbour);
        parent.insertChildAfter(comment == null ? neighbour : comment, added);
        return layOutLike(added, neighbour);
    }

    /** Puts an element before another and the comments that introduce that one. */
    static void moveBefore(Element element, Element successor) {
        List<Node> moved = withComments(element);
        Node anchor = withComments(successor).get(0);
        String gap = anchor.precedingWhitespace();
        anchor.precedingWhitespace(moved.get(0).precedingWhitespace());
        moved.get(0).precedingWhitespace(gap);
        for (Node node : moved) {
            node.parent().removeChild(node);
            anchor.parent().insertChildBefore(anchor, node);
        }
    }

    /** Removes an element and its line. A comment beside it stays where it stood. */
    static void remove(Element element) {
        Node comment = commentBeside(element);
        if (comment != null) {
            comment.precedingWhitespace(element.precedingWhitespace());
        }
        element.parent().removeChild(element);
    }

    /** Removes an entry, and its list if nothing is left in that. */
    static void removeEntry(Element entry) {
        Element list = entry.parentElement();
        remove(entry);
        if (list.childCount() == 0) {
            remove(list);
        }
    }

    /** The source of a dependency, an exclusion or a plugin, without a version. */
    static String entry(String name, Coordinates artifact) {
        return PomSnippets.element(
                name, PomSnippets.tag("groupId", artifact.group), PomSnippets.tag("artifactId", artifact.artifact));
    }

    /** The source of an element, without its comments and layout, as {@link #add} takes it. */
    static String sourceOf(Element element) {
        if (!element.hasChildElements()) {
            return PomSnippets.tag(element.name(), element.textContentTrimmed());
        }
        String children = element.childElements().map(XmlEdits::sourceOf).collect(Collectors.joining());
        return PomSnippets.element(element.name(), children);
    }

    private static Element addFirstChild(Element parent, Element added) {
        boolean onOwnLine = breaksLine(parent.precedingWhitespace()) || breaksLine(parent.innerPrecedingWhitespace());
        parent.addChild(added);
        if (onOwnLine) {
            if (!breaksLine(parent.innerPrecedingWhitespace())) {
                parent.innerPrecedingWhitespace(lineStart(parent.precedingWhitespace()));
            }
            added.precedingWhitespace(lineStart(parent.innerPrecedingWhitespace()) + indentation(parent));
            spread(added);
        }
        return added;
    }

    private static Element layOutLike(Element added, Element neighbour) {
        // A value joins the values on its neighbour's line; anything larger gets a line of its own.
        boolean isValue = !added.hasChildElements() && !isSection(added);
        added.precedingWhitespace(lineStart((isValue ? neighbour : firstOnLine(neighbour)).precedingWhitespace()));
        boolean neighbourIsOneLine = neighbour.name().equals(added.name())
                && neighbour.hasChildElements()
                && !breaksLine(neighbour.toXml().strip());
        if (breaksLine(added.precedingWhitespace()) && !neighbourIsOneLine) {
            spread(added);
        }
        return added;
    }

    /** The element itself where its parent has no line break before it. */
    private static Element firstOnLine(Element element) {
        for (Element before = element;
                before != null;
                before = before.previousSiblingElement().orElse(null)) {
            if (breaksLine(before.precedingWhitespace())) {
                return before;
            }
        }
        return element;
    }

    private static boolean isSection(Element element) {
        return element.parentElement().parentElement() == null;
    }

    /** Gives each descendant a line of its own. */
    private static void spread(Element element) {
        for (Element child : childrenOf(element)) {
            element.innerPrecedingWhitespace(element.precedingWhitespace());
            child.precedingWhitespace(element.precedingWhitespace() + indentation(element));
            spread(child);
        }
    }

    /** One level, as the pom's first element has it. */
    private static String indentation(Element anywhere) {
        return childrenOf(anywhere.document().root()).stream()
                .map(Element::precedingWhitespace)
                .filter(XmlEdits::breaksLine)
                .map(blanks -> lineStart(blanks).replaceAll("[\r\n]", ""))
                .findFirst()
                .orElse("");
    }

    /** The last line end of some blanks, and the indentation after it. */
    private static String lineStart(String blanks) {
        return blanks.replaceFirst("(?s).*?(\r\n|\r|\n)([ \t]*)\\z", "$1$2");
    }

    private static boolean breaksLine(String text) {
        return text.contains("\n") || text.contains("\r");
    }

    private static @Nullable Node commentBeside(Element element) {
        return element.nextSibling()
                .filter(next -> next instanceof Comment && !breaksLine(next.precedingWhitespace()))
                .orElse(null);
    }

    /** An element with the comments on the lines just above it, and the one beside it. */
    private static List<Node> withComments(Element element) {
        List<Node> nodes = new ArrayList<>(List.of(element));
        Node above = element.previousSibling().orElse(null);
        while (above instanceof Comment && breaksLine(above.precedingWhitespace())) {
            nodes.add(0, above);
            above = above.previousSibling().orElse(null);
        }
        Node beside = commentBeside(element);
        if (beside != null) {
            nodes.add(beside);
        }
        return nodes;
    }

    /** Gives an element such as {@code <dependencies/>} an end tag. */
    private static Element opened(Element element) {
        if (element.selfClosing()) {
            String tag = element.originalOpenTag();
            element.selfClosing(false).originalOpenTag(tag.substring(0, tag.length() - "/>".length()) + ">");
        }
        return element;
    }

    private static List<Element> childrenOf(Element element) {
        return element.childElements().collect(Collectors.toList());
    }

    private static Element parse(String source) {
        return (Element) Document.parseFragment(source).get(0);
    }
}

package io.github.flinkpackaging.read.pom;

import eu.maveniverse.domtrip.Element;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds elements in a pom or an assembly descriptor. */
public final class XmlElements {
    private XmlElements() {}

    /** The elements at the end of a path of names. */
    public static List<Element> all(Element start, String... path) {
        List<Element> found = List.of(start);
        for (String name : path) {
            found = found.stream().flatMap(each -> each.childElements(name)).collect(Collectors.toList());
        }
        return found;
    }

    public static @Nullable Element first(Element start, String... path) {
        return start.path(path).orElse(null);
    }

    /** The trimmed text of a child; empty if there is none. */
    public static String text(Element parent, String name) {
        return parent.childElement(name).map(Element::textContentTrimmed).orElse("");
    }
}

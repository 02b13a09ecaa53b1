package io.github.flinkpackaging.adapter.maven;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.model.InputLocation;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** A plugin's configuration, in which anything may be absent. */
final class PluginConfiguration {
    private final @Nullable Xpp3Dom element;

    PluginConfiguration(@Nullable Object element) {
        this.element = (Xpp3Dom) element;
    }

    PluginConfiguration child(String name) {
        return new PluginConfiguration(element == null ? null : element.getChild(name));
    }

    List<PluginConfiguration> children() {
        List<PluginConfiguration> children = new ArrayList<>();
        for (int i = 0; element != null && i < element.getChildCount(); i++) {
            children.add(new PluginConfiguration(element.getChild(i)));
        }
        return children;
    }

    List<String> texts() {
        return children().stream().map(PluginConfiguration::text).collect(Collectors.toList());
    }

    /** A list parameter, which Maven also takes as one text with commas. */
    List<String> list(String name) {
        String text = child(name).text();
        return text.isEmpty() ? child(name).texts() : List.of(text.split("\\s*,\\s*", -1));
    }

    /** Whether it is, or has at any depth, an element of this name. */
    boolean holds(String name) {
        return element != null
                && (element.getName().equals(name) || children().stream().anyMatch(child -> child.holds(name)));
    }

    String text() {
        return element == null || element.getValue() == null
                ? ""
                : element.getValue().strip();
    }

    String text(String name, String otherwise) {
        String text = child(name).text();
        return text.isEmpty() ? otherwise : text;
    }

    boolean flag(String name, boolean otherwise) {
        return Boolean.parseBoolean(text(name, String.valueOf(otherwise)));
    }

    @Nullable
    InputLocation location() {
        Object location = element == null ? null : element.getInputLocation();
        if (location == null || location instanceof InputLocation) {
            return (InputLocation) location;
        }
        // Maven 4 has a location class of its own here, and a constructor that converts it.
        try {
            return InputLocation.class.getConstructor(location.getClass()).newInstance(location);
        } catch (ReflectiveOperationException unknownMaven) {
            return null;
        }
    }

    String attribute(String name) {
        return element == null || element.getAttribute(name) == null ? "" : element.getAttribute(name);
    }
}

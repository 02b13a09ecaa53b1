package io.github.flinkpackaging.goals.fix.pom;

import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Versions;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sets the version or scope of a dependency's entry, through the property that holds it where that is safe. */
final class DependencyValueEdits {
    private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}]+)}");

    private DependencyValueEdits() {}

    /** Returns false, having changed nothing, if the value is set beyond the lineage's reach. */
    static boolean set(PomHierarchy hierarchy, Element field, String value) {
        Element definition =
                hierarchy.editScope == EditScope.DECLARATION ? null : definitionBehind(hierarchy, field, value);
        Element holder = definition == null ? field : definition;
        if (hierarchy.mayEdit(holder)) {
            XmlEdits.setText(holder, value);
        } else if (definition != null) {
            XmlEdits.set(XmlEdits.ensure(hierarchy.project(), "properties"), definition.name(), value);
        } else {
            return false;
        }
        return true;
    }

    /** The last of a chain of properties that stand for this value and for no value of another kind. */
    private static @Nullable Element definitionBehind(PomHierarchy hierarchy, Element field, String value) {
        Element definition = null;
        Set<String> followed = new HashSet<>();
        Matcher reference = PROPERTY.matcher(field.textContentTrimmed());
        while (reference.matches()
                && followed.add(reference.group(1))
                && mayChange(hierarchy, reference.group(1), field, value)) {
            definition = hierarchy.all("properties", reference.group(1)).get(0);
            reference = PROPERTY.matcher(definition.textContentTrimmed());
        }
        return definition;
    }

    private static boolean mayChange(PomHierarchy hierarchy, String property, Element field, String value) {
        if (hierarchy.all("properties", property).isEmpty() || hierarchy.model.isOverridden(property)) {
            return false;
        }
        String reference = "${" + property + "}";
        return hierarchy.all().stream()
                .flatMap(Element::descendants)
                .filter(user -> user.textContent().contains(reference))
                .allMatch(user -> movesWith(hierarchy, user, field, value));
    }

    /** The modules of one release share a version. A connector does not share Flink's, nor a dependency its scope. */
    private static boolean movesWith(PomHierarchy hierarchy, Element user, Element field, String value) {
        if (user.equals(field) || user.parentElement().name().equals("properties")) {
            return true;
        }
        if (!field.name().equals("version")) {
            return false;
        }
        Coordinates ours = hierarchy.coordinatesOf(field.parentElement());
        if (!user.name().equals("version") || !user.parentElement().name().equals("dependency")) {
            return !user.parentElement().name().matches("project|parent");
        }
        Coordinates theirs = hierarchy.coordinatesOf(user.parentElement());
        return isOneRelease(ours, theirs)
                && (ours.key().equals(theirs.key())
                        || Versions.releaseOf(value, theirs.version).equals(value));
    }

    static boolean isOneRelease(Coordinates one, Coordinates other) {
        return organisation(one).equals(organisation(other))
                && (FlinkModule.of(one) == null) == (FlinkModule.of(other) == null);
    }

    /** Such as {@code com.fasterxml.jackson}, which has a group for each of its parts. */
    private static String organisation(Coordinates artifact) {
        return artifact.group.replaceFirst("^((?:[^.]+\\.){2}[^.]+).*", "$1");
    }
}

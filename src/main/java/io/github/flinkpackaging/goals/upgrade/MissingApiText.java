package io.github.flinkpackaging.goals.upgrade;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Words what a new Flink lacks. */
final class MissingApiText {
    private static final int MOST_ALTERNATIVES = 4;

    private MissingApiText() {}

    /** What is lacked and what became of it, then where it is needed. */
    static List<String> lines(MissingApi missing) {
        List<String> lines = new ArrayList<>(List.of(subject(missing) + " " + fate(missing)));
        Map<String, List<SourceLocation>> byFile = missing.locations().stream()
                .collect(Collectors.groupingBy(location -> location.path, TreeMap::new, Collectors.toList()));
        for (List<SourceLocation> locations : byFile.values()) {
            lines.add("  at " + locations.stream().map(SourceLocation::toString).collect(Collectors.joining(", ")));
        }
        return lines;
    }

    private static String subject(MissingApi missing) {
        String type = Names.dotted(missing.className);
        if (missing.through != null) {
            return Names.dotted(missing.through) + " is built on " + type + ", which";
        }
        if (missing.member.equals("<init>")) {
            return "new " + Descriptors.readable(type, missing.descriptor);
        }
        return missing.member.isEmpty() ? type : type + "." + Descriptors.readable(missing.member, missing.descriptor);
    }

    private static String fate(MissingApi missing) {
        switch (missing.kind) {
            case MISSING_CLASS:
                String newName = missing.moved.get(missing.className);
                return newName == null ? "is gone" : "moved to " + Names.dotted(newName);
            case NEVER_CALLED:
                return "is gone, so this override is never called" + alternatives(missing);
            case UNIMPLEMENTED:
                return "is abstract, and has to be implemented";
            case INACCESSIBLE:
                return "is no longer accessible";
            case FINAL:
                return "is now final";
            case ABSTRACT:
                return "is now abstract";
            case INCOMPATIBLE:
                return "changed between class and interface, or between static and not";
            default:
                return fateOfMember(missing);
        }
    }

    private static String fateOfMember(MissingApi missing) {
        String renamed = missing.descriptor;
        for (Map.Entry<String, String> move : missing.moved.entrySet()) {
            renamed = renamed.replace("L" + move.getKey() + ";", "L" + move.getValue() + ";");
        }
        if (missing.alternatives.contains(renamed)) {
            return "now uses "
                    + missing.moved.values().stream().map(Names::dotted).collect(Collectors.joining(" and "));
        }
        String parameters = missing.descriptor.substring(0, missing.descriptor.indexOf(')') + 1);
        for (String descriptor : missing.alternatives) {
            if (descriptor.startsWith(parameters)) {
                return (parameters.isEmpty() ? "is now of type " : "now returns ") + Descriptors.resultOf(descriptor);
            }
        }
        return "is gone" + alternatives(missing);
    }

    private static String alternatives(MissingApi missing) {
        String name = missing.member.equals("<init>") ? Names.simple(missing.className) : missing.member;
        List<String> forms = missing.alternatives.stream()
                .map(descriptor -> Descriptors.readable(name, descriptor))
                .distinct()
                .collect(Collectors.toList());
        return forms.isEmpty() ? "" : "; there is " + Words.few(forms, MOST_ALTERNATIVES);
    }
}

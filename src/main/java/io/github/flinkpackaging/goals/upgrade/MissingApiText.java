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
    static List<String> lines(MissingApi lack) {
        List<String> lines = new ArrayList<>(List.of(subject(lack) + " " + fate(lack)));
        Map<String, List<SourceLocation>> byFile = lack.places().stream()
                .collect(Collectors.groupingBy(place -> place.path, TreeMap::new, Collectors.toList()));
        for (List<SourceLocation> places : byFile.values()) {
            lines.add("  at " + places.stream().map(SourceLocation::toString).collect(Collectors.joining(", ")));
        }
        return lines;
    }

    private static String subject(MissingApi lack) {
        String type = Names.dotted(lack.className);
        if (lack.through != null) {
            return Names.dotted(lack.through) + " is built on " + type + ", which";
        }
        if (lack.member.equals("<init>")) {
            return "new " + Descriptors.readable(type, lack.descriptor);
        }
        return lack.member.isEmpty() ? type : type + "." + Descriptors.readable(lack.member, lack.descriptor);
    }

    private static String fate(MissingApi lack) {
        switch (lack.kind) {
            case MISSING_CLASS:
                String newName = lack.moved.get(lack.className);
                return newName == null ? "is gone" : "moved to " + Names.dotted(newName);
            case NEVER_CALLED:
                return "is gone, so this override is never called" + alternatives(lack);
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
                return fateOfMember(lack);
        }
    }

    private static String fateOfMember(MissingApi lack) {
        String renamed = lack.descriptor;
        for (Map.Entry<String, String> move : lack.moved.entrySet()) {
            renamed = renamed.replace("L" + move.getKey() + ";", "L" + move.getValue() + ";");
        }
        if (lack.alternatives.contains(renamed)) {
            return "now uses " + lack.moved.values().stream().map(Names::dotted).collect(Collectors.joining(" and "));
        }
        String parameters = lack.descriptor.substring(0, lack.descriptor.indexOf(')') + 1);
        for (String descriptor : lack.alternatives) {
            if (descriptor.startsWith(parameters)) {
                return (parameters.isEmpty() ? "is now of type " : "now returns ") + Descriptors.resultOf(descriptor);
            }
        }
        return "is gone" + alternatives(lack);
    }

    private static String alternatives(MissingApi lack) {
        String name = lack.member.equals("<init>") ? Names.simple(lack.className) : lack.member;
        List<String> forms = lack.alternatives.stream()
                .map(descriptor -> Descriptors.readable(name, descriptor))
                .distinct()
                .collect(Collectors.toList());
        return forms.isEmpty() ? "" : "; there is " + Words.few(forms, MOST_ALTERNATIVES);
    }
}

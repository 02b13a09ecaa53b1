package io.github.flinkpackaging.rules.fix;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** One way to fix a finding: edits that are all needed. */
public final class Fix {
    public final List<Edit> edits;
    /** Whether it is known to work, so that it may be applied with nobody looking. */
    public final boolean isSure;

    private Fix(List<Edit> edits, boolean isSure) {
        this.edits = List.copyOf(edits);
        this.isSure = isSure;
    }

    public static Fix sure(Edit... edits) {
        return sure(List.of(edits));
    }

    /** One that is known to work, unless a person has to do a part of it. */
    public static Fix sure(List<Edit> edits) {
        return new Fix(edits, edits.stream().noneMatch(edit -> edit instanceof Edit.ByHand));
    }

    /** A fix that a person should weigh first. */
    public static Fix proposed(Edit... edits) {
        return proposed(List.of(edits));
    }

    public static Fix proposed(List<Edit> edits) {
        return new Fix(edits, false);
    }

    /** What only a person can do, as a phrase in lower case with no full stop. */
    public static Fix byHand(String instruction) {
        return proposed(new Edit.ByHand(instruction));
    }

    /** The same fix, which leaves the version of what it adds to dependency management where that has one. */
    public Fix leavingVersionsTo(Set<String> managedKeys) {
        return new Fix(
                edits.stream().map(edit -> edit.leavingVersionTo(managedKeys)).collect(Collectors.toList()), isSure);
    }
}

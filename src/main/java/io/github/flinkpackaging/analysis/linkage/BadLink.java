package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.model.BreakKind;

/** A reference or declaration of one class that does not link, whether or not anything reaches it. */
public final class BadLink {
    public final BreakKind kind;

    /** An internal name. */
    public final String target;

    /** Both are empty where the class itself is the trouble. */
    public final String member;

    public final String descriptor;

    /** 0 where the class does not tell. */
    public final int line;

    public BadLink(BreakKind kind, String target, String member, String descriptor, int line) {
        this.kind = kind;
        this.target = target;
        this.member = member;
        this.descriptor = descriptor;
        this.line = line;
    }

    /** The same for every place that needs the same thing. */
    public String key() {
        return target + " " + member + descriptor + " " + kind;
    }
}

package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.inventory.Tier;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.Step;
import java.util.List;

/** A reference in reachable code that will not link. */
public final class Break {
    public final BreakKind kind;

    /** The class whose code was being walked. */
    public final Resolved referrer;

    public final Tier referrerTier;

    /** The class that holds the bad reference: the referrer, or a class it uses whose supertype is missing. */
    public final Resolved culprit;

    public final Resolved target;

    /** Both are empty where the class itself is the trouble. */
    public final String member;

    public final String descriptor;

    final Site site;

    Break(
            BreakKind kind,
            Site site,
            Resolved referrer,
            Tier referrerTier,
            Resolved culprit,
            Resolved target,
            String member,
            String descriptor) {
        this.kind = kind;
        this.site = site;
        this.referrer = referrer;
        this.referrerTier = referrerTier;
        this.culprit = culprit;
        this.target = target;
        this.member = member;
        this.descriptor = descriptor;
    }

    public Certainty certainty() {
        return site.certainty;
    }

    /** The calls from where the walk started to the reference. */
    public List<Step> chain() {
        return site.chain();
    }
}

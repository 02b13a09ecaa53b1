package io.github.flinkpackaging.check;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import org.jspecify.annotations.Nullable;

/** Accepts the findings of one rule on the subjects that match a pattern. */
public final class Ignore {
    public final RuleId rule;
    public final String subject;
    public final String reason;

    /** Its line in a pom. */
    final @Nullable SourceLocation location;

    /** Whether a parent pom has it, where it may be meant for other modules. */
    final boolean inherited;

    private Ignore(RuleId rule, String subject, String reason, @Nullable SourceLocation location, boolean inherited) {
        this.rule = rule;
        this.subject = subject;
        this.reason = reason;
        this.location = location;
        this.inherited = inherited;
    }

    /** Takes the values as users type them. */
    public static Ignore of(@Nullable String rule, @Nullable String subject, @Nullable String reason) {
        RuleId id = Policy.rule("ignores", rule);
        if (subject == null || subject.isBlank()) {
            throw new InvalidInputException("ignores: the entry for " + id.id()
                    + " has no subject. It takes a finding's subject, where * stands for any text.");
        }
        return new Ignore(id, subject.strip(), reason == null ? "" : reason.strip(), null, false);
    }

    public Ignore at(@Nullable SourceLocation line) {
        return new Ignore(rule, subject, reason, line, false);
    }

    public Ignore inheritedFrom(@Nullable SourceLocation line) {
        return new Ignore(rule, subject, reason, line, true);
    }

    boolean matches(Finding finding) {
        return finding.rule == rule && Wildcard.matches(subject, finding.subject);
    }
}

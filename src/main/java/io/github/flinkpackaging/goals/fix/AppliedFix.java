package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Fix;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A fix that has been made. */
public final class AppliedFix {
    public final Finding finding;
    public final Fix fix;

    /** The poms that it changed; none where another fix had made the change already. */
    public final Set<Path> poms;

    /** Why it was not made where the value is set; null if it was. */
    public final @Nullable String detour;

    AppliedFix(Finding finding, Fix fix, Set<Path> poms, @Nullable String detour) {
        this.finding = finding;
        this.fix = fix;
        this.poms = poms;
        this.detour = detour;
    }

    static String nameOf(Finding finding) {
        return finding.rule.id() + ": " + finding.subject;
    }
}

package io.github.flinkpackaging.check;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the user has said about severities and about failing, validated. */
public final class Policy {
    private static final String OFF = "off";

    private final Set<Severity> failing = EnumSet.noneOf(Severity.class);
    private final Map<RuleId, Severity> severities = new EnumMap<>(RuleId.class);
    private final Set<RuleId> off = EnumSet.noneOf(RuleId.class);
    private final List<Ignore> ignores = new ArrayList<>();

    private boolean failsOnIncomplete;

    public Policy(@Nullable String failOn, @Nullable Map<String, String> rules) {
        alsoFailOn(failOn == null || failOn.isBlank() ? "error" : failOn);
        for (Map.Entry<String, String> rule :
                Objects.requireNonNullElse(rules, Map.<String, String>of()).entrySet()) {
            RuleId id = rule("rules", rule.getKey());
            String level = choice("rules: " + id.id(), rule.getValue(), OFF);
            if (level.equals(OFF)) {
                off.add(id);
            } else {
                severities.put(id, severity(level));
            }
        }
    }

    /** Of several values of failOn, the strictest wins. */
    public void alsoFailOn(String failOn) {
        String threshold = choice("failOn", failOn, "never");
        if (!threshold.equals("never")) {
            failing.addAll(EnumSet.range(Severity.ERROR, severity(threshold)));
        }
    }

    public Policy ignore(@Nullable String rule, @Nullable String subject, @Nullable String reason) {
        return ignore(Ignore.of(rule, subject, reason));
    }

    public Policy ignore(Ignore ignore) {
        ignores.add(ignore);
        return this;
    }

    /** Once any source asks for it, it stays. */
    public void alsoFailOnIncomplete(boolean isAsked) {
        failsOnIncomplete |= isAsked;
    }

    boolean fails(Finding finding) {
        return failing.contains(finding.severity) || (failsOnIncomplete && finding.isNotChecked);
    }

    Set<RuleId> off() {
        return off;
    }

    List<Ignore> ignores() {
        return ignores;
    }

    /** The finding with the severity that the user gives its rule; null where the rule is off. Info stays info. */
    @Nullable
    Finding grade(Finding finding) {
        if (off.contains(finding.rule)) {
            return null;
        }
        return finding.severity == Severity.INFO
                ? finding
                : finding.as(severities.getOrDefault(finding.rule, finding.severity));
    }

    /** A jar that may never be submitted fails no build. */
    static Finding forPossibleLibrary(Finding finding) {
        if (finding.severity != Severity.ERROR) {
            return finding;
        }
        return finding.as(Severity.WARNING)
                .withLine(
                        "That is, if this jar is submitted: it has a job's main method, but its manifest names none.");
    }

    private static Severity severity(String label) {
        return Severity.valueOf(label.toUpperCase(Locale.ROOT));
    }

    private static String choice(String parameter, @Nullable String value, String third) {
        String choice = value == null ? "" : value.strip().toLowerCase(Locale.ROOT);
        if (!List.of("error", "warning", third).contains(choice)) {
            throw new InvalidInputException(parameter + " is '" + (value == null ? "" : value)
                    + "', but it takes error, warning or " + third + ".");
        }
        return choice;
    }

    static RuleId rule(String parameter, @Nullable String name) {
        String wanted = name == null ? "" : name.strip();
        Map<String, RuleId> rules = new TreeMap<>();
        for (RuleId rule : RuleId.configurable()) {
            rules.put(rule.id(), rule);
        }
        RuleId rule = rules.get(wanted);
        if (rule == null) {
            String near = Names.nearest(wanted, rules.keySet());
            throw new InvalidInputException(parameter + " names the rule '" + wanted + "', which does not exist."
                    + (near == null ? "" : " Did you mean " + near + "?") + " It takes: "
                    + String.join(", ", rules.keySet()) + ".");
        }
        return rule;
    }
}

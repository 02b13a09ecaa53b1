package io.github.flinkpackaging.rules.finding;

import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.model.build.BuildTool;
import io.github.flinkpackaging.rules.fix.Advice;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is wrong, where, what Flink will do, and the smallest change that fixes it. All of its text is printable. */
public final class Finding {
    /** Tells it from the jar's other findings, and stays the same when lines move. */
    public final String id;

    public final RuleId rule;
    public final Severity severity;
    public final String subject;
    public final List<String> message;
    /** All of them, of which the message shows a few. */
    public final List<Symptom> symptoms;
    /** Alternatives, best first. */
    public final List<Fix> fixes;
    /** The fixes in words. */
    public final List<String> fix;
    /** The most telling first. */
    public final List<SourceLocation> locations;
    /** Whether it is info that ordinary jobs have, which the console leaves to the reports. */
    public final boolean routine;
    /** Whether it is info on something that was not read, so that the verdict is no plain OK. */
    public final boolean isNotChecked;
    /** What stands once this finding is accepted: accepting a version does not accept a break that comes of it. */
    public final List<Finding> covered;

    private final Builder builder;
    private final BuildTool tool;

    private Finding(Builder builder, Severity severity, BuildTool tool, List<String> message) {
        this.builder = builder;
        this.tool = tool;
        this.id = builder.rule.id() + ":" + withoutFolderOrVersion(builder.subject) + builder.qualifier;
        this.rule = builder.rule;
        this.severity = severity;
        this.subject = builder.subject;
        this.message = List.copyOf(message);
        this.symptoms = List.copyOf(builder.symptoms);
        this.fixes = List.copyOf(builder.fixes);
        this.fix = List.copyOf(Advice.lines(fixes, tool));
        this.locations = List.copyOf(builder.locations);
        this.routine = builder.routine;
        this.isNotChecked = builder.isNotChecked;
        this.covered = List.copyOf(builder.coveredFindings(tool));
    }

    public static Builder of(RuleId rule, Severity severity, String subject) {
        return new Builder(rule, severity, subject);
    }

    /** The fixes that may be applied with nobody looking, best first. */
    public List<Fix> sureFixes() {
        return fixes.stream().filter(each -> each.isSure).collect(Collectors.toList());
    }

    public Finding as(Severity other) {
        return other == severity ? this : new Finding(builder, other, tool, message);
    }

    /** The same finding, with a line more in its message. */
    public Finding withLine(String text) {
        List<String> longer = new ArrayList<>(message);
        longer.add(Printable.of(text));
        return new Finding(builder, severity, tool, longer);
    }

    /** The same finding, with the symptoms that it has in another place too. */
    public Finding withSymptomsOf(Finding other) {
        Builder both = amended(severity);
        for (Symptom symptom : other.symptoms) {
            if (!has(symptom)) {
                both.symptoms.add(symptom);
            }
        }
        return both.build(tool);
    }

    public boolean sharesSymptom(Finding other) {
        return other.symptoms.stream().anyMatch(this::has);
    }

    private boolean has(Symptom symptom) {
        return symptoms.stream().anyMatch(own -> own.kind.equals(symptom.kind) && own.name.equals(symptom.name));
    }

    /** The same finding, to be said more of. */
    public Builder amended(Severity other) {
        Builder copy = new Builder(rule, other, subject);
        copy.qualifier = builder.qualifier;
        copy.message.addAll(message);
        copy.symptoms.addAll(symptoms);
        copy.fixes.addAll(fixes);
        copy.locations.addAll(locations);
        copy.covered.addAll(builder.covered);
        return copy;
    }

    /** A subject that names a jar, or an entry of one, has the jar's place on this machine and its version. */
    private static String withoutFolderOrVersion(String subject) {
        int suffix = subject.indexOf(".jar");
        if (suffix < 0 || !subject.substring(suffix).matches("\\.jar(!/.*)?")) {
            return subject;
        }
        String name = subject.substring(subject.lastIndexOf('/', suffix) + 1, suffix);
        return name.replaceFirst("-\\d.*", "") + subject.substring(suffix);
    }

    /** Takes a finding line by line, so that no text from a jar can start a line of its own. */
    public static final class Builder {
        private final RuleId rule;
        private final Severity severity;
        private final String subject;
        private final List<String> message = new ArrayList<>();
        private final List<Symptom> symptoms = new ArrayList<>();
        private final List<Fix> fixes = new ArrayList<>();
        private final Set<SourceLocation> locations = new LinkedHashSet<>();
        private final List<Builder> covered = new ArrayList<>();
        private String qualifier = "";
        private boolean routine;
        private boolean isNotChecked;

        private Builder(RuleId rule, Severity severity, String subject) {
            this.rule = rule;
            this.severity = severity;
            this.subject = Printable.of(subject);
        }

        /** Tells apart the findings that one rule can have on one subject. It holds no line and no version. */
        public Builder about(String aspect) {
            qualifier += ":" + Printable.of(aspect);
            return this;
        }

        public Builder at(@Nullable SourceLocation location) {
            if (location != null) {
                locations.add(location);
            }
            return this;
        }

        public Builder line(String text) {
            message.add(Printable.of(text));
            return this;
        }

        /** Adds indented lines, of which only the first few are shown. */
        public Builder items(List<String> items) {
            int shown = items.size() > 10 ? 8 : items.size();
            for (String item : items.subList(0, shown)) {
                line("  " + item);
            }
            return shown < items.size() ? line("  and " + (items.size() - shown) + " more") : this;
        }

        public Builder flinkFails(String error) {
            return line("Flink will fail with: " + error);
        }

        public Builder symptoms(List<Symptom> more) {
            symptoms.addAll(more);
            return this;
        }

        /** Adds an alternative to the fixes so far. */
        public Builder fix(Fix fix) {
            fixes.add(fix);
            return this;
        }

        /** Adds an alternative that only a person can carry out; see {@link Fix#byHand}. */
        public Builder byHand(String instruction) {
            return fix(Fix.byHand(instruction));
        }

        /** See {@link Fix#leavingVersionsTo}. */
        public void leaveVersionsTo(Set<String> managedKeys) {
            fixes.replaceAll(fix -> fix.leavingVersionsTo(managedKeys));
        }

        public Builder covering(Builder finding) {
            covered.add(finding);
            return this;
        }

        public Builder routine(boolean isRoutine) {
            routine = isRoutine;
            return this;
        }

        public Builder notChecked() {
            isNotChecked = true;
            return this;
        }

        public Finding build(BuildTool tool) {
            return new Finding(this, severity, tool, message);
        }

        private List<Finding> coveredFindings(BuildTool tool) {
            List<Finding> findings = new ArrayList<>();
            for (Builder each : covered) {
                findings.add(each.build(tool));
            }
            return findings;
        }

        /** For a remark, which reads the same whatever builds the job. */
        public Finding build() {
            return build(BuildTool.MAVEN);
        }
    }
}

package io.github.flinkpackaging.report;

import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes JUnit XML: a suite for each job, in which a rule passes only if it ran and found nothing. */
public final class JUnitReport {
    private JUnitReport() {}

    public static void write(List<ModuleResult> modules, Writer out) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuites");
            List<FindingGroup> groups = FindingGroup.of(modules);
            for (ModuleResult module : modules) {
                for (JarResult jar : module.jars()) {
                    String name = (module.name + " " + Printable.of(jar.snapshot.subject)).strip();
                    suite(xml, name, cases(jar, name, groups));
                }
                if (module.whyNotChecked != null) {
                    suite(
                            xml,
                            module.name,
                            List.of(new Case("check", module.name, Outcome.ERROR, module.whyNotChecked, "")));
                } else if (module.isSkipped()) {
                    suite(
                            xml,
                            module.name,
                            List.of(new Case(
                                    "check", module.name, Outcome.SKIPPED, "The module skips the check.", "")));
                }
            }
            xml.writeEndDocument();
            xml.flush();
        } catch (XMLStreamException failure) {
            throw new IOException(failure);
        }
    }

    private static List<Case> cases(JarResult jar, String jobName, List<FindingGroup> groups) {
        List<Case> cases = new ArrayList<>();
        Map<RuleId, String> skipped = new EnumMap<>(RuleId.class);
        skipped.putAll(jar.notRun);
        for (Finding finding : jar.findings) {
            if (finding.isNotChecked) {
                skipped.putIfAbsent(
                        finding.rule,
                        TextReport.subjectAndLocation(finding) + ": " + String.join(" ", finding.message));
            }
        }
        for (Finding finding : jar.ignored.keySet()) {
            skipped.put(finding.rule, "An ignore accepts its finding.");
        }
        for (Finding finding : jar.accepted) {
            skipped.put(finding.rule, "The baseline accepts its finding.");
        }
        Set<RuleId> others = RuleId.configurable();
        for (FindingGroup group : groups) {
            Finding finding = group.finding;
            if (finding.severity == Severity.INFO && group.failures().isEmpty()) {
                continue;
            }
            if (group.first().jar == jar) {
                others.remove(finding.rule);
                cases.add(new Case(
                        finding.rule.id(),
                        (group.first().module.name + " " + finding.subject).strip(),
                        group.failures().isEmpty() ? Outcome.PASSED : Outcome.FAILURE,
                        group.heading(),
                        String.join("\n", group.lines())));
            } else if (group.affects(jar)) {
                skipped.put(
                        finding.rule,
                        "Its finding is reported once, for " + group.first().jobName() + ".");
            }
        }
        for (RuleId rule : others) {
            String reason = skipped.getOrDefault(rule, "");
            cases.add(new Case(rule.id(), jobName, reason.isEmpty() ? Outcome.PASSED : Outcome.SKIPPED, reason, ""));
        }
        return cases;
    }

    private static void suite(XMLStreamWriter xml, String name, List<Case> cases) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", "flink-packaging " + name);
        xml.writeAttribute("tests", String.valueOf(cases.size()));
        xml.writeAttribute("failures", count(cases, Outcome.FAILURE));
        xml.writeAttribute("errors", count(cases, Outcome.ERROR));
        xml.writeAttribute("skipped", count(cases, Outcome.SKIPPED));
        for (Case each : cases) {
            each.write(xml);
        }
        xml.writeEndElement();
    }

    private static String count(List<Case> cases, Outcome outcome) {
        int count = 0;
        for (Case each : cases) {
            if (each.outcome == outcome) {
                count++;
            }
        }
        return String.valueOf(count);
    }

    /** But for the first, named as their elements. */
    private enum Outcome {
        PASSED,
        FAILURE,
        ERROR,
        SKIPPED
    }

    private static final class Case {
        private final String rule;
        private final String name;
        private final Outcome outcome;
        private final String message;
        private final String text;

        Case(String rule, String name, Outcome outcome, String message, String text) {
            this.rule = rule;
            this.name = name;
            this.outcome = outcome;
            this.message = message;
            this.text = text;
        }

        void write(XMLStreamWriter xml) throws XMLStreamException {
            xml.writeCharacters("\n");
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", "flink-packaging." + rule);
            xml.writeAttribute("name", name);
            if (outcome != Outcome.PASSED) {
                xml.writeStartElement(outcome.name().toLowerCase(Locale.ROOT));
                xml.writeAttribute("message", message);
                xml.writeCharacters(text);
                xml.writeEndElement();
            } else if (!text.isEmpty()) {
                xml.writeStartElement("system-out");
                xml.writeCharacters(text);
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
    }
}

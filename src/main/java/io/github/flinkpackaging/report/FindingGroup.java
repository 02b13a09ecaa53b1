package io.github.flinkpackaging.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One cause, with the findings that it gives in one job or in several. */
final class FindingGroup {
    private static final int MAX_NAMES = 50;

    /** The most severe first. */
    private final List<FindingOccurrence> occurrences;

    /** The finding that stands for all. */
    final Finding finding;

    /** Tells it from the build's other problems, and stays the same when lines move and versions change. */
    private final String identity;

    private FindingGroup(List<FindingOccurrence> occurrences, String identity) {
        this.occurrences = occurrences;
        this.finding = occurrences.get(0).finding;
        this.identity = identity;
    }

    /** Errors first, then warnings, then the info that ordinary jobs do not have. */
    static List<FindingGroup> of(List<ModuleResult> modules) {
        List<FindingGroup> groups = new ArrayList<>();
        Map<String, Integer> countsByIdentity = new HashMap<>();
        for (List<FindingOccurrence> cause : byCause(modules)) {
            cause.sort(Comparator.comparing((FindingOccurrence each) -> each.finding.severity)
                    .thenComparing(each -> !each.showsInSql()));
            String identity = cause.get(0).owner() + "\n" + cause.get(0).finding.id;
            int earlier = countsByIdentity.merge(identity, 1, Integer::sum) - 1;
            groups.add(new FindingGroup(cause, identity + "\n" + earlier));
        }
        return groups;
    }

    private static Collection<List<FindingOccurrence>> byCause(List<ModuleResult> modules) {
        Map<List<Object>, List<FindingOccurrence>> byCause = new LinkedHashMap<>();
        for (Severity severity : Severity.values()) {
            for (ModuleResult module : modules) {
                for (JarResult jar : module.jars()) {
                    for (Finding finding : jar.findings) {
                        // Routine info would annotate every pull request.
                        if (finding.severity == severity && !finding.routine) {
                            FindingOccurrence occurrence = new FindingOccurrence(module, jar, finding);
                            byCause.computeIfAbsent(occurrence.cause(), cause -> new ArrayList<>())
                                    .add(occurrence);
                        }
                    }
                }
            }
        }
        return byCause.values();
    }

    FindingOccurrence first() {
        return occurrences.get(0);
    }

    boolean affects(JarResult jar) {
        return occurrences.stream().anyMatch(each -> each.jar == jar);
    }

    /** Those of its findings that show as failures, one for each subject. */
    Collection<Finding> failures() {
        Map<String, Finding> bySubject = new LinkedHashMap<>();
        for (FindingOccurrence occurrence : occurrences) {
            if (occurrence.showsAsFailure()) {
                bySubject.putIfAbsent(occurrence.finding.subject, occurrence.finding);
            }
        }
        return bySubject.values();
    }

    String fingerprint() {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(identity.getBytes(UTF_8));
            return String.format("%064x", new BigInteger(1, digest));
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new AssertionError(everyJavaHasIt);
        }
    }

    /** Lines of the repository's files, one for each file, the most telling first. Never empty. */
    List<SourceLocation> locations() {
        Map<String, SourceLocation> byFile = new LinkedHashMap<>();
        for (FindingOccurrence occurrence : occurrences) {
            for (SourceLocation location : occurrence.locations) {
                String path = occurrence.module.sources.pathOf(location.path);
                if (path != null) {
                    byFile.putIfAbsent(path, SourceLocation.inFile(path, Math.max(1, location.line)));
                }
            }
        }
        if (byFile.isEmpty()) {
            // Code hosts drop a result that has no location.
            String pom = first().module.sources.pathOf("pom.xml");
            return List.of(SourceLocation.inFile(pom != null ? pom : first().jar.snapshot.subject, 1));
        }
        return new ArrayList<>(byFile.values());
    }

    String heading() {
        return first().locations.isEmpty()
                ? TextReport.heading(finding)
                : TextReport.heading(finding, first().locations.get(0));
    }

    /** The heading, and indented lines. */
    List<String> lines() {
        Set<String> jobs = new LinkedHashSet<>();
        Set<String> otherSubjects = new LinkedHashSet<>();
        for (FindingOccurrence occurrence : occurrences) {
            jobs.add(occurrence.jobName());
            otherSubjects.add(occurrence.finding.subject);
        }
        otherSubjects.remove(finding.subject);
        List<String> lines = new ArrayList<>(List.of(heading()));
        if (jobs.size() > 1) {
            lines.add("  In " + Words.few(jobs, MAX_NAMES) + ". As seen in " + first().jobName() + ":");
        } else if (!first().jobName().isEmpty()) {
            lines.add("  In " + first().jobName() + ":");
        }
        lines.addAll(TextReport.body(finding));
        if (!otherSubjects.isEmpty()) {
            lines.add("  The same fix is also needed for: " + Words.few(otherSubjects, MAX_NAMES));
        }
        return lines;
    }
}

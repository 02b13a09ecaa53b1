package io.github.flinkpackaging.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.rules.finding.Finding;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One cause, with the findings that it gives in one job or in several. */
final class FindingGroup {
    private static final int MAX_JOBS_NAMED = 50;

    /** The gravest first. */
    private final List<FindingOccurrence> occurrences;

    /** The finding that stands for all. */
    final Finding finding;

    /** Tells it from the build's other problems, and stays the same when lines move and versions change. */
    private final String identity;

    FindingGroup(List<FindingOccurrence> occurrences, String identity) {
        this.occurrences = List.copyOf(occurrences);
        this.finding = occurrences.get(0).finding;
        this.identity = identity;
    }

    FleetJob firstJob() {
        return occurrences.get(0).job;
    }

    boolean affects(FleetJob job) {
        return occurrences.stream().anyMatch(each -> each.job == job);
    }

    boolean showsAsFailure() {
        return occurrences.stream().anyMatch(each -> each.job.result.showsAsFailure(each.finding));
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
            for (SourceLocation place : occurrence.places) {
                String path = occurrence.job.module.sources.pathOf(place.path);
                if (path != null) {
                    byFile.putIfAbsent(path, SourceLocation.inFile(path, Math.max(1, place.line)));
                }
            }
        }
        if (byFile.isEmpty()) {
            // Code hosts drop a result that has no location.
            String pom = firstJob().module.sources.pathOf("pom.xml");
            return List.of(SourceLocation.inFile(pom != null ? pom : firstJob().verdict.snapshot.subject, 1));
        }
        return new ArrayList<>(byFile.values());
    }

    /** In a build of several modules, its place is given from the root of the repository. */
    String heading() {
        FindingOccurrence first = occurrences.get(0);
        if (!first.job.module.isInSummary() || first.places.isEmpty()) {
            return TextReport.heading(finding);
        }
        return TextReport.heading(finding, first.job.module.sources.fromRoot(first.places.get(0)));
    }

    /** Such as "In orders, payments"; empty where only one job was checked. */
    private String affected() {
        Set<String> jobs = new LinkedHashSet<>();
        for (FindingOccurrence occurrence : occurrences) {
            String other = occurrence.finding.id.equals(finding.id) ? "" : " (" + occurrence.finding.subject + ")";
            jobs.add(occurrence.job.name() + other);
        }
        jobs.remove("");
        return jobs.isEmpty() ? "" : "In " + Words.few(jobs, MAX_JOBS_NAMED);
    }

    /** The heading, and indented lines. */
    List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(heading()));
        if (occurrences.size() > 1) {
            lines.add("  " + affected() + ". As seen in " + firstJob().name() + ":");
        } else if (!affected().isEmpty()) {
            lines.add("  " + affected() + ":");
        }
        lines.addAll(TextReport.body(finding));
        return lines;
    }
}

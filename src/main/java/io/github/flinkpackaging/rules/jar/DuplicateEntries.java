package io.github.flinkpackaging.rules.jar;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.model.build.BuildTool;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.service.LostProviders;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Entries of the job's jar that share a name and differ. Flink reads the last of each. */
public final class DuplicateEntries extends Cause {
    /** What nothing reads while a job runs. */
    private static final Pattern DOCUMENTATION = Pattern.compile(
            "(?i)META-INF/(?:maven|licenses?|native-image|proguard)/.*|(?:.*/)?(?:module-info\\.class|package-info\\.class"
                    + "|[\\w.-]*(?:LICEN[SC]E|NOTICE|README|DEPENDENCIES|COPYRIGHT)(?![\\w$]*\\.class)[\\w.-]*|about\\.html"
                    + "|INDEX\\.LIST|io\\.netty\\.versions\\.properties)");

    private final List<String> entries;

    private DuplicateEntries(String jar, List<String> entries) {
        super(jar);
        this.entries = entries;
    }

    public static List<Cause> in(Snapshot snapshot) {
        if (snapshot.job == null || snapshot.job.contents.duplicateEntries.isEmpty()) {
            return List.of();
        }
        List<String> entries = new ArrayList<>(snapshot.job.contents.duplicateEntries);
        entries.removeIf(name -> DOCUMENTATION.matcher(name).matches());
        return entries.isEmpty() ? List.of() : List.of(new DuplicateEntries(snapshot.job.name, entries));
    }

    @Override
    public List<Symptom> symptoms() {
        return entries.stream().map(name -> new Symptom("entry", name, null)).collect(Collectors.toList());
    }

    @Override
    public boolean followsFrom(Cause graver) {
        return graver instanceof LostProviders
                && entries.stream().allMatch(name -> name.startsWith(ArchiveIndex.SERVICES));
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        Finding.Builder finding = finding(RuleId.JAR_DUPLICATE_ENTRY, Severity.WARNING)
                .line(subject + " has several entries with different contents under each of these names:")
                .items(entries)
                .line("Flink reads only the last of them, which is usually a library's copy and not the job's.");
        return finding.byHand(
                snapshot.buildTool == BuildTool.GRADLE
                        ? "in shadowJar, call mergeServiceFiles(), and set DuplicatesStrategy.INCLUDE only inside filesMatching(\"META-INF/services/**\") { ... }"
                        : "have the packager keep one copy of each, and merge those under META-INF/services");
    }
}

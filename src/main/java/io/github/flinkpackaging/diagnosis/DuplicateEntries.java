package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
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

    public final List<String> entries;

    private DuplicateEntries(String jar, List<String> entries) {
        super(jar);
        this.entries = entries;
    }

    static List<Cause> in(Snapshot snapshot) {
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
    protected boolean followsFrom(Cause graver) {
        return graver instanceof LostProviders
                && entries.stream().allMatch(name -> name.startsWith(ArchiveIndex.SERVICES));
    }
}

package io.github.flinkpackaging.mend;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.pom.Draft;
import io.github.flinkpackaging.pom.UneditableException;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Mends the jobs of a build, one after another, in one draft of its poms. */
public final class Mender {
    private final Draft draft;
    private final Map<BuildModule, Forecast> forecasts = new LinkedHashMap<>();

    public Mender(List<? extends BuildModule> build, Draft draft) {
        this.draft = draft;
        build.forEach(module -> forecasts.put(module, new Forecast(module, draft)));
    }

    /** Mends warnings only in a job that is free of errors, where their fixes can be seen to work. */
    public Mending mend(BuildModule module) throws IOException {
        Forecast job = requireNonNull(forecasts.get(module));
        Search search = new Search(draft, job, new Neighbours(job, List.copyOf(forecasts.values())));
        Mending mending = new Mending(module);
        Map<String, String> refusals = new HashMap<>();
        for (Finding next = next(search.open(), refusals); next != null; next = next(search.open(), refusals)) {
            try {
                mending.repairs.addAll(search.mend(next));
                // What stood in the way of another fix may be gone now.
                refusals.clear();
            } catch (UneditableException refusal) {
                refusals.put(next.id, String.valueOf(refusal.getMessage()));
            }
        }
        for (Finding finding : search.open()) {
            mending.left.put(finding, refusals.getOrDefault(finding.id, "it waits until the errors are mended"));
        }
        return mending;
    }

    private static @Nullable Finding next(List<Finding> open, Map<String, String> refusals) {
        boolean hasErrors = open.stream().anyMatch(finding -> finding.severity == Severity.ERROR);
        return open.stream()
                .filter(finding ->
                        !refusals.containsKey(finding.id) && (!hasErrors || finding.severity == Severity.ERROR))
                .findFirst()
                .orElse(null);
    }
}

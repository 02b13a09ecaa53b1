package io.github.flinkpackaging.check;

import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.Symptom;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where and how surely an accepted symptom showed. */
final class SymptomOccurrence implements Comparable<SymptomOccurrence> {
    private static final Pattern SOURCE_FILE = Pattern.compile(".*\\.(?:java|kt|scala|groovy)");
    private static final Pattern ABSOLUTE_FOLDER = Pattern.compile("^(?:\\w:)?/(?:.*/)?");

    /** A kind and a name. */
    final String symptom;

    /** The script or source file that has the SQL; empty for a symptom of any other kind. */
    final String file;

    final Certainty certainty;

    SymptomOccurrence(String symptom, String file, Certainty certainty) {
        this.symptom = symptom;
        this.file = file;
        this.certainty = certainty;
    }

    static SymptomOccurrence of(Symptom symptom) {
        String path = symptom.isInSql() && symptom.location != null ? symptom.location.path : "";
        String file = ABSOLUTE_FOLDER.matcher(path).replaceFirst("");
        return new SymptomOccurrence(symptom.kind + " " + symptom.name, file, symptom.certainty);
    }

    /** In what way today's occurrences are worse than the recorded ones; null where they are not. */
    static @Nullable String howWorse(Set<SymptomOccurrence> recorded, Set<SymptomOccurrence> today) {
        Map<String, Map<String, Certainty>> before = bySymptomAndFile(recorded);
        for (Map.Entry<String, Map<String, Certainty>> now :
                bySymptomAndFile(today).entrySet()) {
            Map<String, Certainty> files = before.get(now.getKey());
            String worse = files == null ? null : howWorse(now.getKey(), files, now.getValue());
            if (worse != null) {
                return worse;
            }
        }
        return null;
    }

    private static @Nullable String howWorse(
            String symptom, Map<String, Certainty> before, Map<String, Certainty> now) {
        Deque<String> goneSources = new ArrayDeque<>(before.keySet());
        goneSources.removeIf(file -> now.containsKey(file) || !isSource(file));
        for (Map.Entry<String, Certainty> occurrence : now.entrySet()) {
            String file = occurrence.getKey();
            // A class may be renamed, and SQL may move to another class.
            boolean hasMoved = !before.containsKey(file) && isSource(file) && !goneSources.isEmpty();
            Certainty accepted = before.get(hasMoved ? goneSources.remove() : file);
            String where = file.isEmpty() ? symptom : symptom + " in " + file;
            if (accepted == null) {
                return "the baseline lacks " + where;
            }
            if (occurrence.getValue().compareTo(accepted) > 0) {
                return "the baseline has " + where + " only on a path that the job may not take";
            }
        }
        return null;
    }

    private static boolean isSource(String file) {
        return SOURCE_FILE.matcher(file).matches();
    }

    /** Of several occurrences in one file, the surest counts. */
    private static Map<String, Map<String, Certainty>> bySymptomAndFile(Set<SymptomOccurrence> occurrences) {
        Map<String, Map<String, Certainty>> grouped = new TreeMap<>();
        for (SymptomOccurrence each : occurrences) {
            grouped.computeIfAbsent(each.symptom, symptom -> new TreeMap<>())
                    .merge(each.file, each.certainty, BinaryOperator.maxBy(Comparator.naturalOrder()));
        }
        return grouped;
    }

    @Override
    public int compareTo(SymptomOccurrence other) {
        return Comparator.comparing((SymptomOccurrence each) -> each.symptom)
                .thenComparing(each -> each.file)
                .thenComparing(each -> each.certainty)
                .compare(this, other);
    }
}

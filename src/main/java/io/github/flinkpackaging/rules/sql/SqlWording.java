package io.github.flinkpackaging.rules.sql;

import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.SortedSet;

/** Phrases that the causes in SQL share. */
final class SqlWording {
    private SqlWording() {}

    /** Says whether Flink will fail with an error, or only may. */
    static Finding.Builder outcome(Finding.Builder finding, Necessity necessity, String error) {
        if (necessity == Necessity.SURE) {
            return finding.flinkFails(error);
        }
        if (necessity == Necessity.UNUSED) {
            return finding.line(
                    "Nothing that the job runs uses it yet. Once something does, Flink will fail with: " + error);
        }
        return finding.line(
                "The job may take a path that does not need it. On one that does, Flink will fail with: " + error);
    }

    /** Why a word that looks right is not. */
    static String spelling(String word, String what) {
        for (int i = 0; i < word.length(); i++) {
            char character = word.charAt(i);
            boolean isInvisible = Character.getType(character) == Character.FORMAT || Character.isSpaceChar(character);
            if (character > '~' && isInvisible) {
                return String.format("It has an invisible character, U+%04X.", (int) character);
            }
        }
        return what + " are case-sensitive and are not trimmed.";
    }

    static String available(FactoryUse use, Snapshot snapshot) {
        SortedSet<String> available = snapshot.tables.alternativesTo(use);
        return "Available: " + (available.isEmpty() ? "none" : String.join(", ", available));
    }
}

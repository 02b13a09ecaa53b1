package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.analysis.facts.RejectedSql;
import io.github.flinkpackaging.diagnosis.BadStatement;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;

/** Words the statements that Flink rejects before it can look a factory up. */
final class SqlSlips {
    private SqlSlips() {}

    static Finding.Builder describe(BadStatement cause) {
        RejectedSql first = cause.statements.get(0);
        Finding.Builder finding = Finding.of(
                        RuleId.FACTORY_NOT_FOUND, Severity.errorIf(first.need == Necessity.SURE), cause)
                .about(Names.label(first.kind));
        cause.statements.forEach(statement -> finding.at(statement.place));
        String noKey = "Options do not contain an option key '" + first.key + "'";
        switch (first.kind) {
            case CURLY_QUOTE:
                finding.line("The SQL at " + first.place + " has a curly quote, as word processors write them.")
                        .byHand("write plain single quotes (')");
                return outcome(finding, first.need, "SQL parse failed");
            case UNQUOTED_OPTION:
                finding.line("An option at " + first.place + " is not in single quotes.")
                        .byHand("write its key and its value in single quotes, as in 'connector' = 'kafka'");
                return outcome(finding, first.need, "SQL parse failed");
            case MISSPELT_KEY:
                finding.line("The options at " + first.place + " have the key '" + first.written + "' and no '"
                                + first.key + "'. " + spelling(first.written, "Keys"))
                        .byHand("write '" + first.key + "'");
                return outcome(finding, first.need, noKey);
            case MISSING_KEY:
                finding.line("The options at " + first.place + " have no '" + first.key + "'.")
                        .byHand("add '" + first.key + "', with the factory's identifier");
                return outcome(finding, first.need, noKey);
            case LEGACY_CONNECTOR:
                finding.line("The table at " + first.place + " has '" + first.key + "' = '" + first.written
                                + "', which asks for a legacy connector. Flink has only one left, for CSV files.")
                        .byHand("write 'connector' = '" + first.written + "', with that connector's own options");
                return outcome(finding, first.need, "Could not find a suitable table factory");
        }
        throw new AssertionError(first.kind);
    }

    /** Says whether Flink will fail with an error, or only may. */
    static Finding.Builder outcome(Finding.Builder finding, Necessity need, String error) {
        if (need == Necessity.SURE) {
            return finding.flinkFails(error);
        }
        if (need == Necessity.UNUSED) {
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
}

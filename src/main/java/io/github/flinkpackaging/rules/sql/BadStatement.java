package io.github.flinkpackaging.rules.sql;

import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.analysis.facts.RejectedSql;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One kind of mistake in the job's SQL, for which Flink rejects a statement before it can look a factory up. */
public final class BadStatement extends Cause {
    /** The surest comes first. */
    private final List<RejectedSql> statements;

    private BadStatement(String subject, List<RejectedSql> statements) {
        super(subject);
        this.statements = new ArrayList<>(statements);
        this.statements.sort(
                Comparator.comparing((RejectedSql each) -> each.necessity).reversed());
    }

    public static List<Cause> in(Snapshot snapshot) {
        Map<String, List<RejectedSql>> bySubject = new LinkedHashMap<>();
        for (RejectedSql statement : snapshot.tables.requirements.rejections) {
            String subject = statement.written.isEmpty() ? Names.label(statement.kind) : statement.written;
            bySubject.computeIfAbsent(subject, key -> new ArrayList<>()).add(statement);
        }
        List<Cause> causes = new ArrayList<>();
        for (Map.Entry<String, List<RejectedSql>> mistake : bySubject.entrySet()) {
            causes.add(new BadStatement(mistake.getKey(), mistake.getValue()));
        }
        return causes;
    }

    @Override
    public List<Symptom> symptoms() {
        List<Symptom> symptoms = new ArrayList<>();
        for (RejectedSql statement : statements) {
            symptoms.add(new Symptom(Symptom.STATEMENT, subject, statement.location, statement.necessity.certainty()));
        }
        return symptoms;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        RejectedSql first = statements.get(0);
        Finding.Builder finding = finding(RuleId.FACTORY_NOT_FOUND, Severity.errorIf(first.necessity == Necessity.SURE))
                .about(Names.label(first.kind));
        statements.forEach(statement -> finding.at(statement.location));
        String noKey = "Options do not contain an option key '" + first.key + "'";
        switch (first.kind) {
            case CURLY_QUOTE:
                finding.line("The SQL at " + first.location + " has a curly quote, as word processors write them.")
                        .byHand("write plain single quotes (')");
                return SqlWording.outcome(finding, first.necessity, "SQL parse failed");
            case UNQUOTED_OPTION:
                finding.line("An option at " + first.location + " is not in single quotes.")
                        .byHand("write its key and its value in single quotes, as in 'connector' = 'kafka'");
                return SqlWording.outcome(finding, first.necessity, "SQL parse failed");
            case MISSPELT_KEY:
                finding.line("The options at " + first.location + " have the key '" + first.written + "' and no '"
                                + first.key + "'. " + SqlWording.spelling(first.written, "Keys"))
                        .byHand("write '" + first.key + "'");
                return SqlWording.outcome(finding, first.necessity, noKey);
            case MISSING_KEY:
                finding.line("The options at " + first.location + " have no '" + first.key + "'.")
                        .byHand("add '" + first.key + "', with the factory's identifier");
                return SqlWording.outcome(finding, first.necessity, noKey);
            case LEGACY_CONNECTOR:
                finding.line("The table at " + first.location + " has '" + first.key + "' = '" + first.written
                                + "', which asks for a legacy connector. Flink has only one left, for CSV files.")
                        .byHand("write 'connector' = '" + first.written + "', with that connector's own options");
                return SqlWording.outcome(finding, first.necessity, "Could not find a suitable table factory");
        }
        throw new AssertionError(first.kind);
    }
}

package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.RejectedSql;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Symptom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One kind of slip in the job's SQL, for which Flink rejects a statement before it can look a factory up. */
public final class BadStatement extends Cause {
    /** The surest comes first. */
    public final List<RejectedSql> statements;

    private BadStatement(String subject, List<RejectedSql> statements) {
        super(subject);
        this.statements = new ArrayList<>(statements);
        this.statements.sort(
                Comparator.comparing((RejectedSql each) -> each.need).reversed());
    }

    static List<Cause> in(Snapshot snapshot) {
        Map<String, List<RejectedSql>> bySubject = new LinkedHashMap<>();
        for (RejectedSql statement : snapshot.tables.demands.rejections) {
            String subject = statement.written.isEmpty() ? Names.label(statement.kind) : statement.written;
            bySubject.computeIfAbsent(subject, key -> new ArrayList<>()).add(statement);
        }
        List<Cause> causes = new ArrayList<>();
        for (Map.Entry<String, List<RejectedSql>> slip : bySubject.entrySet()) {
            causes.add(new BadStatement(slip.getKey(), slip.getValue()));
        }
        return causes;
    }

    @Override
    public List<Symptom> symptoms() {
        List<Symptom> symptoms = new ArrayList<>();
        for (RejectedSql statement : statements) {
            symptoms.add(new Symptom(Symptom.STATEMENT, subject, statement.place, statement.need.certainty()));
        }
        return symptoms;
    }
}

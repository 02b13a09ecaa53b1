package io.github.flinkpackaging.goals.smoke.probe;

import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.End;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Plans one script, statement by statement, up to its first failure. */
final class ScriptPlanner {
    private static final Pattern QUERY = Pattern.compile("(?i)(?:INSERT|SELECT|WITH|EXECUTE|BEGIN|UPDATE|DELETE)\\b");

    private final ProbePlan agenda;
    private final ClassLoader loader;

    ScriptPlanner(ProbePlan agenda, ClassLoader loader) {
        this.agenda = agenda;
        this.loader = loader;
    }

    /** A script that fails alone may rely on those that only declare things, as on the SQL client's -i file. */
    ProbeStep plan(SqlScript script, ProbeStep trial) {
        ProbeStep alone = plan(script, trial, new SqlSession(agenda, loader));
        if (alone.end != End.FAILED || agenda.scripts.size() == 1) {
            return alone;
        }
        SqlSession session = new SqlSession(agenda, loader);
        for (SqlScript other : agenda.scripts) {
            if (other != script && onlyDeclares(other)) {
                // Its failures are reported when its own turn comes.
                plan(other, trial, session);
            }
        }
        ProbeStep helped = plan(script, trial, session);
        return helped.end == End.FAILED && helped.lines.get(0) < alone.lines.get(0) ? alone : helped;
    }

    private static ProbeStep plan(SqlScript script, ProbeStep trial, SqlSession session) {
        List<Integer> leftOut = new ArrayList<>();
        for (Map.Entry<Integer, String> statement : script.statements) {
            try {
                if (!session.plan(statement.getValue())) {
                    leftOut.add(statement.getKey());
                }
            } catch (RuntimeException | Error failure) {
                return trial.at(List.of(statement.getKey())).failed(failure);
            }
        }
        return trial.at(leftOut).ended(leftOut.isEmpty() ? End.PASSED : End.PARTLY_PLANNED);
    }

    private static boolean onlyDeclares(SqlScript script) {
        return script.statements.stream()
                .noneMatch(statement -> QUERY.matcher(statement.getValue()).lookingAt());
    }
}

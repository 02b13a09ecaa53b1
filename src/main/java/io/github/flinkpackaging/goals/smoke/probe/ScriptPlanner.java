package io.github.flinkpackaging.goals.smoke.probe;

import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.End;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Plans one script, statement by statement, up to its first failure. */
final class ScriptPlanner {
    private static final Pattern QUERY = Pattern.compile("(?i)(?:INSERT|SELECT|WITH|EXECUTE|BEGIN|UPDATE|DELETE)\\b");

    private final ProbePlan plan;
    private final ClassLoader loader;

    ScriptPlanner(ProbePlan plan, ClassLoader loader) {
        this.plan = plan;
        this.loader = loader;
    }

    /** A script that fails alone may rely on those that only declare things, as on the SQL client's -i file. */
    ProbeStep plan(SqlScript script, ProbeStep step) {
        ProbeStep alone = plan(script, step, new SqlSession(plan, loader));
        if (alone.end != End.FAILED || plan.scripts.size() == 1) {
            return alone;
        }
        SqlSession session = new SqlSession(plan, loader);
        for (SqlScript other : plan.scripts) {
            if (other != script && onlyDeclares(other)) {
                // Its failures are reported when its own turn comes.
                plan(other, step, session);
            }
        }
        ProbeStep helped = plan(script, step, session);
        return helped.end == End.FAILED && helped.lines.get(0) < alone.lines.get(0) ? alone : helped;
    }

    private static ProbeStep plan(SqlScript script, ProbeStep step, SqlSession session) {
        List<Integer> leftOut = new ArrayList<>();
        for (Map.Entry<Integer, String> statement : script.statements) {
            try {
                if (!session.plan(statement.getValue())) {
                    leftOut.add(statement.getKey());
                }
            } catch (RuntimeException | Error failure) {
                return step.at(List.of(statement.getKey())).failed(failure);
            }
        }
        return step.at(leftOut).ended(leftOut.isEmpty() ? End.PASSED : End.PARTLY_PLANNED);
    }

    private static boolean onlyDeclares(SqlScript script) {
        return script.statements.stream()
                .noneMatch(statement -> QUERY.matcher(statement.getValue()).lookingAt());
    }
}

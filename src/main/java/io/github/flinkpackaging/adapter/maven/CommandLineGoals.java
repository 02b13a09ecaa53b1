package io.github.flinkpackaging.adapter.maven;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads from the goals that Maven was given whether one of this plugin's will judge the modules at the end. */
final class CommandLineGoals {
    private static final Pattern REACTOR_GOAL = Pattern.compile(
            "(?:flink-packaging|" + Pattern.quote(PluginSetup.KEY) + ")(?::[^:]+)?:(summary|baseline|fix)(?:@.*)?");

    private CommandLineGoals() {}

    /**
     * The goal that a bound check leaves its module to, so that the first failure does not stop the build before it. Null
     * where there is none, and where the build deploys, which a faulty job must still stop.
     */
    static @Nullable String takingOver(List<String> goals) {
        String last = null;
        for (String goal : goals) {
            Matcher reactorGoal = REACTOR_GOAL.matcher(goal);
            if (goal.equals("deploy") || goal.contains(":deploy")) {
                return null;
            } else if (reactorGoal.matches()) {
                last = reactorGoal.group(1);
            } else if (!goal.contains(":")) {
                // A later phase builds jars that the goal has not seen.
                last = null;
            }
        }
        return last;
    }
}

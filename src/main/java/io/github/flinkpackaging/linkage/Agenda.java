package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.model.Cost;
import io.github.flinkpackaging.model.Tier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the walk has still to do, the cheapest first, so that most things are done once and by their best way. */
final class Agenda {
    private final TreeMap<Cost, Deque<Task>> pending = new TreeMap<>();
    private final List<Task> putOff = new ArrayList<>();
    private boolean isDeep;

    /** Whether libraries are followed beyond what they are sure to run. */
    boolean isDeep() {
        return isDeep;
    }

    void deepen() {
        isDeep = true;
        for (Task task : putOff) {
            add(task, Tier.LIBRARY);
        }
        putOff.clear();
    }

    /** Code that is written for Flink is walked whatever it costs, since it may hold SQL. */
    void add(Task task, Tier tier) {
        Cost cost = task.site.cost;
        if (tier.isWrittenForFlink() || cost.isSure() || (isDeep && cost != Cost.NEVER)) {
            Deque<Task> tasks = pending.get(cost);
            if (tasks == null) {
                tasks = new ArrayDeque<>();
                pending.put(cost, tasks);
            }
            tasks.add(task);
        } else if (cost != Cost.NEVER) {
            putOff.add(task);
        }
    }

    @Nullable
    Task next() {
        for (Deque<Task> tasks : pending.values()) {
            if (!tasks.isEmpty()) {
                return tasks.poll();
            }
        }
        return null;
    }

    static final class Task {
        enum Action {
            RUN,
            INITIALISE,
            CREATE
        }

        final Action action;
        final Resolved type;
        final @Nullable Member method;
        final Site site;

        Task(Action action, Resolved type, @Nullable Member method, Site site) {
            this.action = action;
            this.type = type;
            this.method = method;
            this.site = site;
        }
    }
}

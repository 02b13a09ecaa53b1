package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the walk has still to do, the likeliest first, so that most things are done once and by their best way. */
final class Worklist {
    private final TreeMap<PathProbability, Deque<Task>> pending = new TreeMap<>();
    private final List<Task> putOff = new ArrayList<>();
    private boolean isDeep;

    /** Whether libraries are followed beyond what they are sure to run. */
    boolean isDeep() {
        return isDeep;
    }

    void deepen() {
        isDeep = true;
        for (Task task : putOff) {
            add(task, CodeOwner.LIBRARY);
        }
        putOff.clear();
    }

    /** Code that is written for Flink is walked however unlikely it is, since it may hold SQL. */
    void add(Task task, CodeOwner codeOwner) {
        PathProbability probability = task.site.probability;
        if (codeOwner.isWrittenForFlink() || probability.isSure() || (isDeep && probability != PathProbability.NEVER)) {
            Deque<Task> tasks = pending.get(probability);
            if (tasks == null) {
                tasks = new ArrayDeque<>();
                pending.put(probability, tasks);
            }
            tasks.add(task);
        } else if (probability != PathProbability.NEVER) {
            putOff.add(task);
        }
    }

    @Nullable
    Task next() {
        Map.Entry<PathProbability, Deque<Task>> likeliest = pending.firstEntry();
        if (likeliest == null) {
            return null;
        }
        Task task = likeliest.getValue().remove();
        if (likeliest.getValue().isEmpty()) {
            pending.pollFirstEntry();
        }
        return task;
    }

    static final class Task {
        enum Action {
            RUN,
            INITIALISE,
            CREATE
        }

        final Action action;
        final ResolvedClass type;
        final @Nullable ClassMember method;
        final CallSite site;

        Task(Action action, ResolvedClass type, @Nullable ClassMember method, CallSite site) {
            this.action = action;
            this.type = type;
            this.method = method;
            this.site = site;
        }
    }
}

package io.github.flinkpackaging.bytecode.text;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.text.FlowValue.Cell;
import io.github.flinkpackaging.bytecode.text.FlowValue.Chars;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The contents of cells on one path through a method: what the method has written, over what its caller had. */
final class Heap {
    private final @Nullable Heap outer;
    private final Budget budget;
    private Map<Cell, FlowValue> writes = new HashMap<>();

    /** Whether another path has the same map, so that it must be copied before it changes. */
    private boolean isShared;

    Heap(Budget budget) {
        this(null, budget);
    }

    private Heap(@Nullable Heap outer, Budget budget) {
        this.outer = outer;
        this.budget = budget;
    }

    /** For a method that is called here. */
    Heap inner() {
        return new Heap(this, budget);
    }

    /** For another path from here. */
    Heap branch() {
        Heap other = new Heap(outer, budget);
        other.writes = writes;
        other.isShared = true;
        isShared = true;
        return other;
    }

    Cell create(String type, FlowValue content) {
        Cell cell = new Cell(type, null);
        write(cell, content);
        return cell;
    }

    /** The content of a cell; any other value is its own. */
    FlowValue open(FlowValue value) {
        FlowValue content = value instanceof Cell ? find((Cell) value) : value;
        return content == null ? Chars.UNKNOWN : content;
    }

    void write(Cell cell, FlowValue content) {
        if (content instanceof Items) {
            budget.spendOnCopying(((Items) content).values.size());
        }
        if (isShared) {
            budget.spendOnCopying(writes.size());
            writes = new HashMap<>(writes);
            isShared = false;
        }
        writes.put(cell, content);
    }

    /** Joins another path of the same method. */
    void merge(Heap other) {
        if (writes == other.writes) {
            return;
        }
        budget.spendOnCopying(writes.size() + other.writes.size());
        Map<Cell, FlowValue> merged = new HashMap<>(other.writes);
        merged.putAll(writes);
        for (Map.Entry<Cell, FlowValue> entry : merged.entrySet()) {
            FlowValue mine = find(entry.getKey());
            FlowValue theirs = other.find(entry.getKey());
            if (mine != null && theirs != null) {
                entry.setValue(FlowValue.either(mine, theirs));
            }
        }
        writes = merged;
        isShared = false;
    }

    /** Shows the caller what was written. */
    void commit() {
        budget.spendOnCopying(writes.size());
        for (Map.Entry<Cell, FlowValue> entry : writes.entrySet()) {
            requireNonNull(outer).write(entry.getKey(), entry.getValue());
        }
    }

    /** Shows every later run what was written, as a static initialiser does. */
    void settle() {
        for (Map.Entry<Cell, FlowValue> entry : writes.entrySet()) {
            entry.getKey().settled = entry.getValue();
        }
    }

    /** Shows every later run what may have been written, by a run that need not come before it. */
    void settleAsPossible() {
        merge(new Heap(budget));
        settle();
    }

    private @Nullable FlowValue find(Cell cell) {
        for (Heap layer = this; layer != null; layer = layer.outer) {
            FlowValue content = layer.writes.get(cell);
            if (content != null) {
                return content;
            }
        }
        return cell.settled;
    }
}

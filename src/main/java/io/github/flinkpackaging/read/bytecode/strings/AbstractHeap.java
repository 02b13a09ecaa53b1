package io.github.flinkpackaging.read.bytecode.strings;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Cell;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The contents of cells on one path through a method: what the method has written, over what its caller had. */
final class AbstractHeap {
    private final @Nullable AbstractHeap outer;
    private final InstructionBudget budget;
    private Map<Cell, AbstractValue> writes = new HashMap<>();

    /** Whether another path has the same map, so that it must be copied before it changes. */
    private boolean isShared;

    AbstractHeap(InstructionBudget budget) {
        this(null, budget);
    }

    private AbstractHeap(@Nullable AbstractHeap outer, InstructionBudget budget) {
        this.outer = outer;
        this.budget = budget;
    }

    /** For a method that is called here. */
    AbstractHeap inner() {
        return new AbstractHeap(this, budget);
    }

    /** For another path from here. */
    AbstractHeap branch() {
        AbstractHeap other = new AbstractHeap(outer, budget);
        other.writes = writes;
        other.isShared = true;
        isShared = true;
        return other;
    }

    Cell create(String type, AbstractValue content) {
        Cell cell = new Cell(type, null);
        write(cell, content);
        return cell;
    }

    /** The content of a cell; any other value is its own. */
    AbstractValue open(AbstractValue value) {
        AbstractValue content = value instanceof Cell ? find((Cell) value) : value;
        return content == null ? Chars.UNKNOWN : content;
    }

    void write(Cell cell, AbstractValue content) {
        if (content instanceof CollectionItems) {
            budget.spendOnCopying(((CollectionItems) content).values.size());
        }
        if (isShared) {
            budget.spendOnCopying(writes.size());
            writes = new HashMap<>(writes);
            isShared = false;
        }
        writes.put(cell, content);
    }

    /** Joins another path of the same method. */
    void merge(AbstractHeap other) {
        if (writes == other.writes) {
            return;
        }
        budget.spendOnCopying(writes.size() + other.writes.size());
        Map<Cell, AbstractValue> merged = new HashMap<>(other.writes);
        merged.putAll(writes);
        for (Map.Entry<Cell, AbstractValue> entry : merged.entrySet()) {
            AbstractValue mine = find(entry.getKey());
            AbstractValue theirs = other.find(entry.getKey());
            if (mine != null && theirs != null) {
                entry.setValue(AbstractValue.either(mine, theirs));
            }
        }
        writes = merged;
        isShared = false;
    }

    /** Shows the caller what was written. */
    void commit() {
        budget.spendOnCopying(writes.size());
        for (Map.Entry<Cell, AbstractValue> entry : writes.entrySet()) {
            requireNonNull(outer).write(entry.getKey(), entry.getValue());
        }
    }

    /** Shows every later run what was written, as a static initialiser does. */
    void settle() {
        for (Map.Entry<Cell, AbstractValue> entry : writes.entrySet()) {
            entry.getKey().settled = entry.getValue();
        }
    }

    /** Shows every later run what may have been written, by a run that need not come before it. */
    void settleAsPossible() {
        merge(new AbstractHeap(budget));
        settle();
    }

    private @Nullable AbstractValue find(Cell cell) {
        for (AbstractHeap layer = this; layer != null; layer = layer.outer) {
            AbstractValue content = layer.writes.get(cell);
            if (content != null) {
                return content;
            }
        }
        return cell.settled;
    }
}

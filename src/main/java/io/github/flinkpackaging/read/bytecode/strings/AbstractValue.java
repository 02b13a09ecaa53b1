package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.SymbolicString;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.analysis.Value;

/** What is known about one value on the stack, in a variable or in a field. */
class AbstractValue implements Value {
    static final AbstractValue NULL = new AbstractValue();

    /** A long or a double. */
    static final AbstractValue WIDE = new AbstractValue();

    /** A number of which only that is known, such as the length of a text with holes. */
    static final AbstractValue POSITIVE = new AbstractValue();

    /** A variable that the code cannot read. */
    static final AbstractValue UNSET = new AbstractValue();

    private static final int MAX_ALTERNATIVES = 32;

    static AbstractValue unknown(int size) {
        return size == 2 ? WIDE : Chars.UNKNOWN;
    }

    static AbstractValue of(boolean truth) {
        return new Int(truth ? 1 : 0);
    }

    /** What is known where two paths meet. */
    static AbstractValue either(AbstractValue first, AbstractValue second) {
        if (first == second) {
            return first;
        }
        if (first == UNSET || second == UNSET || first.getSize() != second.getSize()) {
            return UNSET;
        }
        if (first instanceof Int || second instanceof Int || first == POSITIVE || second == POSITIVE) {
            return Boolean.TRUE.equals(first.isSameAs(second)) ? first : Chars.UNKNOWN;
        }
        if (first instanceof Chars && second instanceof Chars) {
            return new Chars(((Chars) first).text.or(((Chars) second).text));
        }
        if (first instanceof CollectionItems && second instanceof CollectionItems) {
            return ((CollectionItems) first).or((CollectionItems) second);
        }
        if (first instanceof Pair && second instanceof Pair && ((Pair) first).key == ((Pair) second).key) {
            return new Pair(((Pair) first).key, either(((Pair) first).value, ((Pair) second).value));
        }
        Set<AbstractValue> alternatives = new LinkedHashSet<>(first.alternatives());
        alternatives.addAll(second.alternatives());
        return Choice.of(alternatives);
    }

    List<AbstractValue> alternatives() {
        return List.of(this);
    }

    /** What {@code equals} would say; null where that is not known. */
    @Nullable
    Boolean isSameAs(AbstractValue other) {
        Object mine = identity();
        Object theirs = other.identity();
        if (mine == null || theirs == null) {
            return null;
        }
        return mine.equals(theirs);
    }

    /** What tells it from other constants; null unless it is one. */
    @Nullable
    Object identity() {
        return null;
    }

    @Override
    public int getSize() {
        return this == WIDE ? 2 : 1;
    }

    /** A string. An object of which nothing is known is a hole, so that it keeps track of where it came from. */
    static final class Chars extends AbstractValue {
        static final Chars UNKNOWN = new Chars(SymbolicString.UNKNOWN);

        final SymbolicString text;

        Chars(SymbolicString text) {
            this.text = text;
        }

        @Override
        @Nullable
        Object identity() {
            return text.constant();
        }
    }

    /** An int, a char or a boolean. */
    static final class Int extends AbstractValue {
        final int value;

        Int(int value) {
            this.value = value;
        }

        @Override
        Object identity() {
            return value;
        }
    }

    /** An enum constant, a ConfigOption or a Scala object, known by the name of its field; or a class, by its own. */
    static final class Named extends AbstractValue {
        final String name;
        final AbstractValue ordinal;

        Named(String name, AbstractValue ordinal) {
            this.name = name;
            this.ordinal = ordinal;
        }
    }

    /** An entry of a map; or an iterator, as its items and its position. */
    static final class Pair extends AbstractValue {
        final AbstractValue key;
        final AbstractValue value;

        Pair(AbstractValue key, AbstractValue value) {
            this.key = key;
            this.value = value;
        }
    }

    /** A field, or an object that can change, such as a builder or a list. The {@link AbstractHeap} has its content. */
    static final class Cell extends AbstractValue {
        /** The object's class; empty where it does not matter. */
        final String type;

        /** The content that no run has changed; null for an object that exists only in a run. */
        @Nullable
        AbstractValue settled;

        Cell(String type, @Nullable AbstractValue settled) {
            this.type = type;
            this.settled = settled;
        }
    }

    /** An object of a class that is followed. */
    static final class Instance extends AbstractValue {
        final InterpretedClass type;
        final Map<FieldNode, Cell> fields = new LinkedHashMap<>();

        /** False where it may be of a subclass. */
        final boolean isExact;

        /** What its superclass makes it, if that is a collection or an enum. */
        AbstractValue base = Chars.UNKNOWN;

        /** Whether code that is not followed has it, and may set its fields. */
        boolean hasEscaped;

        Instance(InterpretedClass type, boolean isExact) {
            this.type = type;
            this.isExact = isExact;
        }

        @Override
        @Nullable
        Object identity() {
            return base instanceof Named ? this : null;
        }
    }

    /** A lambda or a method reference. */
    static final class Closure extends AbstractValue {
        final String interfaceMethod;
        final int arity;
        final Handle target;
        final List<AbstractValue> captured;

        Closure(String interfaceMethod, int arity, Handle target, List<? extends AbstractValue> captured) {
            this.interfaceMethod = interfaceMethod;
            this.arity = arity;
            this.target = target;
            this.captured = List.copyOf(captured);
        }
    }

    /** One of several objects. */
    static final class Choice extends AbstractValue {
        private final List<AbstractValue> alternatives;

        private Choice(List<AbstractValue> alternatives) {
            this.alternatives = alternatives;
        }

        private static AbstractValue of(Set<AbstractValue> values) {
            List<AbstractValue> alternatives = new ArrayList<>();
            AbstractValue strings = null;
            for (AbstractValue value : values) {
                if (value instanceof Chars) {
                    strings = strings == null ? value : either(strings, value);
                } else {
                    alternatives.add(value);
                }
            }
            if (strings != null) {
                alternatives.add(strings);
            }
            return alternatives.size() > MAX_ALTERNATIVES ? Chars.UNKNOWN : new Choice(alternatives);
        }

        @Override
        List<AbstractValue> alternatives() {
            return alternatives;
        }
    }
}

package io.github.flinkpackaging.read.bytecode.strings;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an array, a collection or a stream holds. A map holds {@link Pair}s. */
final class CollectionItems extends AbstractValue {
    static final int MAX_SIZE = 10_000;
    static final CollectionItems NONE = new CollectionItems(List.of(), true);

    final List<AbstractValue> values;

    /** False where a value may be absent, or may stand for many. */
    final boolean isExact;

    private CollectionItems(List<AbstractValue> values, boolean isExact) {
        this.values = values.size() > MAX_SIZE ? List.of(Chars.UNKNOWN) : values;
        this.isExact = isExact && values.size() <= MAX_SIZE;
    }

    static CollectionItems exactly(List<AbstractValue> values) {
        return new CollectionItems(values, true);
    }

    static CollectionItems someOf(List<AbstractValue> values) {
        return new CollectionItems(values, false);
    }

    /** As many values, in place of these. */
    CollectionItems with(List<AbstractValue> others) {
        return new CollectionItems(others, isExact);
    }

    AbstractValue size() {
        return isExact ? new Int(values.size()) : Chars.UNKNOWN;
    }

    AbstractValue any() {
        AbstractValue any = values.isEmpty() ? Chars.UNKNOWN : values.get(0);
        for (AbstractValue value : values) {
            any = either(any, value);
        }
        return any;
    }

    AbstractValue at(AbstractValue index) {
        return has(index) ? values.get(((Int) index).value) : any();
    }

    CollectionItems withAt(AbstractValue index, AbstractValue value) {
        if (!has(index)) {
            return plus(someOf(List.of(value)));
        }
        List<AbstractValue> changed = new ArrayList<>(values);
        changed.set(((Int) index).value, value);
        return with(changed);
    }

    /** An entry replaces the one with its key. */
    CollectionItems plus(CollectionItems more) {
        List<AbstractValue> all = new ArrayList<>(values);
        for (AbstractValue value : more.values) {
            int rival = indexOfKey(value);
            if (rival < 0) {
                all.add(value);
            } else {
                all.set(rival, value);
            }
        }
        return new CollectionItems(all, isExact && more.isExact);
    }

    /** After code that is not followed may have added to it, or changed the values of its entries. */
    CollectionItems opened() {
        List<AbstractValue> all = new ArrayList<>();
        for (AbstractValue value : values) {
            if (value instanceof Pair) {
                all.add(new Pair(((Pair) value).key, either(((Pair) value).value, Chars.UNKNOWN)));
            } else if (value != Chars.UNKNOWN) {
                all.add(value);
            }
        }
        all.add(Chars.UNKNOWN);
        return someOf(all);
    }

    /** Null where it is not known which entry has the key. */
    @Nullable
    CollectionItems without(AbstractValue key) {
        int index = indexOfKey(new Pair(key, Chars.UNKNOWN));
        if (index < 0) {
            return null;
        }
        List<AbstractValue> rest = new ArrayList<>(values);
        rest.remove(index);
        return with(rest);
    }

    /** The value of a map's key, or {@code absent}. */
    AbstractValue valueOf(AbstractValue key, AbstractValue absent) {
        int index = indexOfKey(new Pair(key, Chars.UNKNOWN));
        boolean keysAreKnown = key.identity() != null;
        for (AbstractValue value : values) {
            keysAreKnown &= value instanceof Pair && ((Pair) value).key.identity() != null;
        }
        if (index < 0) {
            return keysAreKnown ? absent : Chars.UNKNOWN;
        }
        AbstractValue found = ((Pair) values.get(index)).value;
        if (!keysAreKnown) {
            return either(found, Chars.UNKNOWN);
        }
        return isExact ? found : either(found, absent);
    }

    CollectionItems or(CollectionItems other) {
        List<AbstractValue> all = new ArrayList<>(values);
        boolean sameSize = values.size() == other.values.size();
        for (int i = 0; i < other.values.size(); i++) {
            AbstractValue value = other.values.get(i);
            if (i < values.size() && values.get(i) == value) {
                continue;
            }
            int rival = indexOfKey(value);
            if (rival >= 0) {
                Pair entry = (Pair) values.get(rival);
                all.set(rival, new Pair(entry.key, either(entry.value, ((Pair) value).value)));
            } else if (sameSize && !(value instanceof Pair)) {
                all.set(i, either(values.get(i), value));
            } else {
                all.add(value);
            }
        }
        return new CollectionItems(all, isExact && other.isExact && sameSize && all.size() == values.size());
    }

    private boolean has(AbstractValue index) {
        return isExact && index instanceof Int && ((Int) index).value >= 0 && ((Int) index).value < values.size();
    }

    private int indexOfKey(AbstractValue entry) {
        Object key = keyOf(entry);
        for (int i = 0; key != null && i < values.size(); i++) {
            if (key.equals(keyOf(values.get(i)))) {
                return i;
            }
        }
        return -1;
    }

    private static @Nullable Object keyOf(AbstractValue entry) {
        return entry instanceof Pair ? ((Pair) entry).key.identity() : null;
    }
}

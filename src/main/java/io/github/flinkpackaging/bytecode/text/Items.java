package io.github.flinkpackaging.bytecode.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an array, a collection or a stream holds. A map holds {@link Pair}s. */
final class Items extends FlowValue {
    static final int MAX_SIZE = 10_000;
    static final Items NONE = new Items(List.of(), true);

    final List<FlowValue> values;

    /** False where a value may be absent, or may stand for many. */
    final boolean isExact;

    private Items(List<FlowValue> values, boolean isExact) {
        this.values = values.size() > MAX_SIZE ? List.of(Chars.UNKNOWN) : values;
        this.isExact = isExact && values.size() <= MAX_SIZE;
    }

    static Items exactly(List<FlowValue> values) {
        return new Items(values, true);
    }

    static Items someOf(List<FlowValue> values) {
        return new Items(values, false);
    }

    /** As many values, in place of these. */
    Items with(List<FlowValue> others) {
        return new Items(others, isExact);
    }

    FlowValue size() {
        return isExact ? new Int(values.size()) : Chars.UNKNOWN;
    }

    FlowValue any() {
        FlowValue any = values.isEmpty() ? Chars.UNKNOWN : values.get(0);
        for (FlowValue value : values) {
            any = either(any, value);
        }
        return any;
    }

    FlowValue at(FlowValue index) {
        return has(index) ? values.get(((Int) index).value) : any();
    }

    Items withAt(FlowValue index, FlowValue value) {
        if (!has(index)) {
            return plus(someOf(List.of(value)));
        }
        List<FlowValue> changed = new ArrayList<>(values);
        changed.set(((Int) index).value, value);
        return with(changed);
    }

    /** An entry replaces the one with its key. */
    Items plus(Items more) {
        List<FlowValue> all = new ArrayList<>(values);
        for (FlowValue value : more.values) {
            int rival = indexOfKey(value);
            if (rival < 0) {
                all.add(value);
            } else {
                all.set(rival, value);
            }
        }
        return new Items(all, isExact && more.isExact);
    }

    /** After code that is not followed may have added to it, or changed the values of its entries. */
    Items opened() {
        List<FlowValue> all = new ArrayList<>();
        for (FlowValue value : values) {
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
    Items without(FlowValue key) {
        int index = indexOfKey(new Pair(key, Chars.UNKNOWN));
        if (index < 0) {
            return null;
        }
        List<FlowValue> rest = new ArrayList<>(values);
        rest.remove(index);
        return with(rest);
    }

    /** The value of a map's key, or {@code absent}. */
    FlowValue valueOf(FlowValue key, FlowValue absent) {
        int index = indexOfKey(new Pair(key, Chars.UNKNOWN));
        boolean keysAreKnown = key.identity() != null;
        for (FlowValue value : values) {
            keysAreKnown &= value instanceof Pair && ((Pair) value).key.identity() != null;
        }
        if (index < 0) {
            return keysAreKnown ? absent : Chars.UNKNOWN;
        }
        FlowValue found = ((Pair) values.get(index)).value;
        if (!keysAreKnown) {
            return either(found, Chars.UNKNOWN);
        }
        return isExact ? found : either(found, absent);
    }

    Items or(Items other) {
        List<FlowValue> all = new ArrayList<>(values);
        boolean sameSize = values.size() == other.values.size();
        for (int i = 0; i < other.values.size(); i++) {
            FlowValue value = other.values.get(i);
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
        return new Items(all, isExact && other.isExact && sameSize && all.size() == values.size());
    }

    private boolean has(FlowValue index) {
        return isExact && index instanceof Int && ((Int) index).value >= 0 && ((Int) index).value < values.size();
    }

    private int indexOfKey(FlowValue entry) {
        Object key = keyOf(entry);
        for (int i = 0; key != null && i < values.size(); i++) {
            if (key.equals(keyOf(values.get(i)))) {
                return i;
            }
        }
        return -1;
    }

    private static @Nullable Object keyOf(FlowValue entry) {
        return entry instanceof Pair ? ((Pair) entry).key.identity() : null;
    }
}

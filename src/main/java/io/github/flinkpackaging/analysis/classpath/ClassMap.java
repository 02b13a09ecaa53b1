package io.github.flinkpackaging.analysis.classpath;

import static java.util.Objects.requireNonNull;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A value for each of some classes of one class path, in the order in which they were put. It finds one by the class's number,
 * which the walk's millions of look-ups need. Nothing can be removed.
 */
public final class ClassMap<V> extends AbstractMap<ResolvedClass, V> {
    private final List<ResolvedClass> keys = new ArrayList<>();
    private final List<@Nullable V> byNumber = new ArrayList<>();
    private @Nullable ClassPath path;

    @Override
    public @Nullable V get(@Nullable Object key) {
        if (!(key instanceof ResolvedClass)) {
            return null;
        }
        ResolvedClass type = (ResolvedClass) key;
        return type.path == path && type.number < byNumber.size() ? byNumber.get(type.number) : null;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public @Nullable V put(ResolvedClass key, V value) {
        if (path != null && key.path != path) {
            throw new IllegalArgumentException(key.name + " is of another class path");
        }
        path = key.path;
        while (byNumber.size() <= key.number) {
            byNumber.add(null);
        }
        V old = byNumber.set(key.number, value);
        if (old == null) {
            keys.add(key);
        }
        return old;
    }

    @Override
    public Set<Map.Entry<ResolvedClass, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<ResolvedClass, V>> iterator() {
                List<Map.Entry<ResolvedClass, V>> entries = new ArrayList<>(keys.size());
                for (ResolvedClass key : keys) {
                    entries.add(Map.entry(key, requireNonNull(get(key))));
                }
                return Collections.unmodifiableList(entries).iterator();
            }

            @Override
            public int size() {
                return keys.size();
            }
        };
    }
}

package io.github.flinkpackaging.model;

import org.jspecify.annotations.Nullable;

/** One way in which a cause shows. Its kind and name stay the same when lines move and versions change. */
public final class Symptom {
    /** Such as {@code identifier}, {@code missing-method} or {@code provider}. */
    public final String kind;

    public final String name;
    public final @Nullable Place place;

    public Symptom(String kind, String name, @Nullable Place place) {
        this.kind = kind;
        this.name = Printable.of(name);
        this.place = place;
    }
}

package io.github.flinkpackaging.goals.smoke.probe;

import java.io.Serializable;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A file of SQL, cut into statements. */
public final class SqlScript implements Serializable {
    private static final long serialVersionUID = 1L;

    final String name;

    /** Each with the line on which it starts. */
    public final List<Map.Entry<Integer, String>> statements = new ArrayList<>();

    public SqlScript(String name) {
        this.name = name;
    }

    public void add(int line, String statement) {
        statements.add(new SimpleImmutableEntry<>(line, statement));
    }
}

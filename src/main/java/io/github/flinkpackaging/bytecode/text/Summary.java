package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.model.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one method does with text, in terms of its parameters. */
final class Summary {
    /** Beyond this many, callers no longer fill in a method's texts, which keeps the work linear. */
    private static final int MAX_OPEN_ESCAPES = 64;

    /** Texts that leave the method and that depend on its arguments. */
    final List<Escape> openEscapes = new ArrayList<>();

    /** What it stores in the fields of its own class or object, by field name. */
    final Map<String, Escape> fields = new LinkedHashMap<>();

    final Set<String> fieldsRead = new HashSet<>();

    @Nullable
    FlowValue result;

    @Nullable
    Place resultPlace;

    /** Whether a caller has taken over its texts. */
    boolean inlined;

    boolean finished;

    /** Whether it is a library's static initialiser, which builds the texts of all who use the library. */
    final boolean silent;

    /** Whether a field that it sets counts though nothing reads it. */
    final boolean declares;

    Summary(boolean silent, boolean declares) {
        this.silent = silent;
        this.declares = declares;
    }

    boolean isFull() {
        return openEscapes.size() >= MAX_OPEN_ESCAPES;
    }
}

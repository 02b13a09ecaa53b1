package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.model.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.Value;

/** What is known about one value on the stack or in a variable. */
final class FlowValue implements Value {
    enum Shape {
        OTHER,
        TEXT,
        /** A StringBuilder. */
        BUILDER,
        /** A TableDescriptor, a FormatDescriptor or a builder of either. */
        DESCRIPTOR,
        /** An array or a list. */
        ELEMENTS,
        NUMBER,
        /** An enum constant or a ConfigOption, known by the name of its field. */
        NAMED_CONSTANT,
        /** The receiver of the method. */
        THIS
    }

    static final FlowValue UNKNOWN = new FlowValue(Shape.OTHER, 1, Text.UNKNOWN, null, List.of(), 0);
    static final FlowValue UNKNOWN_WIDE = new FlowValue(Shape.OTHER, 2, Text.UNKNOWN, null, List.of(), 0);
    static final FlowValue THIS = new FlowValue(Shape.THIS, 1, Text.UNKNOWN, null, List.of(), 0);

    final Shape shape;

    /** The content; for a named constant, its name. */
    final Text text;

    /** Shared by all references to one mutable object. */
    final @Nullable Object identity;

    final List<Text> elements;
    final int number;

    private final int size;

    private FlowValue(Shape shape, int size, Text text, @Nullable Object identity, List<Text> elements, int number) {
        this.shape = shape;
        this.size = size;
        this.text = text;
        this.identity = identity;
        this.elements = elements;
        this.number = number;
    }

    static FlowValue unknown(int size) {
        return size == 2 ? UNKNOWN_WIDE : UNKNOWN;
    }

    static FlowValue of(Text text) {
        return of(Shape.TEXT, text, null);
    }

    static FlowValue of(Shape shape, Text text, @Nullable Object identity) {
        return new FlowValue(shape, 1, text, identity, List.of(), 0);
    }

    static FlowValue number(int number) {
        return new FlowValue(Shape.NUMBER, 1, Text.UNKNOWN, null, List.of(), number);
    }

    static FlowValue elements(List<Text> elements, @Nullable Object identity) {
        return new FlowValue(Shape.ELEMENTS, 1, Text.UNKNOWN, identity, elements, 0);
    }

    FlowValue withText(Text changed) {
        return of(shape, changed, identity);
    }

    /** What concatenation would make of it. */
    Text asText() {
        return shape == Shape.TEXT || shape == Shape.BUILDER ? text : Text.UNKNOWN;
    }

    boolean carriesText() {
        return shape == Shape.TEXT || shape == Shape.BUILDER || shape == Shape.DESCRIPTOR;
    }

    @Override
    public int getSize() {
        return size;
    }
}

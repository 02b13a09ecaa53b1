package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Text;
import java.util.List;

/** A text at the point where it leaves the code that can be followed. */
public final class Escape {
    public final Text text;

    /** The class whose method takes the text; empty where it is returned or stored. */
    public final String receiver;

    public final String method;

    /** The call's first argument, such as the name beside a descriptor or the key beside a value. */
    public final Text firstArgument;

    /** Whether the text is the option list of a TableDescriptor, written as SQL. */
    public final boolean isDescriptor;

    public final Place place;

    Escape(Text text, String receiver, String method, Text firstArgument, boolean isDescriptor, Place place) {
        this.text = text;
        this.receiver = receiver;
        this.method = method;
        this.firstArgument = firstArgument;
        this.isDescriptor = isDescriptor;
        this.place = place;
    }

    static Escape kept(Text text, boolean isDescriptor, Place place) {
        return new Escape(text, "", "", Text.UNKNOWN, isDescriptor, place);
    }

    boolean hasParameters() {
        return text.hasParameters() || firstArgument.hasParameters();
    }

    Escape with(List<Text> arguments) {
        return new Escape(text.with(arguments), receiver, method, firstArgument.with(arguments), isDescriptor, place);
    }
}

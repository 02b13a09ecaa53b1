package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call at which texts leave the code that is followed. */
public final class Handover {
    /** The class whose method takes the texts; empty where a text is stored or returned. */
    public final String receiver;

    public final String method;

    /** The method's descriptor. */
    public final String types;

    /** Without the receiver. A descriptor of a table or a catalog is its options, written as in SQL. */
    public final List<Text> arguments;

    public final Place place;

    /** The same object for all calls of one pass through a try block that swallows a failure and goes on. */
    public final @Nullable Object survivingTry;

    /** The class whose static initialiser makes the call; empty for any other code. */
    public final String initialising;

    Handover(String receiver, String method, String types, List<Text> arguments, Site site, String initialising) {
        this.receiver = receiver;
        this.method = method;
        this.types = types;
        this.arguments = List.copyOf(arguments);
        this.place = site.place();
        this.survivingTry = site.survivingTry;
        this.initialising = initialising;
    }

    public Text argument(int index) {
        return index < arguments.size() ? arguments.get(index) : Text.UNKNOWN;
    }
}

package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.SymbolicString;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call at which texts leave the code that is followed. */
public final class SinkCall {
    /** The class whose method takes the texts; empty where a text is stored or returned. */
    public final String receiver;

    public final String method;

    /** The method's descriptor. */
    public final String types;

    /** Without the receiver. A descriptor of a table or a catalog is its options, written as in SQL. */
    public final List<SymbolicString> arguments;

    public final SourceLocation location;

    /** The same object for all calls of one pass through a try block that swallows a failure and goes on. */
    public final @Nullable Object survivingTry;

    /** The class whose static initialiser makes the call; empty for any other code. */
    public final String initialising;

    SinkCall(
            String receiver,
            String method,
            String types,
            List<SymbolicString> arguments,
            InstructionSite site,
            String initialising) {
        this.receiver = receiver;
        this.method = method;
        this.types = types;
        this.arguments = List.copyOf(arguments);
        this.location = site.location();
        this.survivingTry = site.survivingTry;
        this.initialising = initialising;
    }

    public SymbolicString argument(int index) {
        return index < arguments.size() ? arguments.get(index) : SymbolicString.UNKNOWN;
    }
}

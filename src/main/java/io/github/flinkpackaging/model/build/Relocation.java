package io.github.flinkpackaging.model.build;

import io.github.flinkpackaging.model.Names;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One of shade's relocations. Its includes and excludes are not kept, since the jar shows what they let through. */
public final class Relocation {
    /** The pattern, with dots. */
    public final String from;
    /** The shaded pattern, with dots. */
    public final String to;

    private final @Nullable Pattern expression;

    private Relocation(String from, String to, @Nullable Pattern expression) {
        this.from = Names.dotted(from);
        this.to = Names.dotted(to);
        this.expression = expression;
    }

    public static Relocation ofPrefix(String from, String to) {
        return new Relocation(from, to, null);
    }

    /** Shade's rawString: a regular expression over internal names, and its replacement. */
    public static Relocation ofExpression(String expression, String replacement) {
        return new Relocation(expression, replacement, Pattern.compile(expression));
    }

    /** A dotted name after this relocation; null where it does not apply. */
    public @Nullable String apply(String name) {
        if (expression == null) {
            return name.startsWith(from) ? to + name.substring(from.length()) : null;
        }
        Matcher matcher = expression.matcher(Names.internal(name));
        return matcher.find() ? Names.dotted(matcher.replaceAll(to)) : null;
    }

    /** Whether it may rewrite a constant of a class file, in which a name can follow a slash or a type's mark. */
    public boolean mayChange(String constant) {
        return Names.dotted(constant).contains(from) || apply(constant) != null;
    }
}

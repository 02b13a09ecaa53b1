package io.github.flinkpackaging.flink;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.StackTrace;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A failure that really happened, with what its text says of its cause. */
public final class ObservedFailure {
    public final StackTrace trace;

    /** Null where its text tells nothing. */
    public final @Nullable FailureSign sign;

    /** The class, identifier, scheme or key that it is about, and a second class. A class has dots. Each is empty where none is told. */
    public final String name;

    public final String other;
    public final String member;

    /** The exception whose text tells it, or else the root cause. */
    public final StackTrace.Thrown telling;

    private ObservedFailure(
            StackTrace trace, StackTrace.Thrown telling, @Nullable FailureSign sign, @Nullable Matcher found) {
        this.trace = trace;
        this.telling = telling;
        this.sign = sign;
        String first = group(found, "name");
        this.other = first.isEmpty() ? "" : group(found, "other");
        this.name = first.isEmpty() ? group(found, "other") : first;
        this.member = group(found, "member");
    }

    public static ObservedFailure of(StackTrace trace) {
        for (FailureSign sign : FailureSign.ALL) {
            int outermost = sign.rules.isEmpty() ? trace.causes.size() - 1 : 0;
            for (int i = trace.causes.size() - 1; i >= outermost; i--) {
                Matcher found = sign.pattern.matcher(trace.causes.get(i).firstLine());
                if (found.find()) {
                    return new ObservedFailure(trace, trace.causes.get(i), sign, found);
                }
            }
        }
        return new ObservedFailure(trace, trace.root(), null, null);
    }

    private static String group(@Nullable Matcher found, String name) {
        boolean isThere = found != null && found.pattern().pattern().contains("(?<" + name + ">");
        return isThere ? Names.dotted(Objects.toString(requireNonNull(found).group(name), "")) : "";
    }

    public boolean is(FailureSign.Kind kind) {
        return sign != null && sign.kind == kind;
    }

    /** Whether its text alone shows a packaging fault. */
    public boolean isOfPackaging() {
        return sign != null && !sign.rules.isEmpty();
    }

    /** Whether it is about a class or a member that did not link. */
    public boolean isOfLinkage() {
        return is(FailureSign.Kind.CLASS) || is(FailureSign.Kind.MEMBER) || is(FailureSign.Kind.CAST);
    }

    /** What was looked up, where it is about an identifier. Flink names the interface that it wanted. */
    public @Nullable FactoryRole role() {
        if (!is(FailureSign.Kind.FACTORY)) {
            return is(FailureSign.Kind.DIALECT) ? FactoryRole.DIALECT : null;
        }
        for (FactoryRole role :
                List.of(FactoryRole.FORMAT, FactoryRole.CATALOG, FactoryRole.MODULE, FactoryRole.MODEL)) {
            if (Names.simple(other).toLowerCase(Locale.ROOT).contains(role.label())
                    || telling.text.contains("any " + role.label())) {
                return role;
            }
        }
        return other.contains("DynamicTable") ? FactoryRole.CONNECTOR : FactoryRole.FACTORY;
    }

    public String meaning() {
        return filled(requireNonNull(sign).meaning);
    }

    public String fix() {
        return filled(requireNonNull(sign).fix);
    }

    /** The lines that its message lists under a heading, such as "Unsupported options:". */
    public List<String> listedUnder(String heading) {
        return telling.text
                .lines()
                .map(String::strip)
                .dropWhile(line -> !line.equals(heading))
                .skip(1)
                .dropWhile(String::isEmpty)
                .takeWhile(line -> !line.isEmpty() && !line.endsWith(":"))
                .collect(Collectors.toList());
    }

    private String filled(String text) {
        return text.replace("{name}", name).replace("{other}", other).replace("{member}", member);
    }
}

package io.github.flinkpackaging.goals.explain;

import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.StackTrace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A class as people give it: typed, shortened, or pasted from an error or a stack trace, perhaps with a member. */
final class ClassQuery {
    private static final String WORD = "[\\p{L}\\p{N}_$]+";
    private static final Pattern NAME = Pattern.compile(WORD + "(?:[./](?:" + WORD + "|<init>|<clinit>))*+");

    private static final Pattern DESCRIPTOR = Pattern.compile("^\\[*L([^;]+);$");
    private static final Pattern FILE_SUFFIX = Pattern.compile("\\.(?:class|java|scala|kt)$");

    /** An internal name, or a simple one. */
    final String className;

    /** Empty where none was named. */
    final String member;

    private ClassQuery(String className, String member) {
        this.className = className;
        this.member = member;
    }

    /** By Java's conventions, a class is the first capitalised segment, nested classes follow, and a member ends it. */
    static ClassQuery parse(String text) {
        ObservedFailure failure = ObservedFailure.of(StackTrace.ofLine(text.strip(), null));
        if (failure.name.contains(".") && failure.role() == null) {
            return new ClassQuery(Names.internal(failure.name), failure.member);
        }
        String name = FILE_SUFFIX.matcher(nameIn(text)).replaceFirst("");
        List<String> segments = new ArrayList<>(Arrays.asList(name.split("[./]", -1)));
        int outer = 0;
        while (outer < segments.size() - 1 && !isCapitalised(segments.get(outer))) {
            outer++;
        }
        StringBuilder className = new StringBuilder(String.join("/", segments.subList(0, outer + 1)));
        for (String segment : segments.subList(outer + 1, segments.size())) {
            if (!isCapitalised(segment)) {
                return new ClassQuery(className.toString(), segment);
            }
            className.append('$').append(segment);
        }
        return new ClassQuery(className.toString(), "");
    }

    /** The ways to read it, the likeliest first: the last capitalised segment may be a constant and not a class. */
    List<ClassQuery> readings() {
        int nested = className.lastIndexOf('$');
        return nested <= className.lastIndexOf('/') + 1 || className.endsWith("$") || !member.isEmpty()
                ? List.of(this)
                : List.of(this, new ClassQuery(className.substring(0, nested), className.substring(nested + 1)));
    }

    ClassQuery about(String otherClass) {
        return new ClassQuery(otherClass, member);
    }

    /** The last qualified name before any parameters, which skips a return type, and the start of a frame's line. */
    private static String nameIn(String text) {
        String rest = DESCRIPTOR.matcher(text.strip().replace('#', '.')).replaceFirst("$1");
        int parameters = rest.indexOf('(');
        List<String> names = NAME.matcher(rest.substring(0, parameters < 0 ? rest.length() : parameters))
                .results()
                .map(found -> found.group())
                .collect(Collectors.toList());
        Collections.reverse(names);
        return names.stream()
                .filter(name -> name.contains(".") || name.contains("/"))
                .findFirst()
                .or(() -> names.stream().findFirst())
                .orElseThrow(() -> new InvalidInputException("'" + Printable.of(text)
                        + "' names no class. Give one such as com.example.Job, or paste the error's line."));
    }

    private static boolean isCapitalised(String segment) {
        return Character.isUpperCase(segment.charAt(0));
    }
}

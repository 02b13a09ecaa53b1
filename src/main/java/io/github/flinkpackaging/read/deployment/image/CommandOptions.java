package io.github.flinkpackaging.read.deployment.image;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The options and operands of a program. Short options may run together, as in {@code -fsSLo FILE}. */
final class CommandOptions {
    final List<String> operands = new ArrayList<>();

    /** The first option that is in neither list. */
    @Nullable
    String unknown;

    private final Map<String, List<String>> options = new HashMap<>();
    private final List<String> flags;
    private final List<String> valued;

    /** The options that stand alone, and those that take a value, each with blanks between. */
    CommandOptions(List<String> arguments, String flags, String valued) {
        this.flags = List.of(flags.split(" ", -1));
        this.valued = List.of(valued.split(" ", -1));
        Deque<String> rest = new ArrayDeque<>(arguments);
        while (!rest.isEmpty()) {
            String word = rest.remove();
            if (word.startsWith("--") || this.flags.contains(word)) {
                String[] parts = word.split("=", 2);
                add(parts[0], parts.length > 1 ? parts[1] : "", rest);
            } else if (word.startsWith("-") && word.length() > 1) {
                addLetters(word, rest);
            } else {
                operands.add(word);
            }
        }
    }

    boolean has(String... names) {
        return !values(names).isEmpty();
    }

    List<String> values(String... names) {
        List<String> values = new ArrayList<>();
        for (String name : names) {
            values.addAll(options.getOrDefault(name, List.of()));
        }
        return values;
    }

    String last(String otherwise, String... names) {
        List<String> values = values(names);
        return values.isEmpty() ? otherwise : values.get(values.size() - 1);
    }

    private void addLetters(String word, Deque<String> rest) {
        for (int i = 1; i < word.length(); i++) {
            String option = "-" + word.charAt(i);
            add(option, word.substring(i + 1), rest);
            if (valued.contains(option)) {
                return;
            }
        }
    }

    private void add(String option, String attached, Deque<String> rest) {
        boolean takesNext = valued.contains(option) && attached.isEmpty() && !rest.isEmpty();
        options.computeIfAbsent(option, first -> new ArrayList<>()).add(takesNext ? rest.remove() : attached);
        if (unknown == null && !option.equals("--") && !valued.contains(option) && !flags.contains(option)) {
            unknown = option;
        }
    }
}

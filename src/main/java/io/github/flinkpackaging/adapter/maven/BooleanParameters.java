package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.model.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Reads a parameter that is true or false. Maven would read any other word as false. */
final class BooleanParameters {
    private BooleanParameters() {}

    static boolean parse(String name, @Nullable String text) {
        String value = text == null || text.isBlank() ? "false" : text.strip();
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            throw new InvalidInputException(name + " is '" + value + "', but it takes true or false.");
        }
        return Boolean.parseBoolean(value);
    }
}

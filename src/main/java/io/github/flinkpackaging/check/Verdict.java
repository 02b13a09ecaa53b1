package io.github.flinkpackaging.check;

import io.github.flinkpackaging.model.Names;

/** What a check comes to, from the best to the worst. */
public enum Verdict {
    /** All was read, and nothing fails. */
    OK,
    /** Nothing fails, but something that could matter was not read. */
    INCOMPLETE,
    /** There is an error, or a warning that failOn counts. */
    FAILED;

    public String label() {
        return Names.label(this);
    }
}

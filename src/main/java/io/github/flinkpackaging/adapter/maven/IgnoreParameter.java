package io.github.flinkpackaging.adapter.maven;

import org.jspecify.annotations.Nullable;

/** One entry of the ignores parameter, which Maven fills in. */
public final class IgnoreParameter {
    public @Nullable String rule;
    public @Nullable String subject;
    public @Nullable String reason;
}

package io.github.flinkpackaging.inventory;

/** Holds nothing: each scan opens and closes its own jars. */
public final class SharedJars implements AutoCloseable {
    @Override
    public void close() {}
}

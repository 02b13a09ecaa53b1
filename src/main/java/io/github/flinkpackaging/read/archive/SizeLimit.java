package io.github.flinkpackaging.read.archive;

import java.io.IOException;

/** The most that is read of one entry. Each is far above real use, and is tested before anything is inflated. */
public enum SizeLimit {
    SERVICE_FILE("a service file", 1),
    MANIFEST("a manifest", 16),
    CLASS("a class", 16),
    SCRIPT("a SQL or YAML file", 32),
    SETTINGS("a file of settings", 16),
    BASELINE("a baseline", 64),
    NESTED_JAR("a nested jar", 1024),
    ALL_NESTED_JARS("all nested jars together", 4096),
    IMAGE("an image", 32 << 10),
    IMAGE_FILES("the jars and scripts of an image", 8 << 10);

    private final String subject;
    private final int mebibytes;

    SizeLimit(String subject, int mebibytes) {
        this.subject = subject;
        this.mebibytes = mebibytes;
    }

    public long bytes() {
        return (long) mebibytes << 20;
    }

    public void check(long size) throws IOException {
        if (size > bytes()) {
            throw new IOException(size + " bytes are more than the limit of " + mebibytes + " MiB for " + subject);
        }
    }
}

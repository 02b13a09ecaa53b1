package io.github.flinkpackaging.request;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A jar that is deployed as a job. */
public final class JobJar {
    public final Path file;
    public final Packaging packaging;

    /** Null where the running build packaged it, or there is no build. */
    public final @Nullable EarlierBuild earlierBuild;

    public JobJar(Path file, Packaging packaging) {
        this(file, packaging, null);
    }

    private JobJar(Path file, Packaging packaging, @Nullable EarlierBuild earlierBuild) {
        this.file = file;
        this.packaging = packaging;
        this.earlierBuild = earlierBuild;
    }

    public JobJar leftBy(EarlierBuild build) {
        return new JobJar(file, packaging, build);
    }
}

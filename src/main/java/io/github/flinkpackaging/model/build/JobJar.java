package io.github.flinkpackaging.model.build;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A jar that is deployed as a job. */
public final class JobJar {
    public final Path file;
    /** Where its bytes are: in the file, unless it is only tried out. */
    public final Path content;

    public final Packaging packaging;

    /** Null where the running build packaged it, or there is no build. */
    public final @Nullable EarlierBuild earlierBuild;

    /** Whether the build treats the jar as a library, so that only its code suggests that it is a job. */
    public final boolean builtAsLibrary;

    public JobJar(Path file, Packaging packaging) {
        this(file, file, packaging, null, false);
    }

    private JobJar(
            Path file, Path content, Packaging packaging, @Nullable EarlierBuild earlierBuild, boolean builtAsLibrary) {
        this.file = file;
        this.content = content;
        this.packaging = packaging;
        this.earlierBuild = earlierBuild;
        this.builtAsLibrary = builtAsLibrary;
    }

    public JobJar leftBy(EarlierBuild build) {
        return new JobJar(file, content, packaging, build, builtAsLibrary);
    }

    /** This jar as another build would make it. */
    public JobJar withContent(Path other) {
        return new JobJar(file, other, packaging, null, builtAsLibrary);
    }

    public JobJar asLibrary() {
        return new JobJar(file, content, packaging, earlierBuild, true);
    }
}

package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;

/** A jar or a script that a deployment puts into a container. */
public final class DeployedFile {
    public enum Location {
        LIB,
        PLUGINS,
        /** On the job's class path, as usrlib/ is in application mode. */
        WITH_JOB,
        ELSEWHERE
    }

    /** In the container. */
    public final String path;

    public final Location location;

    /** The most telling of its names. A glob or a variable in it stands for what is not known. */
    public final String name;

    public final ImageFile content;

    DeployedFile(String path, Location location, ImageFile content) {
        this.path = path;
        this.location = location;
        this.content = content;
        boolean tells = content.name.equals("*") || content.name.matches("\\w.*\\d.*\\.jar|flink-.*");
        this.name = tells ? content.name : ImagePaths.name(path);
    }
}

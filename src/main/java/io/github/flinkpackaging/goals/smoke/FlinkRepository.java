package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.model.Coordinates;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Where the cluster's jars come from when there is no clusterLib. */
public interface FlinkRepository {
    /** The artifacts and their dependencies, in class path order. The message of a failure names what is missing. */
    List<Path> withDependencies(List<Coordinates> artifacts) throws IOException;

    Path alone(Coordinates artifact) throws IOException;
}

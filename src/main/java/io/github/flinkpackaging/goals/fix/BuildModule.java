package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.goals.fix.pom.ModuleModel;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.rules.finding.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One module of the build, as it is and as it would be with edited poms. */
public interface BuildModule {
    String name();

    ModuleModel model();

    /** Its main code and its tests. */
    List<SourceSet> sourceSets();

    /** Whether it is a job that this build has packaged and checks. */
    boolean isJob();

    /** The errors and warnings on its real jars that nobody has accepted. */
    List<Finding> findings();

    /**
     * Takes the new content of each edited pom.
     *
     * @throws UneditableException if Maven would reject the poms, or a dependency does not resolve
     */
    Preview preview(Map<Path, byte[]> poms) throws IOException;

    /** What the next build would give. */
    final class Preview {
        final List<Dependency> dependencies;

        /** As {@link #findings()}, on trial jars. */
        final List<Finding> findings;

        public Preview(List<Dependency> dependencies, List<Finding> findings) {
            this.dependencies = List.copyOf(dependencies);
            this.findings = List.copyOf(findings);
        }
    }
}

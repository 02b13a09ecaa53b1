package io.github.flinkpackaging.goals.fix.pom;

import io.github.flinkpackaging.model.Coordinates;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What Maven makes of a module's pom, and the poms alone do not tell. */
public interface ModuleModel {
    /** The module's pom and then those of its parents that belong to the build, each with its active profiles. */
    Map<Path, List<String>> hierarchy();

    default Path pom() {
        return hierarchy().keySet().iterator().next();
    }

    /** Fills in the properties of a text. */
    String evaluate(String text);

    /** Whether the command line or the settings give a property its value, whatever the poms say. */
    boolean isOverridden(String property);

    /** The version that dependency management gives a {@code group:artifact}; empty if none. */
    String managedVersion(String key);

    /** The scope that dependency management gives a {@code group:artifact}; empty if none. */
    String managedScope(String key);

    /** The module of the build that has these coordinates. */
    @Nullable
    ModuleModel sibling(Coordinates coordinates);

    /** Whether a parent outside the build configures this setting of shade, such as {@code transformers}. */
    boolean inheritsShadeSetting(String name);

    /** Whether the module or a parent gives the plugin with this {@code group:artifact} a version. */
    boolean hasPluginVersion(String key);

    /** Whether plugin management binds shade, so that declaring the plugin is enough to run it. */
    boolean managesShadeExecution();

    /** This plugin, in the version that is running. */
    Coordinates checkingPlugin();
}

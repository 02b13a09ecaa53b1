package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.OfficialImages;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the official entry point does with ENABLE_BUILT_IN_PLUGINS: it links each jar from opt/ into plugins/, or exits. */
final class BuiltInPlugins {
    private static final Pattern JAR = Pattern.compile("(.*?)-(\\d\\.\\d+\\.\\d+)\\.jar");

    private BuiltInPlugins() {}

    static void enable(Container container, Deployment deployment) {
        Located<String> names = container.variable("ENABLE_BUILT_IN_PLUGINS");
        if (names == null || !container.startup.usesOfficialEntryPoint) {
            return;
        }
        String home = container.home();
        for (String name : names.value.split("[;\\s]+", 0)) {
            if (name.isEmpty()) {
                continue;
            }
            List<String> found = container.files.find(home + "/opt/" + name);
            ImageFile added = found.size() == 1 ? container.files.at(found.get(0)) : null;
            // An absent one is a finding, and is taken as enabled so that it causes no second.
            ImageFile jar = added != null ? added : ImageFile.of(ImageFile.Kind.STOCK, name, names.location);
            boolean isExact = ImagePaths.isExact(name);
            container.files.put(
                    home + "/plugins/" + name + "/" + (name.endsWith(".jar") ? name : name + ".jar"),
                    isExact
                            ? jar
                            : jar.doubted(new Located<>("a plugin whose name is filled in later", names.location)));
            if (isExact && added == null && container.isSeen() && container.files.at(home + "/opt/*") == null) {
                requireInOpt(new Located<>(name, names.location), container, deployment);
            }
        }
    }

    private static void requireInOpt(Located<String> name, Container container, Deployment deployment) {
        Located<FlinkVersion> flink = container.flink();
        Matcher jar = JAR.matcher(name.value);
        FlinkVersion version = jar.matches() ? FlinkVersion.parse(jar.group(2)) : null;
        String artifact = version == null ? name.value.replaceFirst("\\.jar$", "") : jar.group(1);
        boolean isInOpt = OfficialImages.hasInOpt(artifact);
        if (isInOpt && artifact.startsWith("flink-shaded")) {
            return;
        }
        boolean mayFit = version != null
                && (flink == null || (version.sameMinor(flink.value) && !version.isOtherPatchThan(flink.value)));
        if (!isInOpt || !mayFit || container.hasWholeLib()) {
            String meant = isInOpt && flink != null && flink.value.hasPatch() && !mayFit
                    ? artifact + "-" + flink.value + ".jar"
                    : "";
            deployment.fault(DeploymentFault.Kind.ABSENT_PLUGIN, name.value, name.location, meant);
        } else if (flink == null || !flink.value.hasPatch()) {
            deployment.notRead(
                    NotAnalyzed.Kind.STEP_ON_CLUSTER,
                    "whether opt/ has " + name.value + ", since the image's tag names no patch release",
                    name.location);
        }
    }
}

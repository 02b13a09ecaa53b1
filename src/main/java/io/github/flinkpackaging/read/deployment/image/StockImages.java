package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.ImageFile.Kind;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is in an image of which only the name is known. */
final class StockImages {
    /** In Flink's and Temurin's images. */
    static final String JAVA_HOME = "/opt/java/openjdk";

    private static final List<String> SYSTEM_FOLDERS = List.of(
            "/bin",
            "/etc",
            "/home",
            "/mnt",
            "/opt",
            "/root",
            "/srv",
            "/tmp",
            "/usr/bin",
            "/usr/lib",
            "/usr/local/bin",
            "/usr/local/lib",
            "/usr/share",
            "/usr/src",
            "/var");
    private static final List<String> FLINK_FOLDERS =
            List.of("bin", "conf", "examples", "lib", "log", "opt", "plugins");

    private StockImages() {}

    static Container named(Located<String> name) {
        BaseImage base = new BaseImage(name, false);
        Container image = system(base);
        if (base.java != null) {
            image.variables.set("JAVA_HOME", JAVA_HOME);
            image.files.put(
                    JAVA_HOME + "/release", ImageFile.text("JAVA_VERSION=\"" + base.java.value + "\"", name.location));
        }
        if (base.mayHoldFlink()) {
            startAsOfficial(image);
            addDistribution(
                    image, Container.OFFICIAL_HOME, base.flink == null ? null : base.flink.value, name.location);
            image.files.update(Container.OFFICIAL_HOME, content -> content.ownedBy(ImageFile.FLINK_USER));
        }
        return image;
    }

    /** The folders and variables that every Linux has. */
    static Container system(BaseImage base) {
        Container image = new Container(base);
        image.variables.set("HOME", "/root");
        image.variables.set("PATH", "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin");
        for (String folder : SYSTEM_FOLDERS) {
            image.files.put(folder, ImageFile.folder(base.name.location));
        }
        return image;
    }

    static void startAsOfficial(Container image) {
        image.variables.set("FLINK_HOME", Container.OFFICIAL_HOME);
        image.variables.set("JAVA_HOME", JAVA_HOME);
        image.variables.set("PATH", Container.OFFICIAL_HOME + "/bin:" + image.variables.get("PATH"));
        image.workFolder = Container.OFFICIAL_HOME;
        image.user = "";
        image.entryPoint = new Located<>(List.of(Container.OFFICIAL_ENTRY_POINT), image.base.name.location);
    }

    static void addDistribution(Container image, String home, @Nullable FlinkVersion version, SourceLocation location) {
        for (String folder : FLINK_FOLDERS) {
            image.files.put(home + "/" + folder, ImageFile.folder(location));
        }
        ImageFile jars = ImageFile.distribution(Objects.toString(version, ""), location);
        image.files.put(home + "/lib/" + jars.name, jars);
        List<String> names = FlinkConfiguration.fileNames(version);
        String settings = names.get(names.size() - 1);
        image.files.put(home + "/conf/" + settings, ImageFile.of(Kind.STOCK, settings, location));
        image.defaultHome = home;
    }
}

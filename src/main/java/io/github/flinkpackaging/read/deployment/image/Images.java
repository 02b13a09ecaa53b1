package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.read.archive.oci.ImageConfig;
import io.github.flinkpackaging.read.archive.oci.ImageStore;
import io.github.flinkpackaging.read.archive.oci.SavedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives the image of a name: the real one where the user says where it is, and else what the name tells. */
public final class Images {
    public final Checkout checkout;

    private final @Nullable String clusterImage;
    private final Map<String, String> pathsByName;
    private final ImageStore store;
    private final Set<Path> beingBuilt = new HashSet<>();

    /** @param pathsByName an archive, a Dockerfile or a Flink home, by a name in which * stands for any text */
    public Images(@Nullable String clusterImage, Map<String, String> pathsByName, ImageStore store, Checkout checkout) {
        this.clusterImage = clusterImage;
        this.pathsByName = pathsByName;
        this.store = store;
        this.checkout = checkout;
    }

    /** The image that the job runs in, if the user names it. */
    public @Nullable Container cluster() {
        return clusterImage == null ? null : read(clusterImage, "clusterImage");
    }

    /** A name without a tag stands for all of its tags, unless one has an entry of its own. */
    public Container named(Located<String> name) {
        for (String spelling : List.of(name.value, name.value.replaceFirst("(?::[^/:@]*)?(?:@.*)?$", ""))) {
            for (Map.Entry<String, String> entry : pathsByName.entrySet()) {
                if (Wildcard.matches(entry.getKey(), spelling)) {
                    return read(entry.getValue(), "images");
                }
            }
        }
        return StockImages.named(name);
    }

    private Container read(String reference, String parameter) {
        Path path = checkout.given(reference);
        SourceLocation location = path != null ? checkout.locationOf(path) : SourceLocation.inFile(reference, 0);
        try {
            if (path == null) {
                return ofSaved(store.save(reference), location);
            }
            if (Files.isRegularFile(path) && Dockerfile.isDockerfile(String.valueOf(path.getFileName()))) {
                return build(path);
            }
            if (Files.isDirectory(path.resolve("lib"))) {
                return ofHome(path, location);
            }
            return ofSaved(store.read(path), location);
        } catch (IOException unreadable) {
            throw new UnreadableImageException(
                    parameter + " names " + location + ", which cannot be read: " + unreadable.getMessage() + ".");
        }
    }

    private Container build(Path file) throws IOException {
        if (!beingBuilt.add(file)) {
            throw new IOException("it is built from itself");
        }
        try {
            String text = Objects.requireNonNullElse(Checkout.textOf(file), "");
            Container image = new Dockerfile(file, Checkout.folderOf(file), Map.of(), this).build(text, null);
            if (image == null) {
                throw new IOException("it has no FROM line");
            }
            return image;
        } finally {
            beingBuilt.remove(file);
        }
    }

    private Container ofHome(Path home, SourceLocation location) {
        Container image = empty(location);
        StockImages.startAsOfficial(image);
        image.files.put(Container.OFFICIAL_HOME, ImageFile.local(home, BuildContext.whole(home, checkout), location));
        return image;
    }

    private static Container ofSaved(SavedImage saved, SourceLocation location) {
        Container image = empty(location);
        ImageConfig config = saved.config;
        config.environment().forEach((name, value) -> image.setEnvironment(name, new Located<>(value, location)));
        image.variables.set("FLINK_HOME", saved.flinkHome);
        image.variables.set("JAVA_HOME", saved.javaHome);
        image.workFolder = ImagePaths.resolve("", config.workFolder());
        image.user = config.user().isEmpty() ? ImageFile.ROOT : Container.userNamed(config.user());
        image.entryPoint = new Located<>(config.entryPoint(), location);
        image.command = new Located<>(config.command(), location);
        String flinkUser = image.user.equals(ImageFile.ROOT) ? ImageFile.FLINK_USER : image.user;
        saved.folders.forEach(folder -> image.files.put(folder, ImageFile.folder(location)));
        for (SavedImage.Entry entry : saved.entries) {
            ImageFile content = entry.file == null
                    ? ImageFile.of(ImageFile.Kind.STOCK, ImagePaths.name(entry.path), location)
                    : ImageFile.unpacked(entry.path, entry.file, location);
            if (!isOfficialEntryPoint(entry.path, content)) {
                image.files.put(
                        entry.path,
                        content.readableByAll(entry.isReadableByAll)
                                .ownedBy(entry.isReadableByFlink ? flinkUser : ImageFile.ROOT));
            }
        }
        return image;
    }

    /** Its conditions need not be followed, since it is known what it does. A changed copy mostly downloads something. */
    private static boolean isOfficialEntryPoint(String path, ImageFile content) {
        String text = path.equals(Container.OFFICIAL_ENTRY_POINT) ? String.valueOf(content.read()) : "";
        return text.contains("gosu flink")
                && !text.contains("curl")
                && !text.contains("wget")
                && !text.contains("/lib/*");
    }

    private static Container empty(SourceLocation location) {
        Container image = StockImages.system(new BaseImage(new Located<>(location.toString(), location), true));
        image.sources.add(location);
        return image;
    }
}

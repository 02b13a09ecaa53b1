package io.github.flinkpackaging.read.archive.oci;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.annotations.SerializedName;
import io.github.flinkpackaging.read.archive.SizeLimit;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The layers and the configuration of the one image in an archive, in Docker's format or in OCI's. */
final class ImageManifest {
    private static final int DEEPEST_INDEX = 4;
    private static final int MOST_LAYERS = 500;

    /** The lowest first. */
    final List<String> layers = new ArrayList<>();

    final ImageConfig config;

    private final ImageBlobs blobs;

    ImageManifest(ImageBlobs blobs) throws IOException {
        this.blobs = blobs;
        String configFile;
        if (blobs.has("manifest.json")) {
            DockerManifest manifest = only(Arrays.asList(parse("manifest.json", DockerManifest[].class)));
            layers.addAll(required(manifest.layers));
            configFile = required(manifest.config);
        } else if (blobs.has("index.json")) {
            Descriptor manifest = manifestOf(parse("index.json", Descriptor.class), 0);
            for (Descriptor layer : required(manifest.layers)) {
                layers.add(fileOf(layer));
            }
            configFile = fileOf(required(manifest.config));
        } else {
            throw new IOException(
                    "it has neither manifest.json nor index.json, so it is cut off or is no saved image. Write it with docker save, not docker export");
        }
        if (layers.size() > MOST_LAYERS || layers.contains(null)) {
            throw new IOException("it has more than " + MOST_LAYERS + " layers, or one without a name");
        }
        config = Objects.requireNonNullElse(parse(configFile, ConfigFile.class).config, new ImageConfig());
    }

    /** Of several platforms, Linux on amd64 is read where the archive has it, and else the first Linux. */
    private Descriptor manifestOf(Descriptor index, int depth) throws IOException {
        if (index.manifests == null || depth > DEEPEST_INDEX) {
            return index;
        }
        List<Descriptor> present = new ArrayList<>();
        for (Descriptor each : index.manifests) {
            if (blobs.has(fileOf(each)) && (each.platform == null || "linux".equals(each.platform.os))) {
                present.add(each);
            }
        }
        present.sort(
                Comparator.comparing(each -> each.platform == null || !"amd64".equals(each.platform.architecture)));
        boolean arePlatforms = !present.isEmpty() && present.stream().allMatch(each -> each.platform != null);
        return manifestOf(parse(fileOf(arePlatforms ? present.get(0) : only(present)), Descriptor.class), depth + 1);
    }

    private static <T> T only(List<T> images) throws IOException {
        if (images.size() != 1) {
            throw new IOException("it holds " + images.size() + " images for Linux. Save the one that the job runs in");
        }
        return required(images.get(0));
    }

    private static String fileOf(@Nullable Descriptor descriptor) throws IOException {
        return "blobs/" + required(required(descriptor).digest).replace(':', '/');
    }

    private <T> T parse(String name, Class<T> type) throws IOException {
        try (InputStream content = blobs.open(name)) {
            byte[] json = content.readNBytes((int) SizeLimit.MANIFEST.bytes() + 1);
            SizeLimit.MANIFEST.check(json.length);
            return required(new Gson().fromJson(new String(json, UTF_8), type));
        } catch (JsonParseException malformed) {
            throw new IOException("its " + name + " is not valid", malformed);
        }
    }

    private static <T> T required(@Nullable T part) throws IOException {
        if (part == null) {
            throw new IOException("its manifest is incomplete");
        }
        return part;
    }

    private static final class DockerManifest {
        @SerializedName("Config")
        @Nullable
        String config;

        @SerializedName("Layers")
        @Nullable
        List<String> layers;
    }

    /** An index, a manifest, or a reference to one of these or to a layer. */
    private static final class Descriptor {
        @Nullable
        String digest;

        @Nullable
        Platform platform;

        @Nullable
        List<Descriptor> manifests;

        @Nullable
        Descriptor config;

        @Nullable
        List<Descriptor> layers;
    }

    private static final class Platform {
        @Nullable
        String os;

        @Nullable
        String architecture;
    }

    private static final class ConfigFile {
        @Nullable
        ImageConfig config;
    }
}

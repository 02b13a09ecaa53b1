package io.github.flinkpackaging.analysis.request;

import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.archive.oci.ImageStore;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Images;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the user says about the cluster and about what will run there, validated. */
public final class CheckSettings {
    /** The value of deploymentFiles with which no deployment is read. */
    public static final String NO_DEPLOYMENT = "none";

    /** Relative paths start here, and reports name files relative to it. */
    public final Path baseFolder;
    /** The folder of the whole build, from which messages name poms and deployment files. */
    public final Path buildRoot;

    public final @Nullable FlinkVersion flinkVersion;
    public final @Nullable Integer clusterJava;
    public final List<Path> clusterLibs;

    /** An archive, or a name that the local engine has. */
    public final @Nullable String clusterImage;

    public final List<String> clusterProvides;
    public final List<String> requiredFactories;
    public final List<String> sqlFiles;

    /** Empty where they are to be searched for, or none is to be read. */
    public final List<String> deploymentFiles;

    public final boolean searchesDeployment;

    /** The class that the job is submitted with. */
    public final @Nullable String mainClass;

    public final FlinkConfiguration flinkConfiguration;

    /** The local Maven repository, which may have the jars that a deployment downloads. */
    public final @Nullable Path localRepository;

    /** Whether the jar is a stranger's, so that a path in its SQL is not looked up on this machine. */
    public final boolean isUpload;

    /** The bytes of heap that the check may count on. */
    public final long heap;

    private final Map<String, String> imagePaths;
    private final ImageStore imageStore;
    private final Set<Path> unbuiltModules;

    private CheckSettings(Builder builder) {
        clusterImage = builder.clusterImage;
        imagePaths = new LinkedHashMap<>(builder.imagePaths);
        imageStore = builder.imageStore;
        unbuiltModules = builder.unbuiltModules;
        baseFolder = builder.baseFolder;
        buildRoot = builder.buildRoot;
        flinkVersion = builder.flinkVersion;
        clusterJava = builder.clusterJava;
        clusterLibs = List.copyOf(builder.clusterLibs);
        clusterProvides = builder.clusterProvides;
        requiredFactories = builder.requiredFactories;
        sqlFiles = builder.sqlFiles;
        deploymentFiles = builder.deploymentFiles;
        searchesDeployment = builder.searchesDeployment;
        mainClass = builder.mainClass;
        flinkConfiguration = new FlinkConfiguration(builder.flinkSettings);
        localRepository = builder.localRepository;
        isUpload = builder.isUpload;
        heap = builder.heap;
    }

    public static Builder in(Path baseFolder) {
        return new Builder(baseFolder.toAbsolutePath().normalize());
    }

    public Checkout checkout() {
        return new Checkout(baseFolder, buildRoot, unbuiltModules);
    }

    public Images images() {
        return new Images(clusterImage, imagePaths, imageStore, checkout());
    }

    /** A file's name as reports show it. */
    public String display(Path file) {
        return nameFrom(baseFolder, file);
    }

    /** A file that a parameter names. */
    public SourceLocation locationOf(Path file) {
        return SourceLocation.labelled(display(file), nameFrom(buildRoot, file));
    }

    private static String nameFrom(Path folder, Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        boolean inside = absolute.startsWith(folder) && !absolute.equals(folder);
        return Names.slashed(inside ? folder.relativize(absolute) : absolute);
    }

    /** Takes values as users type them; a blank or absent one leaves the default. */
    public static final class Builder {
        private final Path baseFolder;
        private Path buildRoot;
        private final List<Path> clusterLibs = new ArrayList<>();
        private @Nullable FlinkVersion flinkVersion;
        private @Nullable Integer clusterJava;
        private List<String> clusterProvides = List.of();
        private List<String> requiredFactories = List.of();
        private List<String> sqlFiles = List.of();
        private List<String> deploymentFiles = List.of();
        private boolean searchesDeployment = true;
        private @Nullable String mainClass;
        private final List<FlinkConfiguration.Setting> flinkSettings = new ArrayList<>();
        private @Nullable Path localRepository;
        private @Nullable String clusterImage;
        private final Map<String, String> imagePaths = new LinkedHashMap<>();
        private ImageStore imageStore = new ImageStore();
        private Set<Path> unbuiltModules = Set.of();
        private boolean isUpload;
        private long heap = Runtime.getRuntime().maxMemory();

        private Builder(Path baseFolder) {
            this.baseFolder = baseFolder;
            this.buildRoot = baseFolder;
        }

        public Builder buildRoot(Path folder) {
            buildRoot = folder;
            return this;
        }

        public Builder flinkVersion(@Nullable String text) {
            if (text != null && !text.isBlank()) {
                flinkVersion = FlinkVersion.parse(text.strip());
                if (flinkVersion == null) {
                    throw invalid("flinkVersion", text, "a Flink release such as 1.20 or 1.20.1");
                }
            }
            return this;
        }

        public Builder clusterJava(@Nullable String text) {
            if (text != null && !text.isBlank()) {
                Matcher release = Pattern.compile("(?:1\\.)?([89]|[1-9]\\d)(?:\\.[\\d._]+)?")
                        .matcher(text.strip());
                if (!release.matches()) {
                    throw invalid("clusterJava", text, "a Java release such as 8, 11 or 17");
                }
                clusterJava = Integer.valueOf(release.group(1));
            }
            return this;
        }

        /** What a log says of its process, where the user has said nothing. */
        public Builder orElse(@Nullable FlinkVersion flink, @Nullable Integer java) {
            flinkVersion = flinkVersion != null ? flinkVersion : flink;
            clusterJava = clusterJava != null ? clusterJava : java;
            return this;
        }

        public Builder clusterLibs(@Nullable List<String> folders) {
            for (String folder : cleaned(folders)) {
                clusterLibs.add(baseFolder.resolve(folder).normalize());
            }
            return this;
        }

        public Builder clusterImage(@Nullable String text) {
            if (text != null && !text.isBlank()) {
                clusterImage = text.strip();
            }
            return this;
        }

        public Builder images(@Nullable List<String> entries) {
            for (String entry : cleaned(entries)) {
                String[] parts = entry.split("=", 2);
                if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
                    throw invalid(
                            "images",
                            entry,
                            "NAME=PATH, such as registry.example.com/flink-base=docker/base/Dockerfile");
                }
                imagePaths.put(parts[0].strip(), parts[1].strip());
            }
            return this;
        }

        /** One that several checks share, so that each image is read once. */
        public Builder imageStore(ImageStore store) {
            imageStore = store;
            return this;
        }

        /** The folders of the modules that the running build may build before or after this one. */
        public Builder unbuiltModules(Set<Path> folders) {
            unbuiltModules = Set.copyOf(folders);
            return this;
        }

        public Builder clusterProvides(@Nullable List<String> patterns) {
            clusterProvides = cleaned(patterns);
            for (String pattern : clusterProvides) {
                if (!pattern.matches("\\*|[^:\\s]+:[^:\\s]+")) {
                    throw invalid(
                            "clusterProvides",
                            pattern,
                            "group:artifact without a version, where * stands for any text");
                }
            }
            return this;
        }

        public Builder requiredFactories(@Nullable List<String> identifiers) {
            requiredFactories = cleaned(identifiers);
            return this;
        }

        public Builder sqlFiles(@Nullable List<String> patterns) {
            sqlFiles = cleaned(patterns);
            return this;
        }

        public Builder deploymentFiles(@Nullable List<String> patterns) {
            List<String> named = cleaned(patterns);
            boolean isOff = named.size() == 1 && named.get(0).equalsIgnoreCase(NO_DEPLOYMENT);
            if (!isOff && named.contains(NO_DEPLOYMENT)) {
                throw invalid("deploymentFiles", String.join(", ", named), "either files or the word none");
            }
            searchesDeployment = named.isEmpty();
            deploymentFiles = isOff ? List.of() : named;
            return this;
        }

        public Builder mainClass(@Nullable String text) {
            if (text != null && !text.isBlank()) {
                mainClass = text.strip();
                if (!mainClass.matches("[\\p{javaJavaIdentifierPart}.]+")) {
                    throw invalid("mainClass", text, "a class's full name, such as com.acme.Job");
                }
            }
            return this;
        }

        /** Takes settings written as {@code key=value} or {@code key: value}. */
        public Builder flinkConfiguration(@Nullable List<String> settings) {
            for (String text : cleaned(settings)) {
                String[] parts = text.split("[=:]", 2);
                if (parts.length < 2 || parts[0].isBlank()) {
                    throw invalid(
                            "flinkConfiguration", text, "KEY=VALUE, such as classloader.resolve-order=parent-first");
                }
                FlinkConfiguration.Setting setting = new FlinkConfiguration.Setting(parts[0], parts[1], null);
                if (setting.key.equals(ClassLoading.RESOLVE_ORDER)
                        && !setting.value.matches("(?i)(?:child|parent)-first")) {
                    throw invalid(setting.key, setting.value, "child-first or parent-first");
                }
                flinkSettings.add(setting);
            }
            return this;
        }

        public Builder localRepository(@Nullable Path folder) {
            localRepository = folder;
            return this;
        }

        /** For a jar that came over the network: it has no deployment, and names no file here. */
        public Builder upload() {
            isUpload = true;
            return deploymentFiles(List.of(NO_DEPLOYMENT));
        }

        public Builder heap(long bytes) {
            heap = bytes;
            return this;
        }

        public CheckSettings build() {
            return new CheckSettings(this);
        }

        private static List<String> cleaned(@Nullable List<String> values) {
            if (values == null) {
                return List.of();
            }
            List<String> cleaned = new ArrayList<>();
            for (String value : values) {
                // Maven passes an empty element as null.
                if (value != null && !value.isBlank()) {
                    cleaned.add(value.strip());
                }
            }
            return List.copyOf(cleaned);
        }

        private static InvalidInputException invalid(String parameter, String value, String takes) {
            return new InvalidInputException(parameter + " is '" + value + "', but it takes " + takes + ".");
        }
    }
}

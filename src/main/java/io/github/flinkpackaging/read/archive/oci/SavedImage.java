package io.github.flinkpackaging.read.archive.oci;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What matters to Flink in a real image. Its files are on this machine for as long as the {@link ImageStore} is open. */
public final class SavedImage {
    public final ImageConfig config;
    public final String flinkHome;
    public final String javaHome;

    /** Flink's home and the folders in it. */
    public final List<String> folders;

    public final List<Entry> entries;

    SavedImage(ImageConfig config, String flinkHome, String javaHome, List<String> folders, List<Entry> entries) {
        this.config = config;
        this.flinkHome = flinkHome;
        this.javaHome = javaHome;
        this.folders = List.copyOf(folders);
        this.entries = List.copyOf(entries);
    }

    /** A jar, a script or a file of settings. */
    public static final class Entry {
        public final String path;

        /** Absent for a jar that Flink does not load where it is, such as one in opt/. */
        public final @Nullable Path file;

        public final boolean isReadableByAll;

        /** For the image's own user or, where that is root, for the user flink, to whom the official entry point changes. */
        public final boolean isReadableByFlink;

        Entry(String path, @Nullable Path file, boolean isReadableByAll, boolean isReadableByFlink) {
            this.path = path;
            this.file = file;
            this.isReadableByAll = isReadableByAll;
            this.isReadableByFlink = isReadableByFlink;
        }
    }
}

package io.github.flinkpackaging.inventory;

import io.github.flinkpackaging.archive.Archive;
import io.github.flinkpackaging.archive.DamageLog;
import io.github.flinkpackaging.archive.Folder;
import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.archive.Limit;
import io.github.flinkpackaging.archive.Listing;
import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.request.Settings;
import io.github.flinkpackaging.services.ServiceFile;
import io.github.flinkpackaging.snapshot.Gap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The open files and the gaps of one scan. */
public final class Workspace implements AutoCloseable {
    public final Settings settings;

    public final DamageLog damage = new DamageLog();
    public final List<Gap> gaps = new ArrayList<>();

    private final Map<Path, ClassSource> opened = new HashMap<>();
    private final List<Archive> archives = new ArrayList<>();

    public Workspace(Settings settings) {
        this.settings = settings;
    }

    public <T extends Archive> T own(T archive) {
        archives.add(archive);
        return archive;
    }

    /** A dependency's jar or folder. One that cannot be opened is left to the jar and the compiler to complain of. */
    public @Nullable ClassSource open(Path file, boolean isDistribution) {
        String label = String.valueOf(file.getFileName());
        try {

            ClassSource source = opened.get(file);
            if (source == null) {
                source = new ClassSource(
                        own(Files.isDirectory(file) ? new Folder(file, label) : Jar.open(file, label)), isDistribution);
                opened.put(file, source);
            }
            return source;
        } catch (IOException unreadable) {
            gaps.add(new Gap(Gap.Kind.UNREADABLE_DEPENDENCY, label, null, String.valueOf(unreadable.getMessage())));
            return null;
        }
    }

    public ServiceFile serviceFile(Archive archive, String service) {
        byte[] content = damage.read(archive, Listing.SERVICES + service, Limit.SERVICE_FILE)
                .orElse(null);
        return content == null ? ServiceFile.EMPTY : ServiceFile.parse(content);
    }

    @Override
    public void close() {
        for (Archive archive : archives) {
            archive.close();
        }
    }
}

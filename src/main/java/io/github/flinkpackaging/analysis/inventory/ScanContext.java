package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.ClassFolder;
import io.github.flinkpackaging.read.archive.EntryReader;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.services.ServiceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The open files and the gaps of one scan. */
public final class ScanContext implements AutoCloseable {
    public final CheckSettings settings;

    public final EntryReader entryReader = new EntryReader();
    public final List<NotAnalyzed> notAnalyzed = new ArrayList<>();

    private final Map<Path, ClassSource> opened = new HashMap<>();
    private final List<Archive> archives = new ArrayList<>();

    public ScanContext(CheckSettings settings) {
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
                        own(Files.isDirectory(file) ? new ClassFolder(file, label) : JarArchive.open(file, label)),
                        isDistribution);
                opened.put(file, source);
            }
            return source;
        } catch (IOException unreadable) {
            notAnalyzed.add(new NotAnalyzed(
                    NotAnalyzed.Kind.UNREADABLE_DEPENDENCY, label, null, String.valueOf(unreadable.getMessage())));
            return null;
        }
    }

    public ServiceFile serviceFile(Archive archive, String service) {
        byte[] content = entryReader
                .read(archive, ArchiveIndex.SERVICES + service, SizeLimit.SERVICE_FILE)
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

package io.github.flinkpackaging.analysis.discovery;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.facts.CallPath;
import io.github.flinkpackaging.analysis.facts.LostCopy;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.LibraryUse;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.AppendedFile;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.NormalizedClass;
import io.github.flinkpackaging.read.services.SettingsFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the copies that packaging has lost of files such as reference.conf, and joins them again. */
final class AppendedFileScan {
    /** The content that fixes each file that has lost a copy. */
    final SortedMap<String, byte[]> fixed = new TreeMap<>();

    private final List<Copy> lost = new ArrayList<>();
    private final Inventory inventory;

    AppendedFileScan(Inventory inventory) {
        this.inventory = inventory;

        for (AppendedFile file : AppendedFile.all()) {
            scan(file);
        }
    }

    List<LostCopy> facts(LibraryUse use, Set<String> own) {
        List<LostCopy> facts = new ArrayList<>();
        for (Copy copy : lost) {
            Set<String> lostParts = copy.content.keyParts();
            lostParts.removeAll(copy.inJar.keyParts());
            // Typesafe Config lays the application's file over all of them.
            lostParts.removeAll(read(job().root, "application.conf").keyParts());
            CallPath load = mayMatter(copy.file, own) ? use.mentionOf(copy.file.name) : null;
            LostCopy.Read read = load == null ? null : likeliestRead(copy, lostParts, use, own);
            facts.add(new LostCopy(copy.file, copy.artifact.component, !lostParts.isEmpty(), load, read));
        }
        return facts;
    }

    private boolean mayMatter(AppendedFile file, Set<String> own) {
        String[] signs = file.signs.toArray(String[]::new);
        return signs.length == 0
                || own.stream()
                        .map(name -> inventory.classPath.resolve(name).file())
                        .anyMatch(type -> type != null && type.mentions(signs));
    }

    private void scan(AppendedFile file) {
        List<OpenedArtifact> shippers = new ArrayList<>();
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (OriginalServiceFiles.isBundled(artifact, inventory)
                    && requireNonNull(artifact.source).archive.has(file.name)) {
                shippers.add(artifact);
            }
        }
        if (shippers.isEmpty()) {
            return;
        }
        List<SettingsFile> packaged = new ArrayList<>();
        for (ClassSource source : job().sources) {
            packaged.add(read(source.archive, file.name));
        }
        SettingsFile inJar = new SettingsFile(SettingsFile.join(packaged));
        // On a class path the first copy wins, and in a joined file the last.
        List<SettingsFile> joined = new ArrayList<>(List.of(packaged.get(0)));
        for (OpenedArtifact artifact : shippers) {
            SettingsFile content = read(requireNonNull(artifact.source).archive, file.name);
            if (!inJar.includes(content)) {
                lost.add(new Copy(file, artifact, content, inJar));
                joined.add(0, content);
            }
        }
        if (joined.size() > 1 && joined.stream().allMatch(SettingsFile::canBeJoined)) {
            fixed.put(file.name, SettingsFile.join(joined));
        }
    }

    /** The artifact's own classes read its settings, and so may the job's. */
    private LostCopy.@Nullable Read likeliestRead(Copy copy, Set<String> lostParts, LibraryUse use, Set<String> own) {
        if (copy.file.settingsClass == null) {
            return null;
        }
        String settingsClass = job().locate(Names.internal(copy.file.settingsClass));
        Set<String> readers = new LinkedHashSet<>(own);
        for (String name : JobArchives.classesOf(requireNonNull(copy.artifact.source).archive, entry -> true)) {
            readers.add(Objects.requireNonNullElse(job().locate(name), name));
        }
        Set<String> allParts = copy.content.keyParts();
        LostCopy.Read likeliest = null;
        for (String reader : readers) {
            CallPath reach = use.reachOf(reader);
            if (reach == null || (likeliest != null && !reach.probability.isBetterThan(likeliest.reach.probability))) {
                continue;
            }
            ClassFile file = inventory.classPath.resolve(reader).file();
            if (file == null || settingsClass == null || !file.mentions(settingsClass)) {
                continue;
            }
            for (String key : NormalizedClass.strings(file)) {
                List<String> parts = List.of(key.split("\\.", -1));
                // A single word may be any string.
                if (parts.size() > 1 && allParts.containsAll(parts) && !Collections.disjoint(parts, lostParts)) {
                    likeliest = new LostCopy.Read(key, reach);
                    break;
                }
            }
        }
        return likeliest;
    }

    /** Only a job has bundled parts. */
    private JobArchives job() {
        return requireNonNull(inventory.job);
    }

    private SettingsFile read(Archive archive, String entry) {
        return new SettingsFile(inventory
                .scanContext
                .entryReader
                .read(archive, entry, SizeLimit.SETTINGS)
                .orElse(new byte[0]));
    }

    private static final class Copy {
        final AppendedFile file;
        final OpenedArtifact artifact;
        final SettingsFile content;
        final SettingsFile inJar;

        Copy(AppendedFile file, OpenedArtifact artifact, SettingsFile content, SettingsFile inJar) {
            this.file = file;
            this.artifact = artifact;
            this.content = content;
            this.inJar = inJar;
        }
    }
}

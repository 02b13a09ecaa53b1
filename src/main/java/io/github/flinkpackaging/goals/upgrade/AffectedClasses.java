package io.github.flinkpackaging.goals.upgrade;

import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.EntryReader;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Picks the few classes of a library that an upgrade can touch: those that name a part of lib/ which changes. */
final class AffectedClasses {
    private final StockDistribution oldStock;
    private final StockDistribution newStock;
    private final EntryReader entryReader;
    private final Map<String, Boolean> changing = new HashMap<>();

    AffectedClasses(StockDistribution oldStock, StockDistribution newStock, EntryReader entryReader) {
        this.oldStock = oldStock;
        this.newStock = newStock;
        this.entryReader = entryReader;
    }

    /** The classes are parsed and dropped, so that a large library fits a small heap. */
    List<String> in(Archive library) {
        return JobArchives.classesOf(
                library, entry -> ArchiveIndex.className(entry) != null && usesStock(library, entry));
    }

    private boolean usesStock(Archive library, String entry) {
        try {
            Optional<byte[]> bytes = entryReader.read(library, entry, SizeLimit.CLASS);
            return bytes.isPresent()
                    && ClassFile.parse(bytes.get()).namedClasses().stream()
                            .anyMatch(name -> changing.computeIfAbsent(name, this::changes));
        } catch (MalformedClassException malformed) {
            // The scan says that it could not be read.
            return true;
        }
    }

    private boolean changes(String className) {
        return oldStock.mayHold(className)
                && (className.startsWith(FlinkModule.PACKAGE)
                        || !String.valueOf(oldStock.libraryOf(className))
                                .equals(String.valueOf(newStock.libraryOf(className))));
    }
}

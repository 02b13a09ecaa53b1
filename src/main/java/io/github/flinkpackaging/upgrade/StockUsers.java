package io.github.flinkpackaging.upgrade;

import io.github.flinkpackaging.archive.Archive;
import io.github.flinkpackaging.archive.DamageLog;
import io.github.flinkpackaging.archive.Limit;
import io.github.flinkpackaging.archive.Listing;
import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.MalformedClassException;
import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.inventory.JobArchives;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Picks the few classes of a library that an upgrade can touch: those that name a part of lib/ which changes. */
final class StockUsers {
    private final Distribution oldStock;
    private final Distribution newStock;
    private final DamageLog damage;
    private final Map<String, Boolean> changing = new HashMap<>();

    StockUsers(Distribution oldStock, Distribution newStock, DamageLog damage) {
        this.oldStock = oldStock;
        this.newStock = newStock;
        this.damage = damage;
    }

    /** The classes are parsed and dropped, so that a large library fits a small heap. */
    List<String> in(Archive library) {
        return JobArchives.classesOf(library, entry -> Listing.className(entry) != null && usesStock(library, entry));
    }

    private boolean usesStock(Archive library, String entry) {
        try {
            Optional<byte[]> bytes = damage.read(library, entry, Limit.CLASS);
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

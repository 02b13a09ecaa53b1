package io.github.flinkpackaging.read.archive;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Some of the entries of an archive, which stays its opener's to close. */
public final class FilteredArchive implements Archive {
    private final Archive whole;
    private final Set<String> names = new LinkedHashSet<>();
    private final ArchiveIndex index;

    public FilteredArchive(Archive whole, Predicate<String> entries) {
        this.whole = whole;
        whole.forEachName(name -> {
            if (entries.test(name)) {
                names.add(name);
            }
        });
        index = new ArchiveIndex(this);
    }

    @Override
    public String label() {
        return whole.label();
    }

    @Override
    public boolean has(String entry) {
        return names.contains(entry);
    }

    @Override
    public Optional<byte[]> read(String entry, SizeLimit limit) throws IOException {
        return has(entry) ? whole.read(entry, limit) : Optional.empty();
    }

    @Override
    public void forEachName(Consumer<String> action) {
        names.forEach(action);
    }

    @Override
    public ArchiveIndex index() {
        return index;
    }

    @Override
    public void close() {}
}

package io.github.flinkpackaging.analysis.inventory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.flink.StockClass;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.bytecode.CodelessClass;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A jar of a stock lib/, made up from the plugin's data: its service files, and its classes without their code. */
public final class StockJar implements Archive {
    private static final String CLASS = ".class";

    private final StockDistribution stock;
    private final Coordinates jar;
    private final Map<String, List<String>> services;
    private @Nullable ArchiveIndex index;

    StockJar(StockDistribution stock, Coordinates jar) {
        this.stock = stock;
        this.jar = jar;
        this.services = stock.servicesOf(jar);
    }

    /** The jars of a stock lib/ with nothing added, in class path order. */
    public static List<ClassSource> allOf(StockDistribution stock) {
        LibJars lib = new LibJars();
        lib.addStock(stock);
        return lib.inClassPathOrder().stream()
                .map(jar -> requireNonNull(jar.source))
                .collect(Collectors.toList());
    }

    @Override
    public String label() {
        return jar.artifact + (jar.version.isEmpty() ? "" : "-" + jar.version) + ".jar";
    }

    @Override
    public boolean has(String entry) {
        return classAt(entry) != null || providersAt(entry) != null;
    }

    @Override
    public boolean mayHaveClass(String className) {
        return find(className) != null;
    }

    @Override
    public Optional<byte[]> read(String entry, SizeLimit limit) {
        StockClass type = classAt(entry);
        if (type != null) {
            CodelessClass file = new CodelessClass(type.name, type.access, type.supertypes);
            for (StockClass.Declared member : type.members()) {
                file.declare(member.name, member.descriptor, member.access);
            }
            return Optional.of(file.bytes());
        }
        List<String> providers = providersAt(entry);
        return providers == null
                ? Optional.empty()
                : Optional.of(String.join("\n", providers).getBytes(UTF_8));
    }

    @Override
    public void forEachName(Consumer<String> action) {
        for (String service : services.keySet()) {
            action.accept(ArchiveIndex.SERVICES + service);
        }
        for (StockClass type : stock.classes()) {
            if (type.jars.contains(jar.artifact)) {
                action.accept(type.name + CLASS);
            }
        }
    }

    @Override
    public synchronized ArchiveIndex index() {
        if (index == null) {
            index = new ArchiveIndex(this);
        }
        return index;
    }

    @Override
    public void close() {}

    private @Nullable StockClass classAt(String entry) {
        return entry.endsWith(CLASS) ? find(entry.substring(0, entry.length() - CLASS.length())) : null;
    }

    private @Nullable StockClass find(String className) {
        StockClass type = stock.find(className);
        return type != null && type.jars.contains(jar.artifact) ? type : null;
    }

    private @Nullable List<String> providersAt(String entry) {
        return entry.startsWith(ArchiveIndex.SERVICES)
                ? services.get(entry.substring(ArchiveIndex.SERVICES.length()))
                : null;
    }
}

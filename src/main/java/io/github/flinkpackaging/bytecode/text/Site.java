package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.model.Place;
import org.jspecify.annotations.Nullable;

/** Where an instruction runs. */
final class Site {
    final ClassFile file;
    final Heap heap;

    /** Stands for one pass through the innermost try block that swallows a failure here. */
    final @Nullable Object survivingTry;

    private final int line;

    Site(ClassFile file, int line, Heap heap, @Nullable Object survivingTry) {
        this.file = file;
        this.line = line;
        this.heap = heap;
        this.survivingTry = survivingTry;
    }

    Place place() {
        return Place.inSource(file.sourcePath(), line);
    }

    Site on(Heap other) {
        return new Site(file, line, other, survivingTry);
    }
}

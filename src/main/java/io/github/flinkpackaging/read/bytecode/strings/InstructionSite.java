package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import org.jspecify.annotations.Nullable;

/** Where an instruction runs. */
final class InstructionSite {
    final ClassFile file;
    final AbstractHeap heap;

    /** Stands for one pass through the innermost try block that swallows a failure here. */
    final @Nullable Object survivingTry;

    private final int line;

    InstructionSite(ClassFile file, int line, AbstractHeap heap, @Nullable Object survivingTry) {
        this.file = file;
        this.line = line;
        this.heap = heap;
        this.survivingTry = survivingTry;
    }

    SourceLocation location() {
        return SourceLocation.inSource(file.sourcePath(), line);
    }

    InstructionSite on(AbstractHeap other) {
        return new InstructionSite(file, line, other, survivingTry);
    }
}

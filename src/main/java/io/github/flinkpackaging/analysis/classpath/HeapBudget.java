package io.github.flinkpackaging.analysis.classpath;

import io.github.flinkpackaging.model.HeapLimitException;
import io.github.flinkpackaging.read.bytecode.ClassFile;

/**
 * Ends a check whose classes will not fit the heap, long before the garbage collector would give up. The sizes are what
 * a class and a member take once they are walked, with some room to spare; docs/configuration.md states the limit.
 */
public final class HeapBudget {
    private static final int BYTES_OF_A_CLASS = 3072;
    private static final int BYTES_OF_A_MEMBER = 256;
    private static final int BYTES_FOR_A_CHARACTER_OF_ITS_SIGNATURE = 4;

    private final long heap;
    private long spent;
    private int classes;

    public HeapBudget(long heap) {
        this.heap = heap;
    }

    static HeapBudget ofWholeHeap() {
        return new HeapBudget(Runtime.getRuntime().maxMemory());
    }

    void spendOn(ClassFile type) {
        classes++;
        spent += BYTES_OF_A_CLASS
                + (long) BYTES_OF_A_MEMBER * type.memberCount()
                + BYTES_FOR_A_CHARACTER_OF_ITS_SIGNATURE * type.signatureBytes();
        if (spent > heap) {
            throw new HeapLimitException(classes, heap);
        }
    }
}

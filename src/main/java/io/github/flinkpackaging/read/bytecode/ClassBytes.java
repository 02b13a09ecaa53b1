package io.github.flinkpackaging.read.bytecode;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bytes of a class, which its constant pool holds. They can be let go of, and are then read again. */
final class ClassBytes {
    private final Supplier<byte[]> again;
    private volatile @Nullable ConstantPool opened;

    ClassBytes(byte[] bytes, Supplier<byte[]> again) {
        this.again = again;
        this.opened = new ConstantPool(bytes);
    }

    ConstantPool pool() {
        ConstantPool pool = opened;
        if (pool == null) {
            pool = new ConstantPool(again.get());
            opened = pool;
        }
        return pool;
    }

    void release() {
        opened = null;
    }
}

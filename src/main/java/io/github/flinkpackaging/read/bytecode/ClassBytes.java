package io.github.flinkpackaging.read.bytecode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** The bytes of a class and its constants. They can be let go of, and are then read again. */
final class ClassBytes {
    static final int VERSION_OFFSET = 6;

    private final Supplier<byte[]> again;
    private volatile @Nullable Opened opened;

    ClassBytes(byte[] bytes, Supplier<byte[]> again) {
        this.again = again;
        this.opened = new Opened(bytes);
    }

    static ClassReader readerOf(byte[] bytes) {
        if (ByteBuffer.wrap(bytes).getChar(VERSION_OFFSET) > Opcodes.V28) {
            // ASM refuses versions that it does not know, though the format rarely changes.
            ByteBuffer.wrap(bytes).putChar(VERSION_OFFSET, (char) Opcodes.V28);
        }
        return new ClassReader(bytes);
    }

    ConstantPool pool() {
        return open().pool;
    }

    /** The constant pool, byte by byte. */
    String constants() {
        Opened file = open();
        return new String(file.bytes, 0, file.pool.reader.header, ISO_8859_1);
    }

    void release() {
        opened = null;
    }

    private Opened open() {
        Opened file = opened;
        if (file == null) {
            file = new Opened(again.get());
            opened = file;
        }
        return file;
    }

    private static final class Opened {
        final byte[] bytes;
        final ConstantPool pool;

        Opened(byte[] bytes) {
            this.bytes = bytes;
            this.pool = new ConstantPool(bytes);
        }
    }
}

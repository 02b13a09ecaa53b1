package io.github.flinkpackaging.read.bytecode;

import java.util.Arrays;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;

/**
 * Where the methods of a class file lie. ASM goes through every member of a class to read one, which for a large class takes far
 * longer than the method itself.
 */
final class MethodTable {
    /** After the constant pool come the access flags, the class and its superclass. */
    private static final int BEFORE_INTERFACES = 6;

    /** The counts of no interface, no field and one method. */
    private static final byte[] ONE_METHOD = {0, 0, 0, 0, 0, 1};

    private static final byte[] NO_ATTRIBUTES = {0, 0};

    /** The start of each method, and the end of the last. */
    private final int[] offsets;

    MethodTable(ClassReader reader) {
        int at = reader.header + BEFORE_INTERFACES;
        at += 2 + 2 * reader.readUnsignedShort(at);
        int[] fields = offsetsOfMembers(reader, at);
        offsets = offsetsOfMembers(reader, fields[fields.length - 1]);
    }

    private static int[] offsetsOfMembers(ClassReader reader, int countAt) {
        int[] offsets = new int[reader.readUnsignedShort(countAt) + 1];
        offsets[0] = countAt + 2;
        for (int i = 1; i < offsets.length; i++) {
            int at = offsets[i - 1] + 8;
            for (int attributes = reader.readUnsignedShort(at - 2); attributes > 0; attributes--) {
                at += 6 + reader.readInt(at + 2);
            }
            offsets[i] = at;
        }
        return offsets;
    }

    /** Shows a visitor the class with one method alone. The reader's bytes are changed meanwhile, behind the constant pool. */
    void accept(int method, byte[] bytes, ClassReader reader, ClassVisitor visitor) {
        int start = reader.header + BEFORE_INTERFACES;
        int length = offsets[method + 1] - offsets[method];
        byte[] saved = Arrays.copyOfRange(bytes, start, start + ONE_METHOD.length + length + NO_ATTRIBUTES.length);
        System.arraycopy(bytes, offsets[method], bytes, start + ONE_METHOD.length, length);
        System.arraycopy(ONE_METHOD, 0, bytes, start, ONE_METHOD.length);
        System.arraycopy(NO_ATTRIBUTES, 0, bytes, start + ONE_METHOD.length + length, NO_ATTRIBUTES.length);
        try {
            reader.accept(visitor, ClassReader.SKIP_FRAMES);
        } finally {
            System.arraycopy(saved, 0, bytes, start, saved.length);
        }
    }
}

package io.github.flinkpackaging.read.bytecode;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * Where the members and attributes of a class file lie (JVM specification, 4.1). ASM reads them only all at once, and a walk
 * needs a few methods of most classes and none of many.
 */
final class ClassLayout {
    /** After the constant pool come the access flags, the class and its superclass. */
    private static final int BEFORE_INTERFACES = 6;

    /** A member starts with its access flags, its name and its descriptor. */
    private static final int BEFORE_ATTRIBUTES = 6;

    /** An attribute starts with its name and its length. */
    private static final int ATTRIBUTE_HEAD = 6;

    private static final int FINAL_METHOD_FLAGS = Modifier.FINAL | Modifier.STATIC | Modifier.PRIVATE;

    final @Nullable String sourceFile;

    /** The start of each field and then of each method, and the end of the last. */
    private final int[] members;

    private final int fieldCount;
    private final int[] bootstrapMethods;
    private long signatureBytes;

    ClassLayout(ConstantPool pool) {
        ClassReader reader = pool.reader;
        int interfaces = reader.header + BEFORE_INTERFACES;
        int[] fields = findMembers(pool, interfaces + 2 + 2 * reader.readUnsignedShort(interfaces));
        fieldCount = fields.length - 1;
        int[] methods = findMembers(pool, fields[fieldCount]);
        members = Arrays.copyOf(fields, fieldCount + methods.length);
        System.arraycopy(methods, 0, members, fieldCount, methods.length);
        int attributes = members[memberCount()];
        Objects.checkIndex(endOfAttributes(reader, attributes) - 1, pool.sizeOfClass());
        int source = findAttribute(pool, attributes, "SourceFile");
        sourceFile = source == 0 ? null : pool.text(source);
        bootstrapMethods = findBootstrapMethods(reader, findAttribute(pool, attributes, "BootstrapMethods"));
    }

    /** Where the content of one attribute of a list starts; 0 where the list has none of that name. */
    static int findAttribute(ConstantPool pool, int list, String name) {
        int at = list + 2;
        for (int left = pool.reader.readUnsignedShort(list); left > 0; left--) {
            if (name.equals(pool.text(at))) {
                return at + ATTRIBUTE_HEAD;
            }
            at = endOfAttribute(pool.reader, at);
        }
        return 0;
    }

    /** Where the code of a method starts; 0 where it has none. */
    int findCode(ConstantPool pool, ClassMember method) {
        return findAttribute(pool, members[method.index] + BEFORE_ATTRIBUTES, "Code");
    }

    int bootstrapMethod(int index) {
        return bootstrapMethods[index];
    }

    int memberCount() {
        return members.length - 1;
    }

    /** The length of all the members' names and descriptors. */
    long signatureBytes() {
        return signatureBytes;
    }

    boolean hasFinalMethod(ClassReader reader) {
        for (int i = fieldCount; i < memberCount(); i++) {
            if ((reader.readUnsignedShort(members[i]) & FINAL_METHOD_FLAGS) == Modifier.FINAL) {
                return true;
            }
        }
        return false;
    }

    List<ClassMember> members(ConstantPool pool) {
        List<ClassMember> declared = new ArrayList<>(memberCount());
        for (int i = 0; i < memberCount(); i++) {
            Signature signature = new Signature(pool.text(members[i] + 2), pool.text(members[i] + 4));
            declared.add(new ClassMember(signature, pool.reader.readUnsignedShort(members[i]), i));
        }
        return declared;
    }

    private int[] findMembers(ConstantPool pool, int list) {
        int[] offsets = new int[pool.reader.readUnsignedShort(list) + 1];
        int at = list + 2;
        for (int i = 0; i < offsets.length - 1; i++) {
            offsets[i] = at;
            signatureBytes += pool.lengthOfText(at + 2) + pool.lengthOfText(at + 4);
            at = endOfAttributes(pool.reader, at + BEFORE_ATTRIBUTES);
        }
        offsets[offsets.length - 1] = at;
        return offsets;
    }

    private static int endOfAttributes(ClassReader reader, int list) {
        int at = list + 2;
        for (int left = reader.readUnsignedShort(list); left > 0; left--) {
            at = endOfAttribute(reader, at);
        }
        return at;
    }

    private static int endOfAttribute(ClassReader reader, int start) {
        int length = reader.readInt(start + 2);
        if (length < 0) {
            throw new IllegalArgumentException("an attribute's length is negative");
        }
        return start + ATTRIBUTE_HEAD + length;
    }

    private static int[] findBootstrapMethods(ClassReader reader, int list) {
        int[] offsets = new int[list == 0 ? 0 : reader.readUnsignedShort(list)];
        int at = list + 2;
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = at;
            at += 4 + 2 * reader.readUnsignedShort(at + 2);
        }
        return offsets;
    }
}

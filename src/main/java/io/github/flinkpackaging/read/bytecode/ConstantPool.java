package io.github.flinkpackaging.read.bytecode;

import io.github.flinkpackaging.model.PathProbability;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;

/** What the constant pool of a class names, which is far quicker to tell than where its code uses it. */
public final class ConstantPool {
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;
    private static final int NAME_AND_TYPE = 12;
    private static final int METHOD_HANDLE = 15;

    private final ClassReader reader;
    private final char[] buffer;

    /** The classes that it extends, creates, calls, casts to or catches. */
    public final List<String> classes = new ArrayList<>();

    /** The superclass first, if there is one, and then the interfaces. */
    public final List<String> supertypes;

    ConstantPool(ClassReader reader) {
        this.reader = reader;
        this.buffer = new char[reader.getMaxStringLength()];
        this.supertypes = ClassFile.supertypes(reader);
        for (int index = 1; index < reader.getItemCount(); index++) {
            if (tag(index) == CLASS) {
                String name = reader.readUTF8(reader.getItem(index), buffer);
                if (name.startsWith("[")) {
                    classes.addAll(Descriptors.classesIn(name));
                } else {
                    classes.add(name);
                }
            }
        }
    }

    /** Takes over the array. */
    public static ConstantPool in(byte[] bytes) throws MalformedClassException {
        try {
            return new ConstantPool(ClassBytes.readerOf(bytes));
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("its structure is damaged", malformed);
        }
    }

    /** The fields and methods that it uses of some classes. */
    public List<SymbolReference> membersOf(Predicate<String> owners) throws MalformedClassException {
        List<SymbolReference> members = new ArrayList<>();
        try {
            for (int index = 1; index < reader.getItemCount(); index++) {
                int tag = tag(index);
                String owner = tag >= FIELD && tag <= INTERFACE_METHOD
                        ? reader.readClass(reader.getItem(index), buffer)
                        : null;
                if (owner != null && owners.test(owner)) {
                    int names = reader.getItem(reader.readUnsignedShort(reader.getItem(index) + 2));
                    members.add(new SymbolReference(
                            SymbolReference.Kind.MEMBER,
                            owner,
                            reader.readUTF8(names, buffer),
                            reader.readUTF8(names + 2, buffer),
                            tag == INTERFACE_METHOD,
                            PathProbability.SURE,
                            false,
                            0));
                }
            }
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("its constants are damaged", malformed);
        }
        return members;
    }

    /** The descriptors of all the fields and methods that it uses. */
    Set<String> descriptors() {
        Set<String> descriptors = new HashSet<>();
        for (int index = 1; index < reader.getItemCount(); index++) {
            if (tag(index) == NAME_AND_TYPE) {
                descriptors.add(reader.readUTF8(reader.getItem(index) + 2, buffer));
            }
        }
        return descriptors;
    }

    /** Whether it has a method reference that calls one of some classes on a receiver. */
    public boolean hasMethodReferenceTo(Predicate<String> owners) throws MalformedClassException {
        try {
            for (int index = 1; index < reader.getItemCount(); index++) {
                int kind = tag(index) == METHOD_HANDLE ? reader.readByte(reader.getItem(index)) : 0;
                if ((kind == Opcodes.H_INVOKEVIRTUAL || kind == Opcodes.H_INVOKEINTERFACE)
                        && owners.test(((Handle) reader.readConst(index, buffer)).getOwner())) {
                    return true;
                }
            }
            return false;
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("its constants are damaged", malformed);
        }
    }

    /** The second half of a long or a double has no item. */
    private int tag(int index) {
        int item = reader.getItem(index);
        return item == 0 ? 0 : reader.readByte(item - 1);
    }
}

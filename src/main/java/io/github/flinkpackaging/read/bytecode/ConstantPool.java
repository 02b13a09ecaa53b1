package io.github.flinkpackaging.read.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.model.PathProbability;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;

/**
 * The constants of a class. What they name is far quicker to tell than where its code uses it. One thread may use it at a
 * time.
 */
public final class ConstantPool {
    private static final int TEXT = 1;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;
    private static final int NAME_AND_TYPE = 12;
    private static final int METHOD_HANDLE = 15;

    final ClassReader reader;

    private final byte[] bytes;
    private final char[] buffer;
    private final String[] texts;

    ConstantPool(byte[] bytes) {
        this.bytes = bytes;
        this.reader = ClassBytes.readerOf(bytes);
        this.texts = new String[reader.getItemCount()];
        this.buffer = new char[reader.getMaxStringLength()];
    }

    /** Takes over the array. */
    public static ConstantPool in(byte[] bytes) throws MalformedClassException {
        try {
            return new ConstantPool(bytes);
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("its structure is damaged", malformed);
        }
    }

    /** The classes that it extends, creates, calls, casts to or catches. */
    public List<String> classes() throws MalformedClassException {
        List<String> classes = new ArrayList<>();
        try {
            for (int index = 1; index < reader.getItemCount(); index++) {
                if (tag(index) == CLASS) {
                    String name = className(index);
                    if (name.startsWith("[")) {
                        classes.addAll(Descriptors.classesIn(name));
                    } else {
                        classes.add(name);
                    }
                }
            }
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("its constants are damaged", malformed);
        }
        return classes;
    }

    /** The superclass first, if there is one, and then the interfaces. */
    public List<String> supertypes() throws MalformedClassException {
        List<String> supertypes = new ArrayList<>();
        try {
            int superclass = reader.readUnsignedShort(reader.header + 4);
            if (superclass != 0) {
                supertypes.add(className(superclass));
            }
            int interfaces = reader.header + 6;
            for (int i = 1; i <= reader.readUnsignedShort(interfaces); i++) {
                supertypes.add(className(reader.readUnsignedShort(interfaces + 2 * i)));
            }
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("its structure is damaged", malformed);
        }
        return supertypes;
    }

    /** The fields and methods that it uses of some classes. */
    public List<SymbolReference> membersOf(Predicate<String> owners) throws MalformedClassException {
        List<SymbolReference> members = new ArrayList<>();
        try {
            for (int index = 1; index < reader.getItemCount(); index++) {
                int tag = tag(index);
                String owner = tag >= FIELD && tag <= INTERFACE_METHOD ? ownerOf(index) : null;
                if (owner != null && owners.test(owner)) {
                    members.add(new SymbolReference(
                            SymbolReference.Kind.MEMBER,
                            owner,
                            signatureOf(index),
                            isOfInterface(index),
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
    List<String> descriptors() {
        List<String> descriptors = new ArrayList<>();
        for (int index = 1; index < reader.getItemCount(); index++) {
            if (tag(index) == NAME_AND_TYPE) {
                descriptors.add(decode(reader.getItem(index) + 2));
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
                        && owners.test(((Handle) value(index)).getOwner())) {
                    return true;
                }
            }
            return false;
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("its constants are damaged", malformed);
        }
    }

    /** The text whose index stands at an offset. */
    String text(int offset) {
        int index = reader.readUnsignedShort(offset);
        if (texts[index] == null) {
            texts[index] = decode(offset);
        }
        return texts[index];
    }

    String decode(int offset) {
        int item = reader.getItem(reader.readUnsignedShort(offset));
        String text = new String(bytes, item + 2, reader.readUnsignedShort(item), UTF_8);
        return text.indexOf('\uFFFD') < 0 ? text : reader.readUTF8(offset, buffer);
    }

    /** Its length in bytes, which also proves that it is a text. */
    int lengthOfText(int offset) {
        int index = reader.readUnsignedShort(offset);
        if (tag(index) != TEXT) {
            throw new IllegalArgumentException("constant " + index + " is no text");
        }
        return reader.readUnsignedShort(reader.getItem(index));
    }

    String className(int index) {
        return text(reader.getItem(index));
    }

    String ownerOf(int member) {
        return className(reader.readUnsignedShort(reader.getItem(member)));
    }

    /** Of a field, a method or a dynamic call. */
    Signature signatureOf(int member) {
        int names = reader.getItem(reader.readUnsignedShort(reader.getItem(member) + 2));
        return new Signature(decode(names), decode(names + 2));
    }

    boolean isOfInterface(int member) {
        return tag(member) == INTERFACE_METHOD;
    }

    /** A string, a number, or ASM's Type or Handle. */
    Object value(int index) {
        return reader.readConst(index, buffer);
    }

    /** The place among the class's bootstrap methods of the one that a dynamic call has. */
    int bootstrapMethodOf(int call) {
        return reader.readUnsignedShort(reader.getItem(call));
    }

    Handle bootstrapHandle(int offset) {
        return (Handle) value(reader.readUnsignedShort(offset));
    }

    Object[] bootstrapArguments(int offset) {
        Object[] arguments = new Object[reader.readUnsignedShort(offset + 2)];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = value(reader.readUnsignedShort(offset + 4 + 2 * i));
        }
        return arguments;
    }

    /** The second half of a long or a double has no item. */
    private int tag(int index) {
        int item = reader.getItem(index);
        return item == 0 ? 0 : reader.readByte(item - 1);
    }
}

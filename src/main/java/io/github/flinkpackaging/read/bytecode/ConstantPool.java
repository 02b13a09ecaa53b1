package io.github.flinkpackaging.read.bytecode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.PathProbability;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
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
    static final int VERSION_OFFSET = 6;

    private static final int TEXT = 1;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;
    private static final int NAME_AND_TYPE = 12;
    private static final int METHOD_HANDLE = 15;
    private static final char UNREADABLE = '\uFFFD';

    /** A method may name one text thousands of times, so a long one is not copied for each. */
    private static final int LONGEST_PASSING_TEXT = 512;

    final ClassReader reader;

    private final byte[] bytes;
    private final char[] buffer;

    ConstantPool(byte[] bytes) {
        if (ByteBuffer.wrap(bytes).getChar(VERSION_OFFSET) > Opcodes.V28) {
            // ASM refuses versions that it does not know, though the format rarely changes.
            ByteBuffer.wrap(bytes).putChar(VERSION_OFFSET, (char) Opcodes.V28);
        }
        this.bytes = bytes;
        this.reader = new ClassReader(bytes);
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

    /** The descriptors of all the fields and methods that it uses, each once. */
    List<String> descriptors() {
        List<String> descriptors = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int index = 1; index < reader.getItemCount(); index++) {
            int descriptor = reader.getItem(index) + 2;
            if (tag(index) == NAME_AND_TYPE && !seen.get(reader.readUnsignedShort(descriptor))) {
                seen.set(reader.readUnsignedShort(descriptor));
                descriptors.add(passingText(descriptor));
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

    /** All of it, a character for each byte. Any thread may ask for this. */
    String asText() {
        return new String(bytes, 0, reader.header, ISO_8859_1);
    }

    /** In bytes. */
    int sizeOfClass() {
        return bytes.length;
    }

    /** The text whose index stands at an offset. It is kept for the next time. */
    String text(int offset) {
        return requireNonNull(reader.readUTF8(offset, buffer));
    }

    /** The same without keeping it. The texts of all references would be most of what a walk holds in memory. */
    private String passingText(int offset) {
        int item = reader.getItem(reader.readUnsignedShort(offset));
        int length = reader.readUnsignedShort(item);
        if (length > LONGEST_PASSING_TEXT) {
            return text(offset);
        }
        String text = new String(bytes, item + 2, length, UTF_8);
        // A class file has its own form for the character 0 and for those beyond 16 bits.
        return text.indexOf(UNREADABLE) < 0 ? text : text(offset);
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
        return new Signature(passingText(names), passingText(names + 2));
    }

    boolean isString(int index) {
        return tag(index) == STRING;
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

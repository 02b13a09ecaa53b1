package io.github.flinkpackaging.bytecode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** A class as bytes, never loaded. Members and code are decoded only when asked for. */
public final class ClassFile extends ClassOutline {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int VERSION_OFFSET = 6;
    private static final int VERSION_OF_JAVA_0 = 44;

    /** The newest Java whose class files are known. A newer one's are read as if they were its. */
    public static final int NEWEST_KNOWN_JAVA = Opcodes.V28 - VERSION_OF_JAVA_0;

    /** The Java release that it was compiled for. */
    public final int javaRelease;

    final byte[] bytes;
    final ConstantPool pool;

    private final int fields;
    private final int attributes;
    private final String sourceName;

    private ClassFile(byte[] bytes, ConstantPool pool, int javaRelease) {
        super(pool.classAt(pool.end() + 2), pool.u2(pool.end()), supertypes(pool));
        this.bytes = bytes;
        this.pool = pool;
        this.javaRelease = javaRelease;
        this.fields = pool.end() + 8 + 2 * pool.u2(pool.end() + 6);
        this.attributes = skipMembers(skipMembers(fields));
        int source = attribute(attributes, "SourceFile");
        this.sourceName = source == 0 ? Names.simple(name) + ".class" : pool.utf8At(source);
    }

    /** Takes over the array. */
    public static ClassFile parse(byte[] bytes) throws MalformedClassException {
        if (bytes.length < 10 || java.nio.ByteBuffer.wrap(bytes).getInt() != MAGIC) {
            throw new MalformedClassException("it is no class file", null);
        }
        int version = (bytes[VERSION_OFFSET] & 0xFF) << 8 | (bytes[VERSION_OFFSET + 1] & 0xFF);
        if (version > Opcodes.V28) {
            // ASM refuses versions that it does not know, though the format rarely changes.
            bytes[VERSION_OFFSET] = 0;
            bytes[VERSION_OFFSET + 1] = (byte) Opcodes.V28;
        }
        try {
            return new ClassFile(bytes, new ConstantPool(new ClassReader(bytes)), version - VERSION_OF_JAVA_0);
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("its structure is damaged", malformed);
        }
    }

    /** Whether the constant pool holds any of these ASCII fragments, which tells cheaply that a class cannot matter. */
    public boolean mentions(String... fragments) {
        String constants = new String(bytes, 0, pool.end(), ISO_8859_1);
        for (String fragment : fragments) {
            if (constants.contains(fragment)) {
                return true;
            }
        }
        return false;
    }

    /** What a method's code refers to, in order. */
    public synchronized List<Reference> references(Member method) throws MalformedClassException {
        try {
            int code = attribute(method.attributes, "Code");
            return code == 0 ? List.of() : new CodeScanner(this, code).references();
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("the code of " + method.name + " is damaged", malformed);
        }
    }

    /** The exception types of a method's catch blocks. */
    public synchronized List<String> caughtTypes(Member method) throws MalformedClassException {
        List<String> types = new ArrayList<>(0);
        try {
            int code = attribute(method.attributes, "Code");
            int handlers = code == 0 ? 0 : new Instructions(this, code).handlers();
            for (int i = 0; handlers != 0 && i < pool.u2(handlers); i++) {
                if (pool.u2(handlers + 8 + 8 * i) != 0) {
                    types.add(pool.classAt(handlers + 8 + 8 * i));
                }
            }
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("the code of " + method.name + " is damaged", malformed);
        }
        return types;
    }

    /** The source line of an instruction, as far as the class tells it. */
    public synchronized Place placeOf(Member method, int instruction) {
        try {
            return Place.inSource(sourcePath(), lineOf(method, instruction));
        } catch (RuntimeException damagedDebugInformation) {
            return Place.inSource(sourcePath(), 0);
        }
    }

    public String sourcePath() {
        return name.substring(0, name.lastIndexOf('/') + 1) + sourceName;
    }

    private int lineOf(Member method, int instruction) {
        int code = attribute(method.attributes, "Code");
        if (code == 0) {
            return 0;
        }
        int handlers = new Instructions(this, code).handlers();
        int table = attribute(handlers + 2 + 8 * pool.u2(handlers), "LineNumberTable");
        int line = 0;
        int best = -1;
        for (int i = 0; table != 0 && i < pool.u2(table); i++) {
            int start = pool.u2(table + 2 + 4 * i);
            if (start <= instruction && start > best) {
                best = start;
                line = pool.u2(table + 4 + 4 * i);
            }
        }
        return line;
    }

    int bootstrapMethods() {
        return attribute(attributes, "BootstrapMethods");
    }

    public synchronized ClassNode tree() {
        ClassNode tree = new ClassNode();
        pool.reader.accept(tree, ClassReader.SKIP_FRAMES);
        return tree;
    }

    @Override
    List<Member> readMembers() {
        List<Member> members = new ArrayList<>();
        int offset = fields;
        for (int table = 0; table < 2; table++) {
            int count = pool.u2(offset);
            offset += 2;
            for (int i = 0; i < count; i++) {
                members.add(new Member(pool.utf8At(offset + 2), pool.utf8At(offset + 4), pool.u2(offset), offset + 6));
                offset = skipAttributes(offset + 6);
            }
        }
        return members;
    }

    private static List<String> supertypes(ConstantPool pool) {
        List<String> supertypes = new ArrayList<>();
        if (pool.u2(pool.end() + 4) != 0) {
            supertypes.add(pool.classAt(pool.end() + 4));
        }
        for (int i = 0; i < pool.u2(pool.end() + 6); i++) {
            supertypes.add(pool.classAt(pool.end() + 8 + 2 * i));
        }
        return supertypes;
    }

    /** Where the content of the named attribute starts, or 0. */
    private int attribute(int table, String attributeName) {
        int offset = table + 2;
        for (int count = pool.u2(table); count > 0; count--) {
            if (pool.utf8At(offset).equals(attributeName)) {
                return offset + 6;
            }
            offset += 6 + pool.s4(offset + 2);
        }
        return 0;
    }

    /** Also checks each name, so that decoding it later cannot fail. */
    private int skipMembers(int table) {
        int offset = table + 2;
        for (int count = pool.u2(table); count > 0; count--) {
            pool.requireName(offset + 2);
            pool.requireName(offset + 4);
            offset = skipAttributes(offset + 6);
        }
        return offset;
    }

    private int skipAttributes(int table) {
        int offset = table + 2;
        for (int count = pool.u2(table); count > 0; count--) {
            offset += 6 + Objects.checkIndex(pool.s4(offset + 2), bytes.length);
        }
        return offset;
    }
}

package io.github.flinkpackaging.read.bytecode;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.Names;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** A class as bytes, never loaded. A method's code is decoded only when asked for. */
public final class ClassFile extends ClassOutline {
    private static final int MAGIC = 0xCAFEBABE;

    private static final int VERSION_OF_JAVA_0 = 44;

    /** The newest Java whose class files are known. A newer one's are read as if they were its. */
    public static final int NEWEST_KNOWN_JAVA = Opcodes.V28 - VERSION_OF_JAVA_0;

    /** The Java release that it was compiled for. */
    public final int javaRelease;

    /** Whether it has a final method that is neither static nor private. */
    public final boolean hasFinalMethod;

    private final ClassBytes content;
    private final ClassLayout layout;
    private @Nullable Map<Signature, List<String>> annotations;

    private ClassFile(int version, ClassBytes content, ConstantPool pool) throws MalformedClassException {
        super(requireNonNull(pool.reader.getClassName()), pool.reader.getAccess(), pool.supertypes());
        this.content = content;
        this.javaRelease = version - VERSION_OF_JAVA_0;
        this.layout = new ClassLayout(pool);
        this.hasFinalMethod = layout.hasFinalMethod(pool.reader);
    }

    /** Takes over the array. */
    public static ClassFile parse(byte[] bytes) throws MalformedClassException {
        return parse(bytes, () -> bytes);
    }

    /** Takes over the array. After {@link #release}, the class is read again when more of it is needed. */
    public static ClassFile parse(byte[] bytes, Supplier<byte[]> again) throws MalformedClassException {
        int version = versionOf(bytes);
        try {
            ClassBytes content = new ClassBytes(bytes, again);
            return new ClassFile(version, content, content.pool());
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("its structure is damaged", malformed);
        }
    }

    private static int versionOf(byte[] bytes) throws MalformedClassException {
        if (bytes.length < 10 || ByteBuffer.wrap(bytes).getInt() != MAGIC) {
            throw new MalformedClassException("it is no class file", null);
        }
        return ByteBuffer.wrap(bytes).getChar(ConstantPool.VERSION_OFFSET);
    }

    /** Whether the constant pool holds any of these ASCII fragments, which tells cheaply that a class cannot matter. */
    public boolean mentions(String... fragments) {
        String constants = content.pool().asText();
        for (String fragment : fragments) {
            if (constants.contains(fragment)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the constant pool holds this short ASCII text whole, by itself or as the start of a concatenation. */
    public boolean hasString(String text) {
        // An entry starts with its length, and the compiler marks a variable with the character 1.
        return mentions("\0" + (char) text.length() + text, text + "\1");
    }

    /** The classes that it names anywhere: those that its verification can load, and more. */
    public synchronized Set<String> namedClasses() throws MalformedClassException {
        try {
            Set<String> named = new HashSet<>(content.pool().classes());
            List<String> descriptors = content.pool().descriptors();
            Set<String> declared = new HashSet<>();
            for (ClassMember member : members()) {
                if (declared.add(member.descriptor)) {
                    descriptors.add(member.descriptor);
                }
            }
            for (String descriptor : descriptors) {
                named.addAll(Descriptors.classesIn(descriptor));
            }
            return named;
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("its constants are damaged", malformed);
        }
    }

    /** What a library's method refers to, in order. */
    public List<SymbolReference> references(ClassMember method) throws MalformedClassException {
        return references(method, CodeAuthor.LIBRARY, className -> false);
    }

    /**
     * What a method refers to, in order.
     *
     * @param isMissing whether a look-up of a class by its internal name fails, which leads into a catch block
     */
    public List<SymbolReference> references(ClassMember method, CodeAuthor author, Predicate<String> isMissing)
            throws MalformedClassException {
        return decode(method, code -> ReferenceCollector.in(method, code, layout, author, isMissing), List.of());
    }

    public MethodLines linesOf(ClassMember method) throws MalformedClassException {
        return decode(method, MethodLines::new, MethodLines.NONE);
    }

    private synchronized <T> T decode(ClassMember method, Function<MethodCode, T> reading, T withoutCode)
            throws MalformedClassException {
        try {
            ConstantPool pool = content.pool();
            int code = layout.findCode(pool, method);
            return code == 0 ? withoutCode : reading.apply(new MethodCode(pool, code));
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("the code of " + method.name + " is damaged", malformed);
        }
    }

    /** What the JVM's verifier has to prove of all its methods. */
    public List<VerifierAssignment> assignments() throws MalformedClassException {
        List<VerifierAssignment> found = new ArrayList<>();
        accept(AssignmentFinder.ofEachMethod(name, found), ClassReader.EXPAND_FRAMES);
        return found;
    }

    /** The annotations that reflection sees on each method, and on the class under {@link Signature#NONE}. */
    public synchronized Map<Signature, List<String>> annotations() throws MalformedClassException {
        if (annotations == null) {
            RuntimeAnnotations found = new RuntimeAnnotations();
            if (mentions("RuntimeVisibleAnnotations")) {
                accept(found, ClassReader.SKIP_CODE);
            }
            annotations = Collections.unmodifiableMap(found.bySignature);
        }
        return annotations;
    }

    public int memberCount() {
        return layout.memberCount();
    }

    /** The length of all the members' names and descriptors. */
    public long signatureBytes() {
        return layout.signatureBytes();
    }

    /** Lets go of the bytes. */
    public void release() {
        content.release();
    }

    public String sourcePath() {
        String source = layout.sourceFile;
        return name.substring(0, name.lastIndexOf('/') + 1) + (source == null ? Names.simple(name) + ".class" : source);
    }

    public ClassNode tree() throws MalformedClassException {
        ClassNode tree = new ClassNode();
        accept(tree, ClassReader.SKIP_FRAMES);
        return tree;
    }

    private synchronized void accept(ClassVisitor visitor, int options) throws MalformedClassException {
        try {
            content.pool().reader.accept(visitor, options);
        } catch (RuntimeException | AssertionError malformed) {
            // ASM throws the latter for a descriptor that is none.
            throw new MalformedClassException("its code is damaged", malformed);
        }
    }

    @Override
    List<ClassMember> readMembers() {
        return layout.members(content.pool());
    }
}

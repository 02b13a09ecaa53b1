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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A class as bytes, never loaded. A method's code is decoded only when asked for. */
public final class ClassFile extends ClassOutline {
    private static final int MAGIC = 0xCAFEBABE;

    private static final int VERSION_OF_JAVA_0 = 44;

    /** The newest Java whose class files are known. A newer one's are read as if they were its. */
    public static final int NEWEST_KNOWN_JAVA = Opcodes.V28 - VERSION_OF_JAVA_0;

    /** The Java release that it was compiled for. */
    public final int javaRelease;

    private final ClassBytes content;
    private final Declarations declarations = new Declarations();
    private @Nullable Map<String, List<String>> annotations;

    private ClassFile(int version, ClassBytes content, ClassReader reader) {
        super(requireNonNull(reader.getClassName()), reader.getAccess(), supertypes(reader));
        this.content = content;
        this.javaRelease = version - VERSION_OF_JAVA_0;
        reader.accept(declarations, ClassReader.SKIP_CODE);
    }

    /** Takes over the array. */
    public static ClassFile parse(byte[] bytes) throws MalformedClassException {
        return parse(bytes, () -> bytes);
    }

    /** Takes over the array. After {@link #release}, the class is read again when its code is needed. */
    public static ClassFile parse(byte[] bytes, Supplier<byte[]> again) throws MalformedClassException {
        int version = versionOf(bytes);
        try {
            ClassBytes content = new ClassBytes(bytes, again);
            return new ClassFile(version, content, content.reader());
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("its structure is damaged", malformed);
        }
    }

    private static int versionOf(byte[] bytes) throws MalformedClassException {
        if (bytes.length < 10 || ByteBuffer.wrap(bytes).getInt() != MAGIC) {
            throw new MalformedClassException("it is no class file", null);
        }
        return ByteBuffer.wrap(bytes).getChar(ClassBytes.VERSION_OFFSET);
    }

    static List<String> supertypes(ClassReader reader) {
        List<String> supertypes = new ArrayList<>(List.of(reader.getInterfaces()));
        if (reader.getSuperName() != null) {
            supertypes.add(0, reader.getSuperName());
        }
        return supertypes;
    }

    /** Whether the constant pool holds any of these ASCII fragments, which tells cheaply that a class cannot matter. */
    public boolean mentions(String... fragments) {
        String constants = content.constants();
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
            ConstantPool mentions = new ConstantPool(content.reader());
            Set<String> named = new HashSet<>(mentions.classes);
            Set<String> descriptors = mentions.descriptors();
            for (ClassMember member : declarations.members) {
                descriptors.add(member.descriptor);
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
        return references(method, CodeAuthor.LIBRARY);
    }

    public List<SymbolReference> references(ClassMember method, CodeAuthor author) throws MalformedClassException {
        return decode(method, code -> ReferenceCollector.in(code, author));
    }

    public MethodLines linesOf(ClassMember method) throws MalformedClassException {
        return decode(method, MethodLines::new);
    }

    private synchronized <T> T decode(ClassMember method, Function<MethodNode, T> reading)
            throws MalformedClassException {
        MethodNode code = new MethodNode(method.access, method.name, method.descriptor, null, null);
        try {
            if (method.isMethod()) {
                content.acceptMethod(method.position, new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access,
                            String name,
                            String descriptor,
                            @Nullable String generic,
                            String @Nullable [] thrown) {
                        return code;
                    }
                });
            }
            return reading.apply(code);
        } catch (RuntimeException malformed) {
            throw new MalformedClassException("the code of " + method.name + " is damaged", malformed);
        }
    }

    /** What the JVM's verifier has to prove of all its methods. */
    public synchronized List<VerifierAssignment> assignments() throws MalformedClassException {
        List<VerifierAssignment> found = new ArrayList<>();
        try {
            content.reader()
                    .accept(
                            new ClassVisitor(Opcodes.ASM9) {
                                @Override
                                public MethodVisitor visitMethod(
                                        int access,
                                        String method,
                                        String descriptor,
                                        @Nullable String generic,
                                        String @Nullable [] thrown) {
                                    return new AssignmentFinder(name, access, method, descriptor, found).types;
                                }
                            },
                            ClassReader.EXPAND_FRAMES);
        } catch (RuntimeException | AssertionError malformed) {
            // ASM throws the latter for a descriptor that is none.
            throw new MalformedClassException("its code is damaged", malformed);
        }
        return found;
    }

    /** The annotations that reflection sees on a method, by its signature, or on the class for an empty one. */
    public synchronized List<String> annotationsOf(String signature) {
        if (annotations == null) {
            annotations = mentions("RuntimeVisibleAnnotations") ? RuntimeAnnotations.in(content.reader()) : Map.of();
        }
        return annotations.getOrDefault(signature, List.of());
    }

    /** As {@link #members}, without making their index. */
    public List<ClassMember> declaredMembers() {
        return Collections.unmodifiableList(declarations.members);
    }

    /** Keeps only what the class declares. */
    public void release() {
        content.release();
    }

    public String sourcePath() {
        String source = declarations.source;
        return name.substring(0, name.lastIndexOf('/') + 1) + (source == null ? Names.simple(name) + ".class" : source);
    }

    public synchronized ClassNode tree() {
        ClassNode tree = new ClassNode();
        content.reader().accept(tree, ClassReader.SKIP_FRAMES);
        return tree;
    }

    @Override
    List<ClassMember> readMembers() {
        return declarations.members;
    }

    private static final class Declarations extends ClassVisitor {
        final List<ClassMember> members = new ArrayList<>();

        @Nullable
        String source;

        private int methods;

        Declarations() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitSource(@Nullable String file, @Nullable String debug) {
            source = file;
        }

        @Override
        public @Nullable FieldVisitor visitField(
                int access, String name, String descriptor, @Nullable String generic, @Nullable Object value) {
            members.add(new ClassMember(name, descriptor, access));
            return null;
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access, String name, String descriptor, @Nullable String generic, String[] thrown) {
            members.add(new ClassMember(name, descriptor, access, methods++));
            return null;
        }
    }
}

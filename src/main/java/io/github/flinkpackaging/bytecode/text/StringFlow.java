package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.bytecode.text.FlowValue.Shape;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Text;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Works out the strings that code builds, across helper methods and constant fields, without running it. Each method
 * is followed once; its callers fill their arguments into its summary.
 */
public final class StringFlow {
    private static final int MAX_CALL_DEPTH = 24;

    private final Function<String, @Nullable ClassFile> classes;

    private final Set<String> declarers;

    /** The exact class of {@code this}, where it is known. */
    private final @Nullable ClassFile self;

    private final Map<String, ClassNode> trees = new HashMap<>();
    private final Map<MethodNode, Summary> summaries = new LinkedHashMap<>();
    private final List<Escape> escapes = new ArrayList<>();
    private final SortedSet<String> notFollowed = new TreeSet<>();
    private final Map<String, Set<String>> reassigned = new HashMap<>();
    private final Set<String> replacedWords = new HashSet<>();
    private int depth;

    /**
     * Creates a flow that follows calls into the given classes.
     *
     * @param declarers the classes whose constants count even where nothing reads them
     */
    public StringFlow(Function<String, @Nullable ClassFile> classes, Set<String> declarers) {
        this(classes, declarers, null);
    }

    StringFlow(Function<String, @Nullable ClassFile> classes, Set<String> declarers, @Nullable ClassFile self) {
        this.declarers = declarers;
        this.classes = classes;
        this.self = self;
    }

    /** Follows those methods of a class whose signature the filter accepts. */
    public void follow(ClassFile file, Predicate<String> methods) {
        for (MethodNode method : tree(file).methods) {
            if (methods.test(method.name + method.desc)) {
                summary(file, method);
            }
        }
    }

    /** Every text that leaves the followed code, with those that no followed caller takes from a method or field. */
    public List<Escape> escapes() {
        List<Escape> all = new ArrayList<>(escapes);
        for (Summary summary : summaries.values()) {
            if (!summary.inlined) {
                for (Escape open : summary.openEscapes) {
                    all.add(open.with(List.of()));
                }
                FlowValue result = summary.result;
                if (result != null && result.carriesText() && summary.resultPlace != null) {
                    all.add(Escape.kept(
                            result.text.with(List.of()), result.shape == Shape.DESCRIPTOR, summary.resultPlace));
                }
            }
            for (Map.Entry<String, Escape> field : summary.fields.entrySet()) {
                if (summary.declares && !summary.fieldsRead.contains(field.getKey())) {
                    all.add(field.getValue().with(List.of()));
                }
            }
        }
        return all;
    }

    /** The classes with code that could not be followed. */
    public SortedSet<String> notFollowed() {
        return Collections.unmodifiableSortedSet(notFollowed);
    }

    /** What the code replaces in texts that could not be followed to that point. */
    public Set<String> replacedWords() {
        return Collections.unmodifiableSet(replacedWords);
    }

    void noteReplaced(String word) {
        replacedWords.add(word);
    }

    void emit(Escape escape) {
        escapes.add(escape);
    }

    /** The summary of the method that a call runs, where only one can be meant. */
    @Nullable
    Summary callee(MethodInsnNode call, boolean onThis) {
        boolean virtual = call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
        boolean exact = virtual && onThis && self != null;
        ClassFile start = exact ? self : classes.apply(call.owner);
        return start == null || depth >= MAX_CALL_DEPTH ? null : find(start, call.name + call.desc, exact || !virtual);
    }

    /** @param exact whether no subclass can override the method */
    @Nullable
    Summary find(ClassFile start, String signature, boolean exact) {
        Set<String> seen = new HashSet<>();
        Deque<ClassFile> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            ClassFile file = pending.pop();
            Member member = file.member(signature);
            if (member != null && !member.isAbstract()) {
                boolean fixed = exact || Modifier.isFinal(start.access | member.access) || !member.isOverridable();
                return fixed ? summary(file, signature) : null;
            }
            for (String supertype : file.supertypes) {
                ClassFile parent = seen.add(supertype) ? classes.apply(supertype) : null;
                if (parent != null && parent.isInterface()) {
                    pending.addLast(parent);
                } else if (parent != null) {
                    pending.addFirst(parent);
                }
            }
        }
        return null;
    }

    /** Whether a store sets a field for good, so that its readers can be told the value. */
    boolean isSettled(FieldInsnNode field, boolean onThis) {
        ClassFile owner = classes.apply(field.owner);
        Member member = owner == null ? null : owner.member(field.name + field.desc);
        if (owner == null || member == null) {
            return onThis && self != null;
        }
        // Nothing runs between a factory's creation and the question for its identifier.
        return self != null
                || Modifier.isFinal(member.access)
                || (Modifier.isPrivate(member.access) && !isReassigned(owner, field.name));
    }

    private boolean isReassigned(ClassFile owner, String field) {
        return reassigned
                        .computeIfAbsent(owner.name, name -> storedAfterCreation(tree(owner)))
                        .contains(field)
                || tree(owner).nestMembers != null;
    }

    private static Set<String> storedAfterCreation(ClassNode owner) {
        Set<String> fields = new HashSet<>();
        for (MethodNode method : owner.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                boolean stores = instruction.getOpcode() == Opcodes.PUTSTATIC
                        ? !method.name.equals("<clinit>")
                        : instruction.getOpcode() == Opcodes.PUTFIELD && !method.name.equals("<init>");
                if (stores) {
                    fields.add(((FieldInsnNode) instruction).name);
                }
            }
        }
        return fields;
    }

    FlowValue read(FieldInsnNode field, boolean onThis) {
        boolean isStatic = field.getOpcode() == Opcodes.GETSTATIC;
        if (isStatic && (field.desc.equals("L" + field.owner + ";") || field.desc.endsWith("/ConfigOption;"))) {
            return FlowValue.of(Shape.NAMED_CONSTANT, Text.of(field.name, null), null);
        }
        boolean holdsText = field.desc.equals("Ljava/lang/String;") || field.desc.endsWith("Descriptor;");
        ClassFile owner = !holdsText ? null : onThis && self != null ? self : classes.apply(field.owner);
        if (owner == null || !isSettled(field, onThis)) {
            return FlowValue.UNKNOWN;
        }
        for (FieldNode declared : tree(owner).fields) {
            if (declared.name.equals(field.name) && declared.value instanceof String) {
                return FlowValue.of(Text.of((String) declared.value, Place.inSource(owner.sourcePath(), 0)));
            }
        }
        return stored(owner, isStatic ? "<clinit>" : "<init>", field.name, onThis && self != null);
    }

    private FlowValue stored(ClassFile owner, String initialiser, String field, boolean withoutArguments) {
        List<Summary> writers = new ArrayList<>();
        for (MethodNode method : tree(owner).methods) {
            if (method.name.equals(initialiser) && (!withoutArguments || method.desc.equals("()V"))) {
                writers.add(summary(owner, method));
            }
        }
        // With several constructors the value depends on which one ran.
        Escape value = writers.size() == 1 ? writers.get(0).fields.get(field) : null;
        if (value == null) {
            return FlowValue.UNKNOWN;
        }
        writers.get(0).fieldsRead.add(field);
        return FlowValue.of(value.isDescriptor ? Shape.DESCRIPTOR : Shape.TEXT, value.text.with(List.of()), null);
    }

    private @Nullable Summary summary(ClassFile file, String signature) {
        for (MethodNode method : tree(file).methods) {
            if (signature.startsWith(method.name) && signature.equals(method.name + method.desc)) {
                Summary summary = summary(file, method);
                return summary.finished ? summary : null;
            }
        }
        return null;
    }

    private Summary summary(ClassFile file, MethodNode method) {
        Summary summary = summaries.get(method);
        if (summary == null) {
            summary = new Summary(
                    method.name.equals("<clinit>") && !declarers.contains(file.name), declarers.contains(file.name));
            summaries.put(method, summary);
            depth++;
            try {
                new MethodRun(new TextInterpreter(this, summary, file, method), method).run();
                summary.finished = method.instructions.size() > 0;
            } catch (AnalyzerException | RuntimeException | AssertionError malformed) {
                // ASM answers a damaged descriptor with an AssertionError.
                notFollowed.add(file.name);
            } finally {
                depth--;
            }
        }
        return summary;
    }

    private ClassNode tree(ClassFile file) {
        ClassNode tree = trees.get(file.name);
        if (tree == null) {
            try {
                tree = file.tree();
            } catch (RuntimeException malformed) {
                notFollowed.add(file.name);
                tree = new ClassNode();
            }
            trees.put(file.name, tree);
        }
        return tree;
    }
}

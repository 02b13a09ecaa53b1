package io.github.flinkpackaging.read.bytecode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** What a class says, apart from its line numbers and the layout of its file. */
public final class NormalizedClass {
    private NormalizedClass() {}

    /** Its declarations, instructions and constants, in order. Two builds of one source have the same. */
    public static List<String> words(ClassFile file) throws MalformedClassException {
        ClassNode tree = file.tree();
        List<Object> words = new ArrayList<>(Arrays.asList(file.javaRelease, tree.access, tree.superName));
        words.addAll(tree.interfaces);
        for (FieldNode field : tree.fields) {
            Collections.addAll(words, field.access, field.name, field.desc, field.value);
        }
        for (MethodNode method : tree.methods) {
            Collections.addAll(words, method.access, method.name, method.desc);
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction.getOpcode() >= 0) {
                    words.add(instruction.getOpcode());
                    words.addAll(operandsOf(instruction));
                }
            }
        }
        return words.stream().map(String::valueOf).collect(Collectors.toList());
    }

    /** The classes whose methods or fields its code uses. */
    public static Set<String> classesReferredToBy(ClassFile file) {
        return owners(file, SymbolReference::isMember);
    }

    public static Set<String> strings(ClassFile file) {
        return owners(file, reference -> reference.kind == SymbolReference.Kind.STRING);
    }

    /** By name, each method without arguments that returns a string: its constant, or else the empty string. */
    public static Map<String, String> constantGetters(ClassFile file) {
        Map<String, String> getters = new LinkedHashMap<>();
        for (ClassMember method : file.members()) {
            if (method.descriptor.equals("()Ljava/lang/String;") && !method.isStatic()) {
                List<SymbolReference> code = codeOf(file, method);
                boolean isConstant = code.size() == 1 && code.get(0).kind == SymbolReference.Kind.STRING;
                getters.put(method.name, isConstant ? code.get(0).owner : "");
            }
        }
        return getters;
    }

    private static Set<String> owners(ClassFile file, Predicate<SymbolReference> wanted) {
        Set<String> owners = new LinkedHashSet<>();
        for (ClassMember member : file.members()) {
            codeOf(file, member).stream().filter(wanted).forEach(reference -> owners.add(reference.owner));
        }
        return owners;
    }

    private static List<SymbolReference> codeOf(ClassFile file, ClassMember member) {
        try {
            return member.isMethod() ? file.references(member) : List.of();
        } catch (MalformedClassException reportedByTheWalk) {
            return List.of();
        }
    }

    private static List<?> operandsOf(AbstractInsnNode instruction) {
        switch (instruction.getType()) {
            case AbstractInsnNode.INT_INSN:
                return List.of(((IntInsnNode) instruction).operand);
            case AbstractInsnNode.LDC_INSN:
                return List.of(((LdcInsnNode) instruction).cst);
            case AbstractInsnNode.TYPE_INSN:
                return List.of(((TypeInsnNode) instruction).desc);
            case AbstractInsnNode.FIELD_INSN:
                FieldInsnNode field = (FieldInsnNode) instruction;
                return List.of(field.owner, field.name, field.desc);
            case AbstractInsnNode.METHOD_INSN:
                MethodInsnNode call = (MethodInsnNode) instruction;
                return List.of(call.owner, call.name, call.desc);
            case AbstractInsnNode.INVOKE_DYNAMIC_INSN:
                return List.of(((InvokeDynamicInsnNode) instruction).bsmArgs);
            default:
                return List.of();
        }
    }
}

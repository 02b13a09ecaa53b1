package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Reads what a factory calls itself, without loading it. */
public final class FactoryIdentifiers {
    private static final String RETURNS_STRING = "()Ljava/lang/String;";
    private static final String LEGACY_TYPE_KEY = "type";
    private static final int MAX_STEPS = 50_000;

    private FactoryIdentifiers() {}

    /**
     * The identifiers that a naming method gives; none where only running it would tell.
     *
     * @param hierarchy the factory's class, then its supertypes, nearest first
     * @param classes finds other classes that the method may use
     */
    public static List<String> read(
            List<ClassFile> hierarchy, String namingMethod, Function<String, @Nullable ClassFile> classes)
            throws MalformedClassException {
        for (ClassFile file : hierarchy) {
            for (ClassMember method : file.members()) {
                if (method.name.equals(namingMethod) && method.descriptor.startsWith("(") && !method.isAbstract()) {
                    List<SymbolReference> code = file.references(method);
                    return method.descriptor.equals(RETURNS_STRING)
                            ? returned(hierarchy.get(0), method, code, classes)
                            : mentioned(method, code);
                }
            }
        }
        return List.of();
    }

    private static List<String> returned(
            ClassFile factory,
            ClassMember method,
            List<SymbolReference> code,
            Function<String, @Nullable ClassFile> classes) {
        if (code.size() == 1 && code.get(0).kind == SymbolReference.Kind.STRING) {
            return List.of(code.get(0).owner);
        }
        CodeEvaluator evaluator =
                new CodeEvaluator(new InterpretedClasses(classes, List.of()), new InstructionBudget(MAX_STEPS));
        // Nothing runs between a factory's creation and the question for its identifier.
        InstructionSite site = new InstructionSite(factory, 0, new AbstractHeap(evaluator.budget), null);
        String constant;
        try {
            AbstractValue instance = evaluator.create(factory.name, site.heap);
            call(Opcodes.INVOKESPECIAL, "<init>", "()V", instance, site, evaluator);
            AbstractValue identifier =
                    call(Opcodes.INVOKEVIRTUAL, method.name, RETURNS_STRING, instance, site, evaluator);
            constant = evaluator.textOf(identifier, site).constant();
        } catch (InstructionBudget.Exhausted tooMuchCode) {
            constant = null;
        }
        return constant == null ? List.of() : List.of(constant);
    }

    private static AbstractValue call(
            int opcode,
            String name,
            String types,
            AbstractValue factory,
            InstructionSite site,
            CodeEvaluator evaluator) {
        return new MethodCall(
                        evaluator, new MethodInsnNode(opcode, site.file.name, name, types), List.of(factory), site)
                .run();
    }

    /** The URL prefixes that a dialect tests, or the type that a legacy factory puts into its required context. */
    private static List<String> mentioned(ClassMember method, List<SymbolReference> code) {
        List<String> strings = new ArrayList<>();
        for (SymbolReference reference : code) {
            if (reference.kind == SymbolReference.Kind.STRING) {
                strings.add(reference.owner);
            }
        }
        if (method.descriptor.endsWith(")Z")) {
            return strings;
        }
        int key = strings.indexOf(LEGACY_TYPE_KEY);
        return key >= 0 && key + 1 < strings.size() ? List.of(strings.get(key + 1)) : List.of();
    }
}

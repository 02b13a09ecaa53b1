package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.MalformedClassException;
import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.bytecode.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Reads what a factory calls itself, without loading it. */
public final class Identifiers {
    private static final String RETURNS_STRING = "()Ljava/lang/String;";
    private static final String LEGACY_TYPE_KEY = "type";
    private static final int MAX_STEPS = 50_000;

    private Identifiers() {}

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
            for (Member method : file.members()) {
                if (method.name.equals(namingMethod) && method.descriptor.startsWith("(") && !method.isAbstract()) {
                    List<Reference> code = file.references(method);
                    return method.descriptor.equals(RETURNS_STRING)
                            ? returned(hierarchy.get(0), method, code, classes)
                            : mentioned(method, code);
                }
            }
        }
        return List.of();
    }

    private static List<String> returned(
            ClassFile factory, Member method, List<Reference> code, Function<String, @Nullable ClassFile> classes) {
        if (code.size() == 1 && code.get(0).kind == Reference.Kind.STRING) {
            return List.of(code.get(0).owner);
        }
        Evaluator evaluator = new Evaluator(new FollowedClasses(classes, List.of()), new Budget(MAX_STEPS));
        // Nothing runs between a factory's creation and the question for its identifier.
        Site site = new Site(factory, 0, new Heap(evaluator.budget), null);
        String constant;
        try {
            FlowValue instance = evaluator.create(factory.name, site.heap);
            call(Opcodes.INVOKESPECIAL, "<init>", "()V", instance, site, evaluator);
            FlowValue identifier = call(Opcodes.INVOKEVIRTUAL, method.name, RETURNS_STRING, instance, site, evaluator);
            constant = evaluator.textOf(identifier, site).constant();
        } catch (Budget.Exhausted tooMuchCode) {
            constant = null;
        }
        return constant == null ? List.of() : List.of(constant);
    }

    private static FlowValue call(
            int opcode, String name, String types, FlowValue factory, Site site, Evaluator evaluator) {
        return new Call(evaluator, new MethodInsnNode(opcode, site.file.name, name, types), List.of(factory), site)
                .run();
    }

    /** The URL prefixes that a dialect tests, or the type that a legacy factory puts into its required context. */
    private static List<String> mentioned(Member method, List<Reference> code) {
        List<String> strings = new ArrayList<>();
        for (Reference reference : code) {
            if (reference.kind == Reference.Kind.STRING) {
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

package io.github.flinkpackaging.read.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Collects the annotations that reflection sees on a class and on its methods. */
final class RuntimeAnnotations extends ClassVisitor {
    /** The class's own are under {@link Signature#NONE}. */
    final Map<Signature, List<String>> bySignature = new HashMap<>();

    RuntimeAnnotations() {
        super(Opcodes.ASM9);
    }

    @Override
    public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean isVisible) {
        return add(Signature.NONE, descriptor, isVisible);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String generic, String[] thrown) {
        return new MethodVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable AnnotationVisitor visitAnnotation(String annotation, boolean isVisible) {
                return add(new Signature(name, descriptor), annotation, isVisible);
            }
        };
    }

    private @Nullable AnnotationVisitor add(Signature signature, String annotation, boolean isVisible) {
        if (isVisible) {
            bySignature.computeIfAbsent(signature, key -> new ArrayList<>()).addAll(Descriptors.classesIn(annotation));
        }
        return null;
    }
}

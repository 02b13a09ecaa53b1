package io.github.flinkpackaging.analysis.classpath;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class DeepHierarchyTest extends JobFixture {

    /** Javac cannot compile a hierarchy this deep. */
    private static byte[] level(int depth) {
        String parent = depth == 0 ? "com/acme/Base" : "com/acme/Level" + (depth - 1);
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(Opcodes.V11, Opcodes.ACC_PUBLIC, "com/acme/Level" + depth, null, parent, null);
        MethodVisitor constructor = type.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, parent, "<init>", "()V", false);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKEVIRTUAL, parent, "run", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        return type.toByteArray();
    }

    private Job deep(int depth) {
        Lib top = job.lib("com.acme:top:1").classes("package com.acme; public class Level" + depth + " {}");
        return job.compiledAgainst(top)
                .source("package com.acme; public class Base { public void run() {} }")
                .main("new Level" + depth + "();")
                .withoutPom()
                .editJar(entries -> IntStream.rangeClosed(0, depth)
                        .forEach(i -> entries.put("com/acme/Level" + i + ".class", level(i))));
    }

    @Test
    void isFollowedToItsRoot() {
        deep(400).check().isClean();
        job.editJar(entries -> entries.remove("com/acme/Base.class")).check().says("NoClassDefFoundError", "Base");
    }

    @Test
    void isRefusedPastTheLimit() {
        assertThatThrownBy(deep(2000)::check)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("limit of 500");
    }
}

package io.github.flinkpackaging.read.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** ASM is the judge of what a method's instructions are. */
class MethodCodeTest {
    private static final int LABELS = 8;
    private static final int BEYOND_A_SHORT_JUMP = 33_000;
    private static final List<String> NAMES = List.of("run", "größe", "\uD835\uDCB3", "a\0b", "long".repeat(200));

    @Example
    void readsRealClassesAsAsmDoes() throws IOException {
        for (String name : List.of(
                "java/util/regex/Pattern",
                "java/math/BigDecimal",
                "java/io/ObjectInputStream",
                "java/util/concurrent/ConcurrentHashMap",
                "org/apache/flink/configuration/ConfigurationUtils")) {
            try (InputStream in = ClassLoader.getSystemResourceAsStream(name + ".class")) {
                assertReadAsByAsm(in.readAllBytes());
            }
        }
    }

    @Property(seed = "18", tries = 100)
    void readsEveryFormOfAnInstructionAsAsmDoes(@ForAll long seed) {
        assertReadAsByAsm(generate(new Random(seed)));
    }

    private static void assertReadAsByAsm(byte[] bytes) {
        ClassNode tree = new ClassNode();
        new ClassReader(bytes).accept(tree, ClassReader.SKIP_FRAMES);
        ConstantPool pool = new ConstantPool(bytes);
        ClassLayout layout = new ClassLayout(pool);
        List<ClassMember> members = layout.members(pool);
        assertThat(members).hasSize(tree.fields.size() + tree.methods.size());
        for (int i = 0; i < tree.methods.size(); i++) {
            MethodNode expected = tree.methods.get(i);
            ClassMember method = members.get(tree.fields.size() + i);
            int code = layout.findCode(pool, method);
            assertThat(method.signature).isEqualTo(new Signature(expected.name, expected.desc));
            assertThat(code == 0 ? List.of() : listing(new MethodCode(pool, code)))
                    .isEqualTo(listing(expected));
        }
    }

    private static List<List<Object>> listing(MethodCode code) {
        List<List<Object>> listing = new ArrayList<>();
        for (int at = 0; at < code.length; at++) {
            int[] jumps = code.goesOn(at) ? new int[] {at + 1} : code.successorsOf(at);
            listing.add(List.of(code.opcode(at), code.lineStartingAt(at), Arrays.toString(jumps), operand(code, at)));
        }
        for (MethodCode.TryBlock block : code.tryBlocks) {
            listing.add(Arrays.asList(block.start, block.end, block.handler, block.caught));
        }
        return listing;
    }

    private static Object operand(MethodCode code, int at) {
        return switch (code.opcode(at)) {
            case Opcodes.LDC -> code.pool.value(code.constant(at));
            case Opcodes.NEW, Opcodes.ANEWARRAY, Opcodes.CHECKCAST, Opcodes.INSTANCEOF ->
                code.pool.className(code.constant(at));
            case Opcodes.GETSTATIC, Opcodes.PUTSTATIC, Opcodes.GETFIELD, Opcodes.PUTFIELD ->
                code.owner(at) + code.signature(at);
            default -> code.isCall(at) ? code.owner(at) + code.signature(at) : code.variable(at);
        };
    }

    private static List<List<Object>> listing(MethodNode method) {
        ControlFlow flow = new ControlFlow(method);
        // ASM counts labels and lines as instructions.
        int[] positions = new int[flow.instructions.length + 1];
        for (int at = 0; at < flow.instructions.length; at++) {
            positions[at + 1] = positions[at] + (flow.instructions[at].getOpcode() < 0 ? 0 : 1);
        }
        List<List<Object>> listing = new ArrayList<>();
        int line = 0;
        for (int at = 0; at < flow.instructions.length; at++) {
            AbstractInsnNode instruction = flow.instructions[at];
            if (instruction instanceof LineNumberNode start) {
                line = start.line;
            } else if (instruction.getOpcode() >= 0) {
                int[] jumps = Arrays.stream(flow.successorsOf(at))
                        .map(target -> positions[target])
                        .toArray();
                listing.add(List.of(instruction.getOpcode(), line, Arrays.toString(jumps), operand(instruction)));
                line = 0;
            }
        }
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            listing.add(Arrays.asList(
                    positions[flow.positionOf(block.start)],
                    positions[flow.positionOf(block.end)],
                    positions[flow.positionOf(block.handler)],
                    block.type));
        }
        return listing;
    }

    private static Object operand(AbstractInsnNode instruction) {
        if (instruction instanceof LdcInsnNode constant) {
            return constant.cst;
        }
        if (instruction instanceof TypeInsnNode type) {
            return type.desc;
        }
        if (instruction instanceof FieldInsnNode field) {
            return field.owner + field.name + field.desc;
        }
        if (instruction instanceof MethodInsnNode call) {
            return call.owner + call.name + call.desc;
        }
        return instruction instanceof VarInsnNode use && use.getOpcode() != Opcodes.RET ? use.var : -1;
    }

    /** Code that no JVM would verify, with the wide forms that compilers rarely write. */
    private static byte[] generate(Random random) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V1_5, 0, "Sample", null, "java/lang/Object", null);
        for (int i = random.nextInt(400); i > 0; i--) {
            writer.newConst(i);
        }
        MethodVisitor method = writer.visitMethod(0, "run", "()V", null, null);
        Label[] labels = new Label[LABELS];
        Arrays.setAll(labels, any -> new Label());
        method.visitTryCatchBlock(labels[1], labels[3], labels[5], random.nextBoolean() ? "Failure" : null);
        for (Label label : labels) {
            method.visitLabel(label);
            method.visitLineNumber(1 + random.nextInt(60_000), label);
            for (int i = 0; i < 10; i++) {
                addInstruction(method, labels, random);
            }
        }
        for (int i = random.nextInt(10) == 0 ? BEYOND_A_SHORT_JUMP : 0; i > 0; i--) {
            method.visitInsn(Opcodes.NOP);
        }
        method.visitJumpInsn(Opcodes.JSR, labels[0]);
        method.visitJumpInsn(Opcodes.GOTO, labels[0]);
        method.visitMaxs(0, 0);
        return writer.toByteArray();
    }

    private static void addInstruction(MethodVisitor method, Label[] labels, Random random) {
        Label target = labels[random.nextInt(LABELS)];
        int variable = random.nextInt(random.nextBoolean() ? 6 : 600);
        switch (random.nextInt(14)) {
            case 0 -> method.visitVarInsn(Opcodes.ILOAD + random.nextInt(5), variable);
            case 1 -> method.visitVarInsn(Opcodes.ISTORE + random.nextInt(5), variable);
            case 2 -> method.visitVarInsn(Opcodes.RET, variable);
            case 3 -> method.visitIincInsn(variable, random.nextInt(300));
            case 4 -> method.visitJumpInsn(Opcodes.IFEQ + random.nextInt(16), target);
            case 5 -> method.visitTableSwitchInsn(-2, LABELS - 3, target, labels);
            case 6 -> method.visitLookupSwitchInsn(target, new int[] {-5, 900}, Arrays.copyOf(labels, 2));
            case 7 -> method.visitLookupSwitchInsn(target, new int[0], new Label[0]);
            case 8 -> method.visitLdcInsn(random.nextBoolean() ? "text " + variable : (Object) random.nextLong());
            case 9 -> method.visitMultiANewArrayInsn("[[I", 2);
            case 10 -> method.visitIntInsn(random.nextBoolean() ? Opcodes.SIPUSH : Opcodes.NEWARRAY, Opcodes.T_INT);
            case 11 ->
                method.visitMethodInsn(
                        Opcodes.INVOKEINTERFACE, "Task", NAMES.get(random.nextInt(NAMES.size())), "()V", true);
            case 12 -> method.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/System", "exit", "(I)V", false);
            default -> method.visitInsn(Opcodes.IASTORE + random.nextInt(Opcodes.IINC - Opcodes.IASTORE));
        }
    }
}

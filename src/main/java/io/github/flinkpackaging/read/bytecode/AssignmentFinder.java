package io.github.flinkpackaging.read.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;

/** Finds the assignments of one method. It stands behind an adapter that knows the types before each instruction. */
final class AssignmentFinder extends MethodVisitor {
    private static final String THROWABLE = "java/lang/Throwable";

    private final AnalyzerAdapter types;
    private final List<VerifierAssignment> found;
    private final String method;
    private final Type result;
    private final Map<Label, Frame> declared = new HashMap<>();
    private final List<Map.Entry<Label, Frame>> jumps = new ArrayList<>();
    private Label label = new Label();
    private int line;

    private AssignmentFinder(
            String owner, int access, String method, String descriptor, List<VerifierAssignment> found) {
        super(Opcodes.ASM9);
        this.found = found;
        this.method = method;
        this.result = Type.getReturnType(descriptor);
        this.types = new AnalyzerAdapter(Opcodes.ASM9, owner, access, method, descriptor, this) {
            @Override
            public void visitFrame(int type, int localCount, Object[] locals, int stackCount, Object[] stack) {
                jumpTo(label);
                super.visitFrame(type, localCount, locals, stackCount, stack);
                declared.put(label, new Frame(this, line));
            }

            // The adapter refuses the subroutines of old compilers, so the types are forgotten there as after a goto.
            @Override
            public void visitJumpInsn(int opcode, Label target) {
                super.visitJumpInsn(opcode == Opcodes.JSR ? Opcodes.GOTO : opcode, target);
            }
        };
    }

    static ClassVisitor ofEachMethod(String owner, List<VerifierAssignment> found) {
        return new ClassVisitor(Opcodes.ASM9) {
            @Override
            public MethodVisitor visitMethod(
                    int access,
                    String method,
                    String descriptor,
                    @Nullable String generic,
                    String @Nullable [] thrown) {
                return new AssignmentFinder(owner, access, method, descriptor, found).types;
            }
        };
    }

    @Override
    public void visitLabel(Label next) {
        label = next;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
    }

    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String caught) {
        assign(caught, THROWABLE);
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.ARETURN) {
            assign(operand(1), nameOf(result));
        } else if (opcode == Opcodes.ATHROW) {
            assign(operand(1), THROWABLE);
        }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        boolean writes = opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC;
        int depth = writes ? pass(Type.getType(descriptor)) : 0;
        if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.GETFIELD) {
            assign(operand(depth + 1), owner);
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
        int depth = pass(Type.getArgumentTypes(descriptor));
        if (opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE) {
            assign(operand(depth + 1), owner);
        }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        pass(Type.getArgumentTypes(descriptor));
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        jumpTo(target);
    }

    @Override
    public void visitEnd() {
        for (Map.Entry<Label, Frame> jump : jumps) {
            Frame target = declared.get(jump.getKey());
            if (target != null) {
                line = jump.getValue().line;
                assignAll(jump.getValue().locals, target.locals);
                assignAll(jump.getValue().stack, target.stack);
            }
        }
    }

    private void jumpTo(Label target) {
        if (types.locals != null) {
            jumps.add(Map.entry(target, new Frame(types, line)));
        }
    }

    private void assignAll(List<Object> values, List<Object> targets) {
        for (int i = 0; i < Math.min(values.size(), targets.size()); i++) {
            assign(values.get(i), targets.get(i));
        }
    }

    /** Assigns the topmost operands to these types, and returns how many slots they take. */
    private int pass(Type... parameters) {
        int depth = 0;
        for (int i = parameters.length - 1; i >= 0; i--) {
            depth += parameters[i].getSize();
            assign(operand(depth), nameOf(parameters[i]));
        }
        return depth;
    }

    /** Nothing is known after a jump in a class that is older than Java 6, which has no frames. */
    private @Nullable Object operand(int depth) {
        return types.stack == null ? null : types.stack.get(types.stack.size() - depth);
    }

    private static @Nullable String nameOf(Type type) {
        return type.getSort() >= Type.ARRAY ? type.getInternalName() : null;
    }

    private void assign(@Nullable Object value, @Nullable Object target) {
        if (!(value instanceof String) || !(target instanceof String) || value.equals(target)) {
            return;
        }
        Type from = Type.getObjectType((String) value);
        Type to = Type.getObjectType((String) target);
        if (from.getSort() == Type.ARRAY && to.getSort() == Type.ARRAY) {
            assign(nameOf(from.getElementType()), nameOf(to.getElementType()));
        } else if (from.getSort() == Type.OBJECT && !target.equals("java/lang/Object")) {
            found.add(new VerifierAssignment((String) value, (String) target, method, line));
        }
    }

    private static final class Frame {
        final List<Object> locals;
        final List<Object> stack;
        final int line;

        Frame(AnalyzerAdapter types, int line) {
            this.locals = new ArrayList<>(types.locals);
            this.stack = new ArrayList<>(types.stack);
            this.line = line;
        }
    }
}

package io.github.flinkpackaging.read.bytecode;

import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.SymbolReference.Kind;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Lists the references of one method, each with how likely the job is to get there. */
final class ReferenceCollector extends MethodVisitor {
    private final List<SymbolReference> references = new ArrayList<>();

    private final CodeAuthor author;

    private PathProbability probability = PathProbability.SURE;
    private boolean survivesLookUp;
    private int line;

    private ReferenceCollector(CodeAuthor author) {
        super(Opcodes.ASM9);
        this.author = author;
    }

    static List<SymbolReference> in(MethodNode method, CodeAuthor author) {
        ReferenceCollector visitor = new ReferenceCollector(author);
        ControlFlowGraph flow = new ControlFlowGraph(method);
        BranchProbabilities branches = new BranchProbabilities(flow, method.tryCatchBlocks, author);
        ExceptionHandlers handlers = new ExceptionHandlers(method, flow, author);
        for (int at = 0; at < flow.code.length; at++) {
            visitor.probability =
                    handlers.survivesLinkageError.get(at) ? PathProbability.NEVER : branches.probabilityOf(at);
            visitor.survivesLookUp = handlers.survivesLookUp.get(at);
            flow.code[at].accept(visitor);
        }
        return visitor.references;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (author == CodeAuthor.LIBRARY && (opcode == Opcodes.CHECKCAST || opcode == Opcodes.INSTANCEOF)) {
            // The JVM does not resolve the type when the value is null.
            probability = probability.then(PathProbability.USUAL);
        }
        addType(kindOf(opcode), Type.getObjectType(type));
    }

    private static Kind kindOf(int typeOpcode) {
        switch (typeOpcode) {
            case Opcodes.NEW:
                return Kind.NEW;
            case Opcodes.CHECKCAST:
                return Kind.CAST;
            case Opcodes.INSTANCEOF:
                return Kind.TYPE_TEST;
            default:
                return Kind.TYPE;
        }
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
        addType(Kind.TYPE, Type.getType(descriptor));
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        boolean isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
        add(isStatic ? Kind.STATIC_FIELD : Kind.FIELD, owner, name, descriptor, false);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
        if (owner.startsWith("[")) {
            addType(Kind.TYPE, Type.getType(owner));
        } else if (opcode == Opcodes.INVOKESTATIC) {
            add(Kind.STATIC_CALL, owner, name, descriptor, onInterface);
        } else {
            add(
                    opcode == Opcodes.INVOKESPECIAL ? Kind.DIRECT_CALL : Kind.VIRTUAL_CALL,
                    owner,
                    name,
                    descriptor,
                    onInterface);
        }
    }

    /** A lambda needs its interface and its body; a concatenation holds its text in its arguments. */
    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        addType(Kind.TYPE, Type.getReturnType(descriptor));
        addReceiver(descriptor, bootstrap, arguments);
        if (author == CodeAuthor.LIBRARY) {
            probability = probability.then(LibraryBranchOdds.LAMBDA);
        }
        for (Object argument : arguments) {
            visitLdcInsn(argument);
        }
    }

    @Override
    public void visitLdcInsn(Object constant) {
        if (constant instanceof String) {
            add(Kind.STRING, (String) constant, "", "", false);
        } else if (constant instanceof Type) {
            addType(Kind.CLASS_LITERAL, (Type) constant);
        } else if (constant instanceof Handle) {
            addHandle((Handle) constant);
        }
    }

    /** The receiver is what the reference captures, or else the first parameter of its interface's method. */
    private void addReceiver(String descriptor, Handle bootstrap, Object... arguments) {
        if (!bootstrap.getOwner().equals(Lambda.FACTORY)
                || opcodeOf(((Handle) arguments[1]).getTag()) != Opcodes.INVOKEVIRTUAL) {
            return;
        }
        Type[] captured = Type.getArgumentTypes(descriptor);
        Type receiver = captured.length > 0 ? captured[0] : ((Type) arguments[2]).getArgumentTypes()[0];
        String owner = ((Handle) arguments[1]).getOwner();
        if (receiver.getSort() == Type.OBJECT && !receiver.getInternalName().equals(owner)) {
            add(
                    Kind.RECEIVER,
                    receiver.getInternalName(),
                    "",
                    Type.getObjectType(owner).getDescriptor(),
                    false);
        }
    }

    private void addHandle(Handle handle) {
        int tag = handle.getTag();
        if (tag == Opcodes.H_NEWINVOKESPECIAL) {
            addType(Kind.NEW, Type.getObjectType(handle.getOwner()));
        }
        if (tag >= Opcodes.H_INVOKEVIRTUAL) {
            visitMethodInsn(opcodeOf(tag), handle.getOwner(), handle.getName(), handle.getDesc(), handle.isInterface());
        }
    }

    private static int opcodeOf(int handleTag) {
        if (handleTag == Opcodes.H_INVOKEVIRTUAL || handleTag == Opcodes.H_INVOKEINTERFACE) {
            return Opcodes.INVOKEVIRTUAL;
        }
        return handleTag == Opcodes.H_INVOKESTATIC ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL;
    }

    private void addType(Kind kind, Type type) {
        if (type.getSort() == Type.OBJECT) {
            add(kind, type.getInternalName(), "", "", false);
        } else if (type.getSort() == Type.ARRAY) {
            addType(Kind.TYPE, type.getElementType());
        }
    }

    private void add(Kind kind, String owner, String name, String descriptor, boolean onInterface) {
        references.add(
                new SymbolReference(kind, owner, name, descriptor, onInterface, probability, survivesLookUp, line));
    }
}

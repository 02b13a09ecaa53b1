package io.github.flinkpackaging.read.bytecode;

import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.SymbolReference.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Lists the references of one method, each with how likely the job is to get there. */
final class ReferenceCollector {
    private final List<SymbolReference> references = new ArrayList<>();

    private final MethodCode code;
    private final ClassLayout layout;
    private final CodeAuthor author;

    private PathProbability probability = PathProbability.SURE;
    private boolean survivesLookUp;
    private int line;

    private ReferenceCollector(MethodCode code, ClassLayout layout, CodeAuthor author) {
        this.code = code;
        this.layout = layout;
        this.author = author;
    }

    static List<SymbolReference> in(
            ClassMember method, MethodCode code, ClassLayout layout, CodeAuthor author, Predicate<String> isMissing) {
        ReferenceCollector collector = new ReferenceCollector(code, layout, author);
        ControlFlowGraph flow = new ControlFlowGraph(code);
        ExceptionHandlers handlers = new ExceptionHandlers(method.name, flow, author, isMissing);
        collector.addAll(new BranchProbabilities(flow, author, handlers.fallbacks), handlers);
        return collector.references;
    }

    private void addAll(BranchProbabilities branches, ExceptionHandlers handlers) {
        for (int at = 0; at < code.length; at++) {
            if (code.lineStartingAt(at) != 0) {
                line = code.lineStartingAt(at);
            }
            if (code.opcode(at) == Opcodes.LDC || code.opcode(at) >= Opcodes.GETSTATIC) {
                probability =
                        handlers.survivesLinkageError.get(at) ? PathProbability.NEVER : branches.probabilityOf(at);
                survivesLookUp = handlers.survivesLookUp.get(at);
                addInstruction(at);
            }
        }
    }

    private void addInstruction(int at) {
        int opcode = code.opcode(at);
        if (opcode >= Opcodes.GETSTATIC && opcode <= Opcodes.INVOKEINTERFACE) {
            addMember(kindOfUse(opcode), code.constant(at));
        } else if (opcode == Opcodes.LDC) {
            addConstant(code.pool.value(code.constant(at)));
        } else if (opcode == Opcodes.INVOKEDYNAMIC) {
            addDynamicCall(code.constant(at));
        } else if (opcode == Opcodes.NEW) {
            addClass(Kind.NEW, at);
        } else if (opcode == Opcodes.ANEWARRAY || opcode == Opcodes.MULTIANEWARRAY) {
            addClass(Kind.TYPE, at);
        } else if (opcode == Opcodes.CHECKCAST || opcode == Opcodes.INSTANCEOF) {
            if (author == CodeAuthor.LIBRARY) {
                // The JVM does not resolve the type when the value is null.
                probability = probability.then(PathProbability.USUAL);
            }
            addClass(opcode == Opcodes.CHECKCAST ? Kind.CAST : Kind.TYPE_TEST, at);
        }
    }

    private static Kind kindOfUse(int opcode) {
        switch (opcode) {
            case Opcodes.GETSTATIC:
            case Opcodes.PUTSTATIC:
                return Kind.STATIC_FIELD;
            case Opcodes.GETFIELD:
            case Opcodes.PUTFIELD:
                return Kind.FIELD;
            case Opcodes.INVOKESTATIC:
                return Kind.STATIC_CALL;
            case Opcodes.INVOKESPECIAL:
                return Kind.DIRECT_CALL;
            default:
                return Kind.VIRTUAL_CALL;
        }
    }

    private void addClass(Kind kind, int at) {
        addType(kind, Type.getObjectType(code.pool.className(code.constant(at))));
    }

    private void addMember(Kind kind, int constant) {
        ConstantPool pool = code.pool;
        addMember(kind, pool.ownerOf(constant), pool.signatureOf(constant), pool.isOfInterface(constant));
    }

    private void addMember(Kind kind, String owner, Signature signature, boolean onInterface) {
        if (owner.startsWith("[")) {
            addType(Kind.TYPE, Type.getType(owner));
        } else {
            add(kind, owner, signature, onInterface);
        }
    }

    /** A lambda needs its interface and its body; a concatenation holds its text in its arguments. */
    private void addDynamicCall(int constant) {
        String descriptor = code.pool.signatureOf(constant).descriptor;
        int bootstrap = layout.bootstrapMethod(code.pool.bootstrapMethodOf(constant));
        Object[] arguments = code.pool.bootstrapArguments(bootstrap);
        addType(Kind.TYPE, Type.getReturnType(descriptor));
        addReceiver(descriptor, code.pool.bootstrapHandle(bootstrap), arguments);
        if (author == CodeAuthor.LIBRARY) {
            probability = probability.then(LibraryBranchOdds.LAMBDA);
        }
        for (Object argument : arguments) {
            addConstant(argument);
        }
    }

    private void addConstant(Object constant) {
        if (constant instanceof String) {
            add(Kind.STRING, (String) constant, Signature.NONE, false);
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
            Signature needed = new Signature("", Type.getObjectType(owner).getDescriptor());
            add(Kind.RECEIVER, receiver.getInternalName(), needed, false);
        }
    }

    private void addHandle(Handle handle) {
        int tag = handle.getTag();
        if (tag == Opcodes.H_NEWINVOKESPECIAL) {
            addType(Kind.NEW, Type.getObjectType(handle.getOwner()));
        }
        if (tag >= Opcodes.H_INVOKEVIRTUAL) {
            Signature signature = new Signature(handle.getName(), handle.getDesc());
            addMember(kindOfUse(opcodeOf(tag)), handle.getOwner(), signature, handle.isInterface());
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
            add(kind, type.getInternalName(), Signature.NONE, false);
        } else if (type.getSort() == Type.ARRAY) {
            addType(Kind.TYPE, type.getElementType());
        }
    }

    private void add(Kind kind, String owner, Signature signature, boolean onInterface) {
        references.add(new SymbolReference(kind, owner, signature, onInterface, probability, survivesLookUp, line));
    }
}

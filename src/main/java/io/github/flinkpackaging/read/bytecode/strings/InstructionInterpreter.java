package io.github.flinkpackaging.read.bytecode.strings;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Cell;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Closure;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Int;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Named;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/** What each instruction does to the values that it takes. */
final class InstructionInterpreter extends Interpreter<AbstractValue> {
    /** Tells the size of the results that are not followed. */
    private static final BasicInterpreter SIZES = new BasicInterpreter();

    private static final char RECIPE_ARGUMENT = 1;
    private static final char RECIPE_CONSTANT = 2;

    private final CodeEvaluator evaluator;
    private @Nullable InstructionSite site;

    InstructionInterpreter(CodeEvaluator evaluator) {
        super(Opcodes.ASM9);
        this.evaluator = evaluator;
    }

    /** The value, unless it would take another number of slots than its type does. */
    static AbstractValue sized(AbstractValue value, Type type) {
        return value.getSize() == type.getSize() ? value : AbstractValue.unknown(type.getSize());
    }

    void moveTo(InstructionSite next) {
        site = next;
    }

    @Override
    public AbstractValue newValue(@Nullable Type type) {
        return AbstractValue.UNSET;
    }

    @Override
    public AbstractValue newOperation(AbstractInsnNode instruction) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
            return new Int(opcode - Opcodes.ICONST_0);
        }
        switch (opcode) {
            case Opcodes.ACONST_NULL:
                return AbstractValue.NULL;
            case Opcodes.BIPUSH:
            case Opcodes.SIPUSH:
                return new Int(((IntInsnNode) instruction).operand);
            case Opcodes.NEW:
                return evaluator.create(((TypeInsnNode) instruction).desc, site().heap);
            case Opcodes.GETSTATIC:
                return evaluator.fields.read((FieldInsnNode) instruction, AbstractValue.NULL, site());
            case Opcodes.LDC:
                return constant((LdcInsnNode) instruction);
            default:
                return unknown(SIZES.newOperation(instruction));
        }
    }

    @Override
    public AbstractValue copyOperation(AbstractInsnNode instruction, AbstractValue value) {
        return value;
    }

    @Override
    public AbstractValue unaryOperation(AbstractInsnNode instruction, AbstractValue value) throws AnalyzerException {
        switch (instruction.getOpcode()) {
            case Opcodes.CHECKCAST:
            case Opcodes.I2C:
                return value;
            case Opcodes.IINC:
                return sum(value, new Int(((IincInsnNode) instruction).incr));
            case Opcodes.ANEWARRAY:
                return array(value, AbstractValue.NULL);
            case Opcodes.NEWARRAY:
                // A switch over an enum looks its case up in ints. Bytes and chars are a buffer for what is read.
                return ((IntInsnNode) instruction).operand == Opcodes.T_INT
                        ? array(value, new Int(0))
                        : site().heap.create("", Chars.UNKNOWN);
            case Opcodes.ARRAYLENGTH:
                return CollectionCalls.itemsOf(value, site().heap).size();
            case Opcodes.GETFIELD:
                return evaluator.fields.read((FieldInsnNode) instruction, value, site());
            case Opcodes.PUTSTATIC:
                evaluator.fields.write((FieldInsnNode) instruction, AbstractValue.NULL, value, site());
                return Chars.UNKNOWN;
            default:
                return unknown(SIZES.unaryOperation(instruction, BasicValue.REFERENCE_VALUE));
        }
    }

    @Override
    public AbstractValue binaryOperation(AbstractInsnNode instruction, AbstractValue first, AbstractValue second)
            throws AnalyzerException {
        switch (instruction.getOpcode()) {
            case Opcodes.PUTFIELD:
                evaluator.fields.write((FieldInsnNode) instruction, first, second, site());
                return Chars.UNKNOWN;
            case Opcodes.AALOAD:
                evaluator.itemsRead++;
                return CollectionCalls.itemsOf(first, site().heap).at(second);
            case Opcodes.IALOAD:
            case Opcodes.CALOAD:
                return CollectionCalls.itemsOf(first, site().heap).at(second);
            case Opcodes.IADD:
                return sum(first, second);
            case Opcodes.ISUB:
                return second instanceof Int ? sum(first, new Int(-((Int) second).value)) : Chars.UNKNOWN;
            default:
                return unknown(
                        SIZES.binaryOperation(instruction, BasicValue.REFERENCE_VALUE, BasicValue.REFERENCE_VALUE));
        }
    }

    @Override
    public AbstractValue ternaryOperation(
            AbstractInsnNode instruction, AbstractValue array, AbstractValue index, AbstractValue value) {
        AbstractValue content = site().heap.open(array);
        if (array instanceof Cell && content instanceof CollectionItems) {
            site().heap.write((Cell) array, ((CollectionItems) content).withAt(index, value));
        } else {
            evaluator.outside.release(value, site());
        }
        return Chars.UNKNOWN;
    }

    @Override
    public AbstractValue naryOperation(AbstractInsnNode instruction, List<? extends AbstractValue> values) {
        if (instruction instanceof InvokeDynamicInsnNode) {
            return dynamic((InvokeDynamicInsnNode) instruction, values);
        }
        if (!(instruction instanceof MethodInsnNode)) {
            return Chars.UNKNOWN;
        }
        MethodInsnNode target = (MethodInsnNode) instruction;
        return sized(new MethodCall(evaluator, target, values, site()).run(), Type.getReturnType(target.desc));
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, AbstractValue value, @Nullable AbstractValue expected) {
        // The run takes the result itself.
    }

    @Override
    public AbstractValue merge(AbstractValue first, AbstractValue second) {
        return AbstractValue.either(first, second);
    }

    private AbstractValue dynamic(InvokeDynamicInsnNode call, List<? extends AbstractValue> values) {
        if (call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
            int arity = ((Type) call.bsmArgs[0]).getArgumentCount();
            return new Closure(call.name, arity, (Handle) call.bsmArgs[1], values);
        }
        if (!call.name.equals("makeConcatWithConstants")) {
            return AbstractValue.unknown(Type.getReturnType(call.desc).getSize());
        }
        String recipe = (String) call.bsmArgs[0];
        Type[] types = Type.getArgumentTypes(call.desc);
        SymbolicStringEditor text = new SymbolicStringEditor(SymbolicString.of(recipe, site().location()));
        int argument = 0;
        int constant = 1;
        for (int i = 0; i < recipe.length(); i++) {
            if (recipe.charAt(i) == RECIPE_ARGUMENT) {
                text.replace(i, i + 1, evaluator.textOf(values.get(argument), types[argument], site()));
                argument++;
            } else if (recipe.charAt(i) == RECIPE_CONSTANT) {
                text.replace(i, i + 1, SymbolicString.of(String.valueOf(call.bsmArgs[constant++]), site().location()));
            }
        }
        return new Chars(text.finish());
    }

    private AbstractValue constant(LdcInsnNode load) throws AnalyzerException {
        if (load.cst instanceof String) {
            return new Chars(SymbolicString.of((String) load.cst, site().location()));
        }
        if (load.cst instanceof Type && ((Type) load.cst).getSort() == Type.OBJECT) {
            return new Named(((Type) load.cst).getClassName(), Chars.UNKNOWN);
        }
        return unknown(SIZES.newOperation(load));
    }

    private AbstractValue array(AbstractValue size, AbstractValue initial) {
        boolean isKnown = size instanceof Int && ((Int) size).value >= 0;
        CollectionItems items = isKnown
                ? CollectionItems.exactly(Collections.nCopies(((Int) size).value, initial))
                : CollectionItems.someOf(List.of());
        return site().heap.create("", items);
    }

    private InstructionSite site() {
        return requireNonNull(site);
    }

    private static AbstractValue sum(AbstractValue first, AbstractValue second) {
        return first instanceof Int && second instanceof Int
                ? new Int(((Int) first).value + ((Int) second).value)
                : Chars.UNKNOWN;
    }

    private static AbstractValue unknown(@Nullable BasicValue value) {
        return AbstractValue.unknown(value == null ? 1 : value.getSize());
    }
}

package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.text.FlowValue.Shape;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;

/** What each instruction of one method does to text. */
final class TextInterpreter extends Interpreter<FlowValue> {
    private static final int MAX_ELEMENTS = 256;

    /** Tells the size of the results that carry no text. */
    private static final BasicInterpreter SIZES = new BasicInterpreter();

    private final StringFlow flow;
    private final Summary summary;
    private final CallEffects calls;
    private final MethodNode method;
    private final String source;
    private Place place;

    /** The new state of the object that the current instruction changed. */
    private @Nullable FlowValue changed;

    TextInterpreter(StringFlow flow, Summary summary, ClassFile file, MethodNode method) {
        super(Opcodes.ASM9);
        this.flow = flow;
        this.summary = summary;
        this.calls = new CallEffects(flow, summary);
        this.method = method;
        this.source = file.sourcePath();
        this.place = Place.inSource(source, 0);
    }

    Frame<FlowValue> entryFrame() {
        Frame<FlowValue> frame = new Frame<>(method.maxLocals, method.maxStack + 1);
        for (int i = 0; i < method.maxLocals; i++) {
            frame.setLocal(i, FlowValue.UNKNOWN);
        }
        int slot = 0;
        int index = 0;
        if ((method.access & Opcodes.ACC_STATIC) == 0 && method.maxLocals > 0) {
            frame.setLocal(slot++, FlowValue.THIS);
            index++;
        }
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            if (slot < method.maxLocals) {
                frame.setLocal(slot, parameter(parameter, index++));
            }
            slot += parameter.getSize();
        }
        return frame;
    }

    private FlowValue parameter(Type type, int index) {
        if (isBuilder(type.getInternalName())) {
            return FlowValue.of(Shape.BUILDER, Text.UNKNOWN, method);
        }
        return type.getInternalName().equals("java/lang/String")
                ? FlowValue.of(Text.parameter(index))
                : FlowValue.unknown(type.getSize());
    }

    void moveTo(int line) {
        place = Place.inSource(source, line);
    }

    void execute(AbstractInsnNode instruction, Frame<FlowValue> frame) throws AnalyzerException {
        if (instruction.getOpcode() != Opcodes.JSR) {
            frame.execute(instruction, this);
        }
        if (changed != null) {
            share(changed, frame);
            changed = null;
        }
        boolean returns = instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
        for (int i = 0; returns && i < frame.getLocals(); i++) {
            // What was appended to a caller's builder.
            if (frame.getLocal(i).identity == method) {
                calls.keep(frame.getLocal(i), place);
            }
        }
    }

    /** Shows a change through every reference to the object. */
    private static void share(FlowValue object, Frame<FlowValue> frame) {
        for (int i = 0; i < frame.getLocals(); i++) {
            if (frame.getLocal(i).identity == object.identity) {
                frame.setLocal(i, object);
            }
        }
        for (int i = 0; i < frame.getStackSize(); i++) {
            if (frame.getStack(i).identity == object.identity) {
                frame.setStack(i, object);
            }
        }
    }

    @Override
    public FlowValue newValue(@Nullable Type type) {
        return FlowValue.unknown(type == null ? 1 : type.getSize());
    }

    @Override
    public FlowValue newOperation(AbstractInsnNode instruction) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.ICONST_0 && opcode <= Opcodes.ICONST_5) {
            return FlowValue.number(opcode - Opcodes.ICONST_0);
        }
        if (opcode == Opcodes.BIPUSH || opcode == Opcodes.SIPUSH) {
            return FlowValue.number(((IntInsnNode) instruction).operand);
        }
        if (opcode == Opcodes.LDC && ((LdcInsnNode) instruction).cst instanceof String) {
            return FlowValue.of(Text.of((String) ((LdcInsnNode) instruction).cst, place));
        }
        if (opcode == Opcodes.NEW) {
            boolean builder = isBuilder(((TypeInsnNode) instruction).desc);
            return FlowValue.of(
                    builder ? Shape.BUILDER : Shape.OTHER, builder ? Text.EMPTY : Text.UNKNOWN, instruction);
        }
        FlowValue sized = sized(SIZES.newOperation(instruction));
        return opcode == Opcodes.GETSTATIC && sized.getSize() == 1
                ? flow.read((FieldInsnNode) instruction, false)
                : sized;
    }

    @Override
    public FlowValue copyOperation(AbstractInsnNode instruction, FlowValue value) {
        return value;
    }

    @Override
    public FlowValue unaryOperation(AbstractInsnNode instruction, FlowValue value) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.CHECKCAST) {
            return value;
        }
        if (opcode == Opcodes.ANEWARRAY
                && value.shape == Shape.NUMBER
                && value.number >= 0
                && value.number <= MAX_ELEMENTS) {
            return FlowValue.elements(Collections.nCopies(value.number, Text.UNKNOWN), instruction);
        }
        if (opcode == Opcodes.PUTSTATIC) {
            store((FieldInsnNode) instruction, value, false);
        }
        FlowValue sized = sized(SIZES.unaryOperation(instruction, BasicValue.REFERENCE_VALUE));
        return opcode == Opcodes.GETFIELD && sized.getSize() == 1
                ? flow.read((FieldInsnNode) instruction, value.shape == Shape.THIS)
                : sized;
    }

    @Override
    public FlowValue binaryOperation(AbstractInsnNode instruction, FlowValue first, FlowValue second)
            throws AnalyzerException {
        if (instruction.getOpcode() == Opcodes.PUTFIELD) {
            store((FieldInsnNode) instruction, second, first.shape == Shape.THIS);
        } else if (instruction.getOpcode() == Opcodes.AALOAD) {
            calls.keep(first, place);
        }
        return sized(SIZES.binaryOperation(instruction, BasicValue.REFERENCE_VALUE, BasicValue.REFERENCE_VALUE));
    }

    @Override
    public FlowValue ternaryOperation(AbstractInsnNode instruction, FlowValue array, FlowValue index, FlowValue value) {
        if (array.identity != null
                && index.shape == Shape.NUMBER
                && index.number >= 0
                && index.number < array.elements.size()) {
            List<Text> elements = new ArrayList<>(array.elements);
            elements.set(index.number, value.asText());
            changed = FlowValue.elements(elements, array.identity);
        } else {
            calls.keep(value, place);
        }
        return FlowValue.UNKNOWN;
    }

    @Override
    public FlowValue naryOperation(AbstractInsnNode instruction, List<? extends FlowValue> values) {
        if (instruction instanceof InvokeDynamicInsnNode) {
            return dynamic((InvokeDynamicInsnNode) instruction, values);
        }
        if (!(instruction instanceof MethodInsnNode)) {
            return FlowValue.UNKNOWN;
        }
        Call call = new Call((MethodInsnNode) instruction, values, place);
        FlowValue result = calls.apply(call);
        if (result.identity != null && result.identity == call.argument(0).identity) {
            changed = result;
        }
        for (FlowValue argument : call.arguments.subList(call.receivers(), call.arguments.size())) {
            if (changed == null && argument.shape == Shape.BUILDER && argument.identity != null) {
                changed = argument.withText(argument.text.plus(Text.UNKNOWN));
            }
        }
        return Type.getReturnType(call.target.desc).getSize() == 2 ? FlowValue.UNKNOWN_WIDE : result;
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, FlowValue value, @Nullable FlowValue expected) {
        if (value.shape == Shape.ELEMENTS) {
            calls.keep(value, place);
        }
        summary.result = summary.result == null ? value : merge(summary.result, value);
        summary.resultPlace = place;
    }

    /** Each of two possible texts is read on its own, and what they share goes on. */
    @Override
    public FlowValue merge(FlowValue first, FlowValue second) {
        if (first == second) {
            return first;
        }
        calls.keep(first, place);
        calls.keep(second, place);
        if (first.shape == second.shape && first.carriesText()) {
            return FlowValue.of(
                    first.shape, first.text.or(second.text), first.identity == second.identity ? first.identity : null);
        }
        return FlowValue.unknown(Math.min(first.getSize(), second.getSize()));
    }

    private FlowValue dynamic(InvokeDynamicInsnNode site, List<? extends FlowValue> values) {
        if (!site.name.equals("makeConcatWithConstants") || !(site.bsmArgs[0] instanceof String)) {
            for (FlowValue captured : values) {
                calls.keep(captured, place);
            }
            return FlowValue.unknown(Type.getReturnType(site.desc).getSize());
        }
        String recipe = (String) site.bsmArgs[0];
        Text.Editor text = Text.of(recipe, place).edit();
        int value = 0;
        int constant = 1;
        for (int i = 0; i < recipe.length(); i++) {
            if (recipe.charAt(i) == 1) {
                text.replace(i, i + 1, values.get(value++).asText());
            } else if (recipe.charAt(i) == 2) {
                text.replace(i, i + 1, Text.of(String.valueOf(site.bsmArgs[constant++]), place));
            }
        }
        return FlowValue.of(text.finish());
    }

    private void store(FieldInsnNode field, FlowValue value, boolean onThis) {
        boolean settles = method.name.startsWith("<")
                && value.carriesText()
                && value.shape != Shape.BUILDER
                && flow.isSettled(field, onThis);
        Escape earlier = summary.fields.get(field.name);
        if (earlier != null) {
            // Set on more than one path.
            flow.emit(earlier.with(List.of()));
        }
        if (settles && earlier == null) {
            summary.fields.put(field.name, Escape.kept(value.text, value.shape == Shape.DESCRIPTOR, place));
        } else {
            summary.fields.put(field.name, Escape.kept(Text.UNKNOWN, false, place));
            calls.keep(value, place);
        }
    }

    private static FlowValue sized(@Nullable BasicValue value) {
        return FlowValue.unknown(value == null ? 1 : value.getSize());
    }

    private static boolean isBuilder(String type) {
        return type.endsWith("/StringBuilder") || type.equals("java/lang/StringBuffer");
    }
}

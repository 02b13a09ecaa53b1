package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Choice;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Instance;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Int;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.analysis.Frame;

/** Tells where a jump leads, if its operands are constants. */
final class ConstantConditions {
    private ConstantConditions() {}

    /** Whether a conditional jump is taken; null where that is not known. */
    static @Nullable Boolean isTaken(int opcode, Frame<AbstractValue> frame) {
        AbstractValue top = frame.getStack(frame.getStackSize() - 1);
        if (opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL) {
            Boolean isNull = isNull(top);
            return isNull == null ? null : isNull == (opcode == Opcodes.IFNULL);
        }
        if (opcode <= Opcodes.IFLE) {
            return compare(opcode - Opcodes.IFEQ, top, new Int(0));
        }
        AbstractValue below = frame.getStack(frame.getStackSize() - 2);
        if (opcode <= Opcodes.IF_ICMPLE) {
            return compare(opcode - Opcodes.IF_ICMPEQ, below, top);
        }
        // Two equal strings need not be one object.
        Boolean same = top instanceof Instance ? top.isSameAs(below) : null;
        return same == null ? null : same == (opcode == Opcodes.IF_ACMPEQ);
    }

    /** Those positions of a switch's cases that can be meant. The default is the last. */
    static List<Integer> cases(AbstractInsnNode instruction, int[] positions, Frame<AbstractValue> frame) {
        List<Integer> cases = Arrays.stream(positions).boxed().collect(Collectors.toList());
        AbstractValue key = frame.getStack(frame.getStackSize() - 1);
        if (!(key instanceof Int)) {
            return cases;
        }
        int value = ((Int) key).value;
        long index = instruction instanceof TableSwitchInsnNode
                ? (long) value - ((TableSwitchInsnNode) instruction).min
                : ((LookupSwitchInsnNode) instruction).keys.indexOf(value);
        int fallback = cases.size() - 1;
        return List.of(cases.get(index >= 0 && index < fallback ? (int) index : fallback));
    }

    private static @Nullable Boolean isNull(AbstractValue value) {
        if (value instanceof Choice || (value instanceof Chars && ((Chars) value).text.length() == 1)) {
            // It may be a hole, or a choice that has one.
            return null;
        }
        return value == AbstractValue.NULL;
    }

    /** @param relation from 0 to 5 for ==, !=, <, >=, > and <=, as the instructions are ordered */
    private static @Nullable Boolean compare(int relation, AbstractValue left, AbstractValue right) {
        int order;
        if (left instanceof Int && right instanceof Int) {
            order = Integer.compare(((Int) left).value, ((Int) right).value);
        } else if (left == AbstractValue.POSITIVE && right instanceof Int && ((Int) right).value <= 0) {
            order = 1;
        } else {
            return null;
        }
        boolean[] holds = {order == 0, order != 0, order < 0, order >= 0, order > 0, order <= 0};
        return holds[relation];
    }
}

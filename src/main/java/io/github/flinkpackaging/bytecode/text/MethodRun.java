package io.github.flinkpackaging.bytecode.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Runs the interpreter over a method once, in the order of its code. A loop's body is run once and merged into the
 * loop's exits: a fixpoint would blur a whole statement for the sake of a column list.
 */
final class MethodRun {
    private final TextInterpreter interpreter;
    private final MethodNode method;
    private final Map<LabelNode, Frame<FlowValue>> ahead = new LinkedHashMap<>();

    /** For each label ahead, the position of the last jump to it. */
    private final Map<LabelNode, Integer> jumpedFrom = new HashMap<>();

    private @Nullable Frame<FlowValue> frame;
    private Frame<FlowValue> lastFrame;

    MethodRun(TextInterpreter interpreter, MethodNode method) {
        this.interpreter = interpreter;
        this.method = method;
        this.lastFrame = interpreter.entryFrame();
        this.frame = lastFrame;
    }

    void run() throws AnalyzerException {
        int position = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LabelNode) {
                arrive((LabelNode) instruction, position);
            } else if (instruction instanceof LineNumberNode) {
                interpreter.moveTo(((LineNumberNode) instruction).line);
            } else if (frame != null && instruction.getOpcode() >= 0) {
                execute(instruction, frame, position);
            }
            position++;
        }
    }

    private void arrive(LabelNode label, int position) throws AnalyzerException {
        Frame<FlowValue> jumped = ahead.remove(label);
        if (frame == null) {
            // Some compilers put a loop's test after its body, which then starts where the jump to the test left.
            frame = jumped != null
                    ? jumped
                    : lastFrame.getStackSize() == 0 && isLoopHead(label) ? new Frame<>(lastFrame) : null;
        } else if (jumped != null) {
            frame.merge(jumped, interpreter);
        }
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (block.start == label && frame != null && method.instructions.indexOf(block.handler) > position) {
                Frame<FlowValue> thrown = new Frame<>(frame);
                thrown.clearStack();
                thrown.push(FlowValue.UNKNOWN);
                leave(thrown, block.handler, position);
            }
        }
    }

    private boolean isLoopHead(LabelNode label) {
        for (AbstractInsnNode later = label; later != null; later = later.getNext()) {
            if (later instanceof JumpInsnNode && ((JumpInsnNode) later).label == label) {
                return true;
            }
        }
        return false;
    }

    private void execute(AbstractInsnNode instruction, Frame<FlowValue> current, int position)
            throws AnalyzerException {
        interpreter.execute(instruction, current);
        for (LabelNode target : targets(instruction)) {
            leave(current, target, position);
        }
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.GOTO || opcode == Opcodes.ATHROW || (opcode >= Opcodes.RET && opcode <= Opcodes.RETURN)) {
            lastFrame = current;
            frame = null;
        }
    }

    private void leave(Frame<FlowValue> current, LabelNode target, int position) throws AnalyzerException {
        int head = method.instructions.indexOf(target);
        if (head > position) {
            Frame<FlowValue> earlier = ahead.get(target);
            if (earlier == null) {
                ahead.put(target, new Frame<>(current));
            } else {
                earlier.merge(current, interpreter);
            }
            jumpedFrom.put(target, position);
            return;
        }
        for (Map.Entry<LabelNode, Frame<FlowValue>> exit : ahead.entrySet()) {
            if (jumpedFrom.getOrDefault(exit.getKey(), 0) >= head) {
                for (int i = 0; i < current.getLocals(); i++) {
                    exit.getValue()
                            .setLocal(i, interpreter.merge(exit.getValue().getLocal(i), current.getLocal(i)));
                }
            }
        }
    }

    private static List<LabelNode> targets(AbstractInsnNode instruction) {
        List<LabelNode> targets = new ArrayList<>(0);
        if (instruction instanceof JumpInsnNode && instruction.getOpcode() != Opcodes.JSR) {
            targets.add(((JumpInsnNode) instruction).label);
        } else if (instruction instanceof TableSwitchInsnNode) {
            targets.addAll(((TableSwitchInsnNode) instruction).labels);
            targets.add(((TableSwitchInsnNode) instruction).dflt);
        } else if (instruction instanceof LookupSwitchInsnNode) {
            targets.addAll(((LookupSwitchInsnNode) instruction).labels);
            targets.add(((LookupSwitchInsnNode) instruction).dflt);
        }
        return targets;
    }
}

package io.github.flinkpackaging.read.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * The instructions of one method, read where they lie (JVM specification, 4.7.3). A position is an instruction's index, and
 * the number of instructions stands for the end. Damage throws a RuntimeException.
 */
final class MethodCode {
    private static final int MOST_BYTES = 65_535;

    /** The sizes of the stack, the variables and the code come first. */
    private static final int BEFORE_INSTRUCTIONS = 8;

    final ConstantPool pool;
    final int length;

    /** The innermost first. */
    final List<TryBlock> tryBlocks = new ArrayList<>();

    private final ClassReader reader;
    private final int start;
    private final int[] offsets;
    private final int[] opcodes;

    /** For each byte of the code, one more than the position of the instruction that starts there; otherwise 0. */
    private final int[] positions;

    private final int[] lines;

    /** @param attribute the offset of the content of its Code attribute */
    MethodCode(ConstantPool pool, int attribute) {
        this.pool = pool;
        this.reader = pool.reader;
        this.start = attribute + BEFORE_INSTRUCTIONS;
        int size = reader.readInt(start - 4);
        if (size <= 0 || size > MOST_BYTES) {
            throw new IllegalArgumentException("the code has " + size + " bytes");
        }
        this.offsets = new int[size];
        this.opcodes = new int[size];
        this.positions = new int[size + 1];
        this.length = readInstructions(size);
        this.lines = new int[length + 1];
        readLines(readTryBlocks(start + size));
    }

    /** As ASM names it. */
    int opcode(int at) {
        return opcodes[at];
    }

    /** The source line that starts with an instruction; 0 where none does. */
    int lineStartingAt(int at) {
        return lines[at];
    }

    boolean isCall(int at) {
        return opcodes[at] >= Opcodes.INVOKEVIRTUAL && opcodes[at] <= Opcodes.INVOKEINTERFACE;
    }

    /** The index of the constant that an instruction names. */
    int constant(int at) {
        return InstructionFormat.constant(reader, offsets[at]);
    }

    /** The class that a call or a field's access names. */
    String owner(int at) {
        return pool.ownerOf(constant(at));
    }

    /** The member that a call or a field's access names. */
    Signature signature(int at) {
        return pool.signatureOf(constant(at));
    }

    /** The variable that an instruction loads or stores; -1 for any other. */
    int variable(int at) {
        return InstructionFormat.variable(reader, offsets[at]);
    }

    boolean endsJvm(int at) {
        return opcodes[at] == Opcodes.INVOKESTATIC
                && owner(at).equals("java/lang/System")
                && signature(at).name.equals("exit");
    }

    /** Whether an instruction does nothing to the flow but go on to the next. */
    boolean goesOn(int at) {
        int opcode = opcodes[at];
        boolean jumpsOrReturns = (opcode >= Opcodes.IFEQ && opcode <= Opcodes.RETURN) || opcode >= Opcodes.IFNULL;
        return !jumpsOrReturns && opcode != Opcodes.ATHROW && !endsJvm(at);
    }

    /** Where an instruction leads. A switch has its default last. */
    int[] successorsOf(int at) {
        int opcode = opcodes[at];
        if (InstructionFormat.isJump(opcode)) {
            int target = positionOf(InstructionFormat.target(reader, offsets[at]) - start);
            return opcode == Opcodes.GOTO ? new int[] {target} : new int[] {at + 1, target};
        }
        if (InstructionFormat.isSwitch(opcode)) {
            int[] targets = InstructionFormat.targets(reader, offsets[at], start);
            for (int i = 0; i < targets.length; i++) {
                targets[i] = positionOf(targets[i] - start);
            }
            return targets;
        }
        if (opcode == Opcodes.ATHROW) {
            return new int[0];
        }
        return new int[] {goesOn(at) ? at + 1 : length};
    }

    private int positionOf(int codeOffset) {
        if (positions[codeOffset] == 0) {
            throw new IllegalArgumentException("no instruction starts at " + codeOffset);
        }
        return positions[codeOffset] - 1;
    }

    private int readInstructions(int size) {
        int count = 0;
        for (int offset = start; offset < start + size; offset += InstructionFormat.size(reader, offset, start)) {
            offsets[count] = offset;
            opcodes[count] = InstructionFormat.opcode(reader, offset);
            positions[offset - start] = ++count;
        }
        positions[size] = count + 1;
        return count;
    }

    /** Returns the offset of what follows them. */
    private int readTryBlocks(int list) {
        int at = list + 2;
        for (int left = reader.readUnsignedShort(list); left > 0; left--, at += 8) {
            int caught = reader.readUnsignedShort(at + 6);
            tryBlocks.add(new TryBlock(
                    positionOf(reader.readUnsignedShort(at)),
                    positionOf(reader.readUnsignedShort(at + 2)),
                    positionOf(reader.readUnsignedShort(at + 4)),
                    caught == 0 ? null : pool.className(caught)));
        }
        return at;
    }

    private void readLines(int attributes) {
        int list = ClassLayout.findAttribute(pool, attributes, "LineNumberTable");
        int at = list + 2;
        for (int left = list == 0 ? 0 : reader.readUnsignedShort(list); left > 0; left--, at += 4) {
            int position = positions[reader.readUnsignedShort(at)] - 1;
            if (position >= 0) {
                lines[position] = reader.readUnsignedShort(at + 2);
            }
        }
    }

    static final class TryBlock {
        final int start;
        final int end;
        final int handler;

        /** Null for {@code finally}. */
        final @Nullable String caught;

        TryBlock(int start, int end, int handler, @Nullable String caught) {
            this.start = start;
            this.end = end;
            this.handler = handler;
            this.caught = caught;
        }
    }
}

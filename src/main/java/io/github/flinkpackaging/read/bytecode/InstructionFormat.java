package io.github.flinkpackaging.read.bytecode;

import java.util.Arrays;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** How the JVM's instructions are written (JVM specification, 6.5). Each method takes the offset of one in its class file. */
final class InstructionFormat {
    // ASM has no names for the short and wide forms.
    private static final int LDC_W = 19;
    private static final int LDC2_W = 20;
    private static final int ILOAD_0 = 26;
    private static final int ALOAD_3 = 45;
    private static final int ISTORE_0 = 59;
    private static final int WIDE = 196;
    private static final int GOTO_W = 200;
    private static final int JSR_W = 201;

    /** Each load and store has a short form for this many variables. */
    private static final int SHORT_FORMS = 4;

    /** By opcode. An opcode that does not exist is beyond the end of both. */
    private static final int[] SIZES = new int[JSR_W + 1];

    private static final int[] GENERAL_FORMS = new int[JSR_W + 1];

    static {
        Arrays.fill(SIZES, 1);
        Arrays.fill(SIZES, Opcodes.ILOAD, Opcodes.ALOAD + 1, 2);
        Arrays.fill(SIZES, Opcodes.ISTORE, Opcodes.ASTORE + 1, 2);
        Arrays.fill(SIZES, Opcodes.IFEQ, Opcodes.JSR + 1, 3);
        Arrays.fill(SIZES, Opcodes.GETSTATIC, Opcodes.INVOKESTATIC + 1, 3);
        setSize(2, Opcodes.BIPUSH, Opcodes.LDC, Opcodes.RET, Opcodes.NEWARRAY);
        setSize(3, Opcodes.SIPUSH, LDC_W, LDC2_W, Opcodes.IINC, Opcodes.IFNULL, Opcodes.IFNONNULL);
        setSize(3, Opcodes.NEW, Opcodes.ANEWARRAY, Opcodes.CHECKCAST, Opcodes.INSTANCEOF);
        setSize(4, Opcodes.MULTIANEWARRAY);
        setSize(5, Opcodes.INVOKEINTERFACE, Opcodes.INVOKEDYNAMIC, GOTO_W, JSR_W);

        for (int opcode = 0; opcode < GENERAL_FORMS.length; opcode++) {
            GENERAL_FORMS[opcode] = opcode;
        }
        for (int form = 0; form <= ALOAD_3 - ILOAD_0; form++) {
            GENERAL_FORMS[ILOAD_0 + form] = Opcodes.ILOAD + form / SHORT_FORMS;
            GENERAL_FORMS[ISTORE_0 + form] = Opcodes.ISTORE + form / SHORT_FORMS;
        }
        GENERAL_FORMS[LDC_W] = Opcodes.LDC;
        GENERAL_FORMS[LDC2_W] = Opcodes.LDC;
        GENERAL_FORMS[GOTO_W] = Opcodes.GOTO;
        GENERAL_FORMS[JSR_W] = Opcodes.JSR;
    }

    private InstructionFormat() {}

    /** As ASM names it, which is the same for the short and wide forms. */
    static int opcode(ClassReader reader, int offset) {
        int written = reader.readByte(offset);
        return written == WIDE ? reader.readByte(offset + 1) : GENERAL_FORMS[written];
    }

    /** @param start the offset of the method's first instruction, to which a switch is aligned */
    static int size(ClassReader reader, int offset, int start) {
        int written = reader.readByte(offset);
        if (written == WIDE) {
            return reader.readByte(offset + 1) == Opcodes.IINC ? 6 : 4;
        }
        return isSwitch(written) ? new Switch(reader, offset, start).end - offset : SIZES[written];
    }

    static boolean isSwitch(int opcode) {
        return opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH;
    }

    static boolean isJump(int opcode) {
        return (opcode >= Opcodes.IFEQ && opcode <= Opcodes.JSR)
                || opcode == Opcodes.IFNULL
                || opcode == Opcodes.IFNONNULL;
    }

    /** The offset that a jump goes to. */
    static int target(ClassReader reader, int offset) {
        return offset + (reader.readByte(offset) >= GOTO_W ? reader.readInt(offset + 1) : reader.readShort(offset + 1));
    }

    /** The offsets that a switch goes to, with its default last. */
    static int[] targets(ClassReader reader, int offset, int start) {
        Switch table = new Switch(reader, offset, start);
        int[] targets = new int[table.cases + 1];
        for (int i = 0; i < table.cases; i++) {
            targets[i] = offset + reader.readInt(table.firstCase + i * table.caseSize);
        }
        targets[table.cases] = offset + reader.readInt(table.otherwise);
        return targets;
    }

    /** The index of the constant that an instruction names. */
    static int constant(ClassReader reader, int offset) {
        boolean isNarrow = reader.readByte(offset) == Opcodes.LDC;
        return isNarrow ? reader.readByte(offset + 1) : reader.readUnsignedShort(offset + 1);
    }

    /** The variable that an instruction loads or stores; -1 for any other. */
    static int variable(ClassReader reader, int offset) {
        int opcode = opcode(reader, offset);
        boolean loads = opcode >= Opcodes.ILOAD && opcode <= Opcodes.ALOAD;
        boolean stores = opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE;
        if (!loads && !stores) {
            return -1;
        }
        int written = reader.readByte(offset);
        if (written == WIDE) {
            return reader.readUnsignedShort(offset + 2);
        }
        return written == opcode ? reader.readByte(offset + 1) : (written - (loads ? ILOAD_0 : ISTORE_0)) % SHORT_FORMS;
    }

    private static void setSize(int size, int... opcodes) {
        for (int opcode : opcodes) {
            SIZES[opcode] = size;
        }
    }

    /** Where the distances of a switch's jumps stand. */
    private static final class Switch {
        private static final int MOST_CASES = 1 << 14;

        final int otherwise;
        final int firstCase;
        final int caseSize;
        final int cases;
        final int end;

        Switch(ClassReader reader, int offset, int start) {
            otherwise = offset + 4 - (offset - start) % 4;
            firstCase = otherwise + 12;
            if (reader.readByte(offset) == Opcodes.TABLESWITCH) {
                cases = reader.readInt(otherwise + 8) - reader.readInt(otherwise + 4) + 1;
                caseSize = 4;
                end = firstCase + cases * caseSize;
            } else {
                cases = reader.readInt(otherwise + 4);
                // Each case has its key before its distance.
                caseSize = 8;
                end = firstCase - 4 + cases * caseSize;
            }
            if (cases < 0 || cases > MOST_CASES) {
                throw new IllegalArgumentException("a switch has " + cases + " cases");
            }
        }
    }
}

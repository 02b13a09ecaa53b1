package io.github.flinkpackaging.read.bytecode.strings;

/** Bounds the work of following code, in instructions. A method is run again for each call, which could take for ever. */
final class InstructionBudget {
    private static final int COPIES_PER_STEP = 16;

    private long left;

    InstructionBudget(long steps) {
        this.left = steps;
    }

    void refill(long steps) {
        left = steps;
    }

    void spend(int steps) {
        left -= steps;
        if (left < 0) {
            throw new Exhausted();
        }
    }

    void spendOnCopying(int count) {
        spend(count / COPIES_PER_STEP);
    }

    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}

package io.github.flinkpackaging.model;

/**
 * How likely a job is to get to a piece of code: the product of the chances of the steps on the way. {@link FittedOdds} has
 * the chance of each kind of step.
 */
public final class PathProbability implements Comparable<PathProbability> {
    /** Ranks between one chance and half of it. Ways that differ by less are equally good. */
    private static final double RANKS_PER_HALVING = 4;

    private static final int RANK_OF_OPTIONAL = 1 << 16;

    public static final PathProbability SURE = new PathProbability(0, 1, false);

    /** As good as sure, but not proved: a guard clause in the job, the one implementation of an interface. */
    public static final PathProbability USUAL = new PathProbability(1, 1, false);

    /** A condition in the job's own code, which its author may know to be false. It outweighs any chance. */
    public static final PathProbability OPTIONAL = new PathProbability(RANK_OF_OPTIONAL, 1, true);

    /** A library's handling of failures, and code that survives a linkage error. */
    public static final PathProbability NEVER = new PathProbability(Integer.MAX_VALUE, 0, true);

    /** Orders ways. It never falls along one, as the chance can, so that no cycle makes itself better. */
    private final int rank;

    private final double chance;

    private final boolean isConditional;

    private PathProbability(int rank, double chance, boolean isConditional) {
        this.isConditional = isConditional;
        this.rank = rank;
        this.chance = chance;
    }

    /** A step behind a condition, or one that reflection may take. */
    public static PathProbability ofCondition(double chance) {
        return new PathProbability(rankOf(chance), chance, true);
    }

    /** A step into code that is put off, and that no condition guards: a loop's body, a lambda, a callback. */
    public static PathProbability ofDeferral(double chance) {
        return new PathProbability(rankOf(chance), chance, false);
    }

    private static int rankOf(double chance) {
        return 1 + (int) Math.round(-RANKS_PER_HALVING * Math.log(chance) / Math.log(2));
    }

    /** The probability of getting here and then taking a step. */
    public PathProbability then(PathProbability step) {
        if (this == SURE || step == SURE) {
            return this == SURE ? step : this;
        }
        if (chance * step.chance < FittedOdds.LEAST_FOLLOWED) {
            return NEVER;
        }
        int optional = isOptional() || step.isOptional() ? RANK_OF_OPTIONAL : 0;
        int steps = Math.max(1, rank % RANK_OF_OPTIONAL + step.rank % RANK_OF_OPTIONAL - 1);
        return new PathProbability(optional + steps, chance * step.chance, isConditional || step.isConditional);
    }

    /** The probability at the start of a method that is called from here. */
    public PathProbability entering() {
        return chance == 1 || this == NEVER
                ? this
                : new PathProbability(rank, Math.pow(chance, FittedOdds.FADING_PER_CALL), isConditional);
    }

    /** The probability of what needs both this place and another. */
    public PathProbability and(PathProbability other) {
        if (this == SURE || other == NEVER) {
            return other;
        }
        if (other == SURE || this == NEVER) {
            return this;
        }
        return new PathProbability(
                Math.max(rank, other.rank), Math.min(chance, other.chance), isConditional || other.isConditional);
    }

    public boolean isBetterThan(PathProbability other) {
        return rank < other.rank;
    }

    public boolean isLikelierThan(PathProbability other) {
        return chance() == other.chance() ? isBetterThan(other) : chance() > other.chance();
    }

    /** From 0 to 1. Nothing is said of what the job's own code makes optional, which has 0. */
    public double chance() {
        return isOptional() ? 0 : chance;
    }

    public boolean isConditional() {
        return isConditional;
    }

    public boolean isSure() {
        return this == SURE;
    }

    public Certainty certainty() {
        if (isConditional) {
            return Certainty.POSSIBLE;
        }
        return isSure() ? Certainty.SURE : Certainty.PROBABLE;
    }

    /** Whether so little lies on the way that most jobs get there. */
    public boolean isProbable() {
        return chance() >= FittedOdds.PROBABLE;
    }

    private boolean isOptional() {
        return rank >= RANK_OF_OPTIONAL;
    }

    @Override
    public int compareTo(PathProbability other) {
        return Integer.compare(rank, other.rank);
    }

    @Override
    public String toString() {
        if (this == SURE || this == NEVER) {
            return this == SURE ? "sure" : "never";
        }
        return (isOptional() ? "optional, chance " : "chance ") + Math.round(100 * chance) + "%";
    }
}

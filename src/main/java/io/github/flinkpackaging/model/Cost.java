package io.github.flinkpackaging.model;

/**
 * How much stands between the start of a job and a piece of code. Each condition on the way adds points, and the
 * cheapest way counts. There is one instance for each cost, so they compare by identity.
 */
public final class Cost implements Comparable<Cost> {
    /** Code that is further away than this is not looked at. */
    private static final int MOST_POINTS = 24;

    private static final int PROBABLE_POINTS = 3;
    private static final int RANKS = MOST_POINTS + 2;
    private static final Cost[] BY_RANK = new Cost[2 * RANKS + 1];

    static {
        for (int rank = 0; rank < BY_RANK.length; rank++) {
            BY_RANK[rank] = new Cost(rank);
        }
    }

    public static final Cost SURE = BY_RANK[0];

    /** A loop's body, a lambda, a callback from Flink, a call to one of several implementations. */
    public static final Cost USUAL = ofPoints(0);

    /** One arm of an if, or a callback from the JDK. */
    public static final Cost BRANCH = ofPoints(1);

    public static final Cost REFLECTION = ofPoints(2);

    /** One case of a switch, or a static flag that is on. */
    public static final Cost CHOICE = ofPoints(3);

    /** Debug logging, and toString with its kin. */
    public static final Cost DIAGNOSTIC = ofPoints(5);

    /** A condition in the job's own code, which its author may know to be false. It outweighs any points. */
    public static final Cost OPTIONAL = BY_RANK[RANKS];

    /** A library's handling of failures, and code that survives a linkage error. */
    public static final Cost NEVER = BY_RANK[2 * RANKS];

    private final int rank;

    private Cost(int rank) {
        this.rank = rank;
    }

    private static Cost ofPoints(int points) {
        return BY_RANK[points + 1];
    }

    /** The cost of getting here and then taking a step. */
    public Cost then(Cost step) {
        if (this == SURE || step == SURE) {
            return max(step);
        }
        int points = points() + step.points();
        if (this == NEVER || step == NEVER || points > MOST_POINTS) {
            return NEVER;
        }
        return BY_RANK[(isOptional() || step.isOptional() ? RANKS : 0) + points + 1];
    }

    public Cost max(Cost other) {
        return rank >= other.rank ? this : other;
    }

    public boolean isBelow(Cost other) {
        return rank < other.rank;
    }

    /** Whether the job's own code gets there under no condition, and libraries under at most so many points. */
    public boolean isWithin(int points) {
        return rank <= points + 1;
    }

    public boolean isSure() {
        return this == SURE;
    }

    /** Whether so few conditions lie on the way that most jobs get there. */
    public boolean isProbable() {
        return isWithin(PROBABLE_POINTS);
    }

    /** The points of the conditions in libraries. */
    public int points() {
        return Math.max(0, rank % RANKS - 1);
    }

    private boolean isOptional() {
        return rank >= RANKS;
    }

    @Override
    public int compareTo(Cost other) {
        return Integer.compare(rank, other.rank);
    }

    @Override
    public String toString() {
        if (this == SURE || this == NEVER) {
            return this == SURE ? "sure" : "never";
        }
        return (isOptional() ? "optional, cost " : "cost ") + points();
    }
}

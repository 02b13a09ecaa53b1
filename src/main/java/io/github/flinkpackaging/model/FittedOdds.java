package io.github.flinkpackaging.model;

/**
 * Every fitted constant of the linkage estimate. The chances were measured on running jobs, and the thresholds were
 * chosen on spoiled ones; docs/linkage.md has the method. After any change here, run the scoreboard.
 */
public final class FittedOdds {
    // Along a path.
    /** Code that is less likely than this to run is not looked at. */
    public static final double LEAST_FOLLOWED = 0.003;
    /** From this chance on, most jobs get there. */
    public static final double PROBABLE = 0.3;
    /** Each call raises the chance to this power, since a condition that lies several calls back says little. */
    public static final double FADING_PER_CALL = 0.85;

    // A branch in a library.
    public static final double LOOP_BODY = 0.8;
    public static final double LAMBDA_BODY = 0.65;
    /** The second test of {@code a || b}. */
    public static final double NEXT_TEST = 0.9;
    /** The arm behind a test of whether something is switched on or available. */
    public static final double FEATURE = 0.35;
    /** A switch shares this among its cases. */
    public static final double ALL_CASES = 2;

    public static final double LEAST_FOR_A_CASE = 0.2;
    /** One arm of an if, before the bonuses and penalties below. */
    public static final double ARM = 0.5;

    public static final double MOST_FOR_AN_ARM = 0.92;
    /** What is still null is created, looked up or given its default, at least the first time. */
    public static final double BONUS_WHEN_NULL = 0.2;
    /** A field or a result that may be null is often a feature that nobody has set up. */
    public static final double PENALTY_WHEN_NOT_NULL = 0.17;
    /** A comparison with no else picks out a special case. */
    public static final double PENALTY_WITHOUT_ELSE = 0.12;

    public static final double PENALTY_WHEN_TRUE = 0.05;
    public static final double BONUS_WHEN_FALSE = 0.09;
    /** The main arm makes at least so many times the calls of the other. */
    public static final int MAIN_ARM_FACTOR = 3;

    public static final double BONUS_OF_MAIN_ARM = 0.13;
    public static final double PENALTY_OF_SIDE_ARM = 0.08;
    public static final int CALLS_OF_LARGE_ARM = 5;
    public static final double BONUS_OF_LARGE_ARM = 0.14;
    public static final double BONUS_OF_SEVERAL_CALLS = 0.05;

    // A virtual call.
    /** The chance of one of n implementations is n to this power: 0.8 for two, 0.5 for ten. */
    public static final double IMPLEMENTATIONS_EXPONENT = -0.3;
    /** A call on a type of the JDK may go to the JDK's own implementations, which are not counted. */
    public static final double IMPLEMENTATION_OUTSIDE_JDK = 0.6;

    public static final double ENUM_CONSTANT = 0.6;

    // A callback from code that is not walked.
    public static final double CALLED_BY_FLINK = 0.8;
    public static final double CALLED_BY_SERIALIZATION = 0.3;
    public static final double CALLED_BY_UNSEEN_CODE = 0.5;
    public static final double CALLED_AS_TASK = 0.7;
    public static final double CALLED_AS_STREAM = 0.3;
    /** For toString, collections, JDBC and the like. Most of their calls come from walked code, and are followed. */
    public static final double CALLED_AS_OTHER_JDK_TYPE = 0.02;

    // The creation of a class by reflection.
    public static final double CREATED_FROM_LITERAL = 0.5;
    public static final double CREATED_FROM_NAME = 0.1;
    /** The job's own code names a class in order to use it. */
    public static final double CREATED_FROM_NAME_FOR_USE = 0.8;
    /** ServiceLoader creates every provider, but code then picks some. */
    public static final double ONE_OF_SEVERAL_PROVIDERS = 0.9;

    // The chance from which a break is reported.
    /** For a break whose cause neither a pom nor the packager shows. */
    public static final double REPORTED_WITHOUT_POM = 0.15;
    /** For a library's call to the other of a connector's thin and SQL jars. It is then always an error. */
    public static final double REPORTED_AS_MIXED = 0.5;

    // The chance from which a break is an error.
    /** A whole library may be left out because the job does without what it is for. */
    public static final double FATAL_FOR_A_LIBRARY = 0.6;
    /** Nobody leaves a method out on purpose. */
    public static final double FATAL_FOR_A_VERSION = 0.42;
    /** For what the job is known to need, such as its connector's client, and for what only minimizing has removed. */
    public static final double FATAL_FOR_A_NEED = 0.2;
    /** A job that calls a library with a URL goes on to its providers, past all of the library's caches. */
    public static final double FATAL_FOR_A_PROVIDER_BY_URL = 0.02;

    // Further breaks of one cause lie partly behind the same conditions, so only a few count, each for a share.
    public static final int FURTHER_BREAKS = 4;
    public static final double SHARE_IN_A_VERSION = 0.5;
    public static final double SHARE_IN_A_LIBRARY = 0.15;

    private FittedOdds() {}
}

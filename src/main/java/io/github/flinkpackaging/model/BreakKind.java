package io.github.flinkpackaging.model;

/** A way in which code fails to link. */
public enum BreakKind {
    MISSING_CLASS("NoClassDefFoundError"),
    MISSING_METHOD("NoSuchMethodError"),
    MISSING_FIELD("NoSuchFieldError"),
    /** A class became an interface or a member became static, or the reverse. */
    INCOMPATIBLE("IncompatibleClassChangeError"),
    INACCESSIBLE("IllegalAccessError"),
    UNIMPLEMENTED("AbstractMethodError"),
    /** A class that is extended, or a method that is overridden, became final. */
    FINAL("IncompatibleClassChangeError"),
    /** A class that is created became abstract. */
    ABSTRACT("InstantiationError"),
    /** The two loaders mean different classes by a type of a member that they share. */
    LOADER_CONSTRAINT("LinkageError: loader constraint violation"),
    /** A class that is loaded by name extends the other loader's copy of the type that is wanted. */
    NOT_AN_INSTANCE("ClassCastException, or \"is not an instance of\""),
    /** A record that the job and a format in lib/ hand to each other is of one loader's copy of its type. */
    SHARED_OBJECT("ClassCastException"),
    /** A service provider extends the other loader's copy of its service. */
    NOT_A_SUBTYPE("ServiceConfigurationError, \"not a subtype\""),
    /** A class that an option or a call to Class.forName names. */
    MISSING_BY_NAME("ClassNotFoundException"),
    /** A class whose name is a string in the code, which may be loaded by it. */
    MISSING_MENTIONED("ClassNotFoundException"),
    /** A class whose name the code builds, and that the packager has removed. */
    MISSING_COMPUTED("ClassNotFoundException"),
    /** A class that a resource of its library names, and that the packager has removed. */
    MISSING_LISTED("ClassNotFoundException"),
    /** A provider of a service that is loaded, whose whole artifact is absent. */
    MISSING_PROVIDER(""),
    /** A method reference whose receiver is no longer of the method's type. */
    INVALID_RECEIVER("LambdaConversionException: Invalid receiver type"),
    /** A serializable lambda that is known by a signature from before a relocation. */
    STALE_LAMBDA("IllegalArgumentException: Invalid lambda deserialization"),
    /** A Scala lambda that the Scala which is loaded cannot deserialize on the cluster's Java. */
    SCALA_LAMBDA("IllegalArgumentException: too many arguments"),
    /** A type that Flink knows by its name, and that has been relocated. */
    RENAMED_LOOK_UP(""),
    /** What lib/'s logging has made is cast to a class that only the job has. */
    FOREIGN_CAST("ClassCastException"),
    /** A bundled provider takes the place of the JDK's, and refuses a call that the JDK's takes. */
    REFUSED_CALL(""),
    TOO_NEW("UnsupportedClassVersionError"),
    /** An override of a method that Flink no longer calls. */
    NEVER_CALLED(""),
    /** A factory that cannot be loaded because a supertype is missing. */
    SKIPPED_PROVIDER("NoClassDefFoundError"),
    MISSING_DRIVER("ClassNotFoundException"),
    /** An option names a class that belongs to the other of a client's relocated and unrelocated forms. */
    MISFIT_OPTION("");

    /** What the JVM throws. */
    public final String error;

    BreakKind(String error) {
        this.error = error;
    }

    /** Whether the class that is needed is not there at all. */
    public boolean lacksClass() {
        return this == MISSING_CLASS
                || this == SKIPPED_PROVIDER
                || this == MISSING_DRIVER
                || this == MISSING_BY_NAME
                || this == MISSING_MENTIONED
                || this == MISSING_COMPUTED
                || this == MISSING_LISTED
                || this == MISSING_PROVIDER;
    }

    /** Whether it is no reference that a library may carry without ever running it. */
    public boolean countsOnAnyPath() {
        return this == SKIPPED_PROVIDER
                || this == TOO_NEW
                || this == MISSING_PROVIDER
                || this == REFUSED_CALL
                || this == FOREIGN_CAST;
    }

    /** Whether the member of such a break is one of the needed class. Otherwise it says by what the class is needed. */
    public boolean isOfMember() {
        return !needsTwoCopies() && this != INVALID_RECEIVER && this != MISSING_LISTED && this != MISSING_PROVIDER;
    }

    /** Whether a relocated class is there, and something still knows it by its original name. */
    public boolean isOfOriginalName() {
        return this == STALE_LAMBDA || this == RENAMED_LOOK_UP;
    }

    /** Whether it comes of a class that both loaders have. */
    public boolean needsTwoCopies() {
        return this == LOADER_CONSTRAINT || this == NOT_AN_INSTANCE || this == SHARED_OBJECT || this == NOT_A_SUBTYPE;
    }
}

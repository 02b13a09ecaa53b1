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
    /** A service provider extends the other loader's copy of its service. */
    NOT_A_SUBTYPE("ServiceConfigurationError, \"not a subtype\""),
    /** A class that an option or a call to Class.forName names. */
    MISSING_BY_NAME("ClassNotFoundException"),
    /** A class whose name is a string in the code, which may be loaded by it. */
    MISSING_MENTIONED("ClassNotFoundException"),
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
                || this == MISSING_MENTIONED;
    }

    /** Whether it comes of a class that both loaders have. */
    public boolean needsTwoCopies() {
        return this == LOADER_CONSTRAINT || this == NOT_AN_INSTANCE || this == NOT_A_SUBTYPE;
    }
}

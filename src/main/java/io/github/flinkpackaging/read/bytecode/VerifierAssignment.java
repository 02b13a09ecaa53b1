package io.github.flinkpackaging.read.bytecode;

/**
 * A place where a class uses a value of one type as another. The JVM's verifier loads the target type to prove that
 * right, and the value's type too unless the target is an interface, whether or not the code ever runs.
 */
public final class VerifierAssignment {
    public final String value;
    public final String target;
    public final String method;
    public final int line;

    VerifierAssignment(String value, String target, String method, int line) {
        this.value = value;
        this.target = target;
        this.method = method;
        this.line = line;
    }
}

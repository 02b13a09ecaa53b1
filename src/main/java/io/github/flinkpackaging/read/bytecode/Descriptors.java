package io.github.flinkpackaging.read.bytecode;

import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.objectweb.asm.Type;

/** Shows members as Java source and the JVM's errors do. */
public final class Descriptors {
    private Descriptors() {}

    /** Such as {@code open(Configuration)}, from a name and a descriptor; a field is its name. */
    public static String readable(String name, String descriptor) {
        if (!descriptor.startsWith("(")) {
            return name;
        }
        StringJoiner parameters = new StringJoiner(", ", name + "(", ")");
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            parameters.add(Names.simple(parameter.getClassName()));
        }
        return parameters.toString();
    }

    /** The type of a field, or what a method returns. */
    public static String resultOf(String descriptor) {
        return Names.simple(
                Type.getType(descriptor.substring(descriptor.indexOf(')') + 1)).getClassName());
    }

    /** The internal names of the classes in a field's or a method's descriptor. */
    public static List<String> classesIn(String descriptor) {
        List<String> classes = new ArrayList<>();
        int start = descriptor.indexOf('L');
        for (int end = descriptor.indexOf(';'); start >= 0 && end > start; end = descriptor.indexOf(';', start)) {
            classes.add(descriptor.substring(start + 1, end));
            start = descriptor.indexOf('L', end);
        }
        return classes;
    }
}

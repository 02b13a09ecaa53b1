package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SymbolicString;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Tells what the result of a call that is not followed is made of, so that a statement can be traced back. */
final class ValueOrigins {
    /** Their methods make their result of the first text that they are given, whatever else they take. */
    private static final List<String> STRING_TOOLS =
            List.of("java/lang/String", "kotlin/text/", "scala/collection/StringOps", "java/util/regex/");

    private ValueOrigins() {}

    /** The name of the resource that a call opens, if it opens one. */
    static @Nullable SymbolicString resourceOpenedBy(MethodCall call) {
        String name = call.target.name;
        boolean opens = name.equals("<init>")
                ? call.target.owner.endsWith("ClassPathResource")
                : name.startsWith("getResource")
                        || name.startsWith("getSystemResource")
                        || name.startsWith("resourceTo")
                        || name.equals("fromResource");
        int index = opens ? List.of(Type.getArgumentTypes(call.target.desc)).indexOf(Type.getType(String.class)) : -1;
        return index < 0 ? null : call.text(call.receivers() + index);
    }

    /** The resources that the call is given or, where it is given just one thing to work on, that. */
    static SymbolicString ofResult(MethodCall call) {
        List<SymbolicString> fromResources = new ArrayList<>();
        for (int i = 0; i < call.arguments.size(); i++) {
            if (call.plainText(i).isFromResource()) {
                fromResources.add(call.plainText(i));
            }
        }
        if (!fromResources.isEmpty()) {
            return SymbolicString.anyOf(fromResources).altered();
        }
        boolean worksOnArgument = call.target.name.equals("<init>")
                || (call.receivers() == 1 && call.target.owner.equals("java/util/regex/Pattern"));
        int subject = worksOnArgument ? 1 : 0;
        SymbolicString text = call.plainText(subject);
        if (Names.startsWithAny(call.target.owner, STRING_TOOLS)) {
            return text.altered();
        }
        // An empty text is a default, or a buffer that is yet to be filled.
        return call.arguments.size() == subject + 1 && text.length() > 0 ? text.altered() : SymbolicString.UNKNOWN;
    }
}

package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.text.FlowValue.Shape;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides where the texts that one method passes on end up: in a result, in a helper, in a log or outside. */
final class CallEffects {
    /** Methods that only look at a text, or show it to a person. */
    private static final Set<String> HARMLESS_METHODS = Set.of(
            "equals",
            "equalsIgnoreCase",
            "contains",
            "startsWith",
            "endsWith",
            "indexOf",
            "matches",
            "length",
            "isEmpty",
            "hashCode",
            "print",
            "println",
            "printf",
            "trace",
            "debug",
            "info",
            "warn",
            "warning",
            "error",
            "fatal",
            "severe",
            "checkArgument",
            "checkState",
            "require");

    /** What they take is a pattern, or another database's SQL. */
    private static final List<String> OTHER_READERS =
            List.of("java/util/regex/", "java/sql/", "org/springframework/jdbc/");

    private final StringFlow flow;
    private final Summary summary;
    private final Set<Text> kept = Collections.newSetFromMap(new IdentityHashMap<>());

    CallEffects(StringFlow flow, Summary summary) {
        this.flow = flow;
        this.summary = summary;
    }

    FlowValue apply(Call call) {
        String replaced = call.target.name.startsWith("replace") && call.text(0).constant() == null
                ? call.text(1).constant()
                : null;
        if (replaced != null) {
            flow.noteReplaced(replaced);
        }
        FlowValue modelled = TextCalls.apply(call);
        modelled = modelled == null ? DescriptorCalls.apply(call) : modelled;
        if (modelled != null) {
            return modelled;
        }
        boolean onThis = call.receivers() == 1 && call.argument(0).shape == Shape.THIS;
        boolean constructs = call.target.name.equals("<init>");
        Summary callee = involvesText(call) || (constructs && onThis) ? flow.callee(call.target, onThis) : null;
        if (callee != null && !callee.isFull() && (onThis || !constructs)) {
            return inline(call, callee, constructs);
        }
        if (call.target.name.equals("checkNotNull") && call.argument(0).carriesText()) {
            return call.argument(0);
        }
        if (!isHarmless(call)) {
            for (FlowValue argument : call.arguments) {
                for (Text text : textsOf(argument)) {
                    pass(new Escape(
                            text,
                            call.target.owner,
                            call.target.name,
                            call.text(call.receivers()),
                            argument.shape == Shape.DESCRIPTOR,
                            call.place));
                }
            }
        }
        return FlowValue.UNKNOWN;
    }

    /** The value goes somewhere that is not followed. */
    void keep(FlowValue value, Place place) {
        for (Text text : textsOf(value)) {
            if (kept.add(text)) {
                pass(Escape.kept(text, value.shape == Shape.DESCRIPTOR, place));
            }
        }
    }

    private FlowValue inline(Call call, Summary callee, boolean constructs) {
        callee.inlined = true;
        List<Text> arguments = new ArrayList<>();
        for (int i = 0; i < call.arguments.size(); i++) {
            FlowValue argument = call.argument(i);
            arguments.add(argument.asText());
            // The callee follows its String parameters alone.
            if (argument.shape != Shape.TEXT || !call.target.desc.contains("Ljava/lang/String;")) {
                keep(argument, call.place);
            }
        }
        for (Escape open : callee.openEscapes) {
            pass(open.with(arguments));
        }
        if (constructs) {
            for (Map.Entry<String, Escape> field : callee.fields.entrySet()) {
                summary.fields.put(field.getKey(), field.getValue().with(arguments));
            }
        }
        FlowValue result = callee.result;
        if (result != null && result.shape == Shape.NAMED_CONSTANT) {
            return result;
        }
        return result == null || !result.carriesText()
                ? FlowValue.UNKNOWN
                : FlowValue.of(result.shape, result.text.with(arguments), call.target);
    }

    private void pass(Escape escape) {
        if (escape.hasParameters() && !summary.isFull()) {
            summary.openEscapes.add(escape);
        } else if (escape.text != Text.UNKNOWN && !summary.silent) {
            flow.emit(escape.with(List.of()));
        }
    }

    private static List<Text> textsOf(FlowValue value) {
        return value.carriesText() ? List.of(value.text) : value.elements;
    }

    private static boolean involvesText(Call call) {
        for (FlowValue argument : call.arguments) {
            if (argument.carriesText()) {
                return true;
            }
        }
        String descriptor = call.target.desc;
        return descriptor.endsWith(")Ljava/lang/String;") || descriptor.contains("Descriptor");
    }

    private static boolean isHarmless(Call call) {
        String owner = call.target.owner;
        return HARMLESS_METHODS.contains(call.target.name)
                || Names.startsWithAny(owner, OTHER_READERS)
                || owner.endsWith("Logger")
                || owner.endsWith("Exception")
                || owner.endsWith("Error")
                || owner.equals("kotlin/jvm/internal/Intrinsics");
    }
}

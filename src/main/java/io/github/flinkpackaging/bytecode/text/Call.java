package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Text;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** One call, with what is known of its arguments. The receiver, if there is one, is the first. */
final class Call {
    final MethodInsnNode target;
    final List<FlowValue> arguments;
    final Place place;

    Call(MethodInsnNode target, List<? extends FlowValue> arguments, Place place) {
        this.target = target;
        this.arguments = List.copyOf(arguments);
        this.place = place;
    }

    FlowValue argument(int index) {
        return index < arguments.size() ? arguments.get(index) : FlowValue.UNKNOWN;
    }

    Text text(int index) {
        return argument(index).asText();
    }

    int receivers() {
        return target.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
    }
}

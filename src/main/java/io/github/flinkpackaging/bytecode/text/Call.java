package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.text.FlowValue.Cell;
import io.github.flinkpackaging.bytecode.text.FlowValue.Chars;
import io.github.flinkpackaging.bytecode.text.FlowValue.Choice;
import io.github.flinkpackaging.bytecode.text.FlowValue.Closure;
import io.github.flinkpackaging.bytecode.text.FlowValue.Instance;
import io.github.flinkpackaging.bytecode.text.FlowValue.Named;
import io.github.flinkpackaging.model.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** One call, with what is known of its arguments. The receiver, if there is one, is the first. */
final class Call {
    final Evaluator evaluator;
    final MethodInsnNode target;
    final List<FlowValue> arguments;
    final Site site;

    Call(Evaluator evaluator, MethodInsnNode target, List<? extends FlowValue> arguments, Site site) {
        this.evaluator = evaluator;
        this.target = target;
        this.arguments = List.copyOf(arguments);
        this.site = site;
    }

    static MethodInsnNode targetOf(Handle handle) {
        int opcode = Opcodes.INVOKESPECIAL;
        if (handle.getTag() == Opcodes.H_INVOKESTATIC) {
            opcode = Opcodes.INVOKESTATIC;
        } else if (handle.getTag() == Opcodes.H_INVOKEVIRTUAL || handle.getTag() == Opcodes.H_INVOKEINTERFACE) {
            opcode = Opcodes.INVOKEVIRTUAL;
        }
        return new MethodInsnNode(opcode, handle.getOwner(), handle.getName(), handle.getDesc());
    }

    /** Follows the call into its method, or applies what is known of that method, or hands the arguments over. */
    FlowValue run() {
        FlowValue receiver = receivers() == 1 ? argument(0) : Chars.UNKNOWN;
        if (receiver instanceof Choice) {
            return runOnEach(receiver.alternatives());
        }
        if (receiver instanceof Closure && target.name.startsWith(((Closure) receiver).interfaceMethod)) {
            return evaluator.apply(receiver, arguments.subList(1, arguments.size()), site);
        }
        if (isEnumLookUp()) {
            FieldInsnNode constant =
                    new FieldInsnNode(Opcodes.GETSTATIC, target.owner, text(0).toString(), "L" + target.owner + ";");
            return evaluator.fields.read(constant, FlowValue.NULL, site);
        }
        String type = receiver instanceof Instance && isVirtual() ? ((Instance) receiver).type.file.name : target.owner;
        String signature = target.name.concat(target.desc);
        MethodCode method = evaluator.classes.method(type, signature);
        boolean isExact = !isVirtual() || (receiver instanceof Instance && ((Instance) receiver).isExact);
        List<ClassFile> overriders = isExact ? List.of() : evaluator.classes.overriders(type, signature);
        if (method != null && overriders.isEmpty() && evaluator.mayEnter(method)) {
            return evaluator.enter(method, arguments, site.heap, site.survivingTry);
        }
        if (method != null || !overriders.isEmpty()) {
            skip(method);
            for (ClassFile overrider : overriders) {
                skip(evaluator.classes.method(overrider.name, signature));
            }
            return evaluator.outside.skip(this);
        }
        return receiver instanceof Instance ? runInherited((Instance) receiver) : runForeign();
    }

    FlowValue argument(int index) {
        return index < arguments.size() ? arguments.get(index) : Chars.UNKNOWN;
    }

    FlowValue last() {
        return argument(Math.max(0, arguments.size() - 1));
    }

    /** What an argument holds, if it is a cell; else the argument. */
    FlowValue content(int index) {
        return site.heap.open(argument(index));
    }

    Items items(int index) {
        return CollectionCalls.itemsOf(argument(index), site.heap);
    }

    Text text(int index) {
        return evaluator.textOf(argument(index), site);
    }

    /** The text of a string or a builder, without calling anything. */
    Text plainText(int index) {
        List<Text> texts = new ArrayList<>();
        for (FlowValue each : argument(index).alternatives()) {
            FlowValue content = site.heap.open(each);
            if (content != FlowValue.NULL) {
                texts.add(content instanceof Chars ? ((Chars) content).text : Text.UNKNOWN);
            }
        }
        return Text.anyOf(texts);
    }

    /** The last argument as text, where it may be a character or a number. */
    Text lastAsText() {
        Type[] types = Type.getArgumentTypes(target.desc);
        return types.length == 0 ? text(0) : evaluator.textOf(last(), types[types.length - 1], site);
    }

    /** Sets the content of the first argument, and returns that argument; a value that is no cell is replaced. */
    FlowValue change(FlowValue content) {
        if (argument(0) instanceof Cell) {
            site.heap.write((Cell) argument(0), content);
            return argument(0);
        }
        return content;
    }

    int receivers() {
        return target.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
    }

    private boolean isEnumLookUp() {
        return target.name.equals("valueOf")
                && target.desc.equals("(Ljava/lang/String;)L" + target.owner + ";")
                && text(0).isConstant()
                && evaluator.classes.declarerOfField(target.owner, text(0).toString()) != null;
    }

    private boolean isVirtual() {
        return target.getOpcode() == Opcodes.INVOKEVIRTUAL || target.getOpcode() == Opcodes.INVOKEINTERFACE;
    }

    private void skip(@Nullable MethodCode method) {
        if (method != null) {
            evaluator.skipped.add(method);
        }
    }

    private FlowValue runOnEach(List<FlowValue> receivers) {
        FlowValue result = Chars.UNKNOWN;
        Heap merged = null;
        for (FlowValue receiver : receivers) {
            if (receiver == FlowValue.NULL) {
                continue;
            }
            Heap heap = site.heap.inner();
            FlowValue value = on(receiver, target, site.on(heap)).run();
            if (merged == null) {
                merged = heap;
                result = value;
            } else {
                merged.merge(heap);
                result = FlowValue.either(result, value);
            }
        }
        if (merged != null) {
            merged.commit();
        }
        return result;
    }

    /** A method that an object has from a class that is not followed, such as an enum's name or a map's put. */
    private FlowValue runInherited(Instance receiver) {
        if (target.name.equals("equals") && receiver.isSameAs(last()) != null) {
            return FlowValue.of(receiver == last());
        }
        if (target.name.equals("<init>") && target.owner.equals("java/lang/Enum")) {
            receiver.base = new Named(text(1).toString(), argument(2));
            return Chars.UNKNOWN;
        }
        if (target.name.equals("<init>") && NewCollections.isCollection(target.owner)) {
            receiver.base = evaluator.create(target.owner, site.heap);
        }
        if (receiver.base instanceof Chars
                && !target.name.equals("<init>")
                && !target.owner.equals("java/lang/Object")) {
            // A framework's base class may fill the object in.
            evaluator.outside.release(receiver, site);
        }
        String owner = receiver.base instanceof Cell ? ((Cell) receiver.base).type : target.owner;
        MethodInsnNode inherited = new MethodInsnNode(target.getOpcode(), owner, target.name, target.desc);
        return on(receiver.base, inherited, site).runForeign();
    }

    private FlowValue runForeign() {
        Call plain = asInJava();
        FlowValue result = DescriptorCalls.apply(plain);
        if (result == null) {
            result = TextCalls.apply(plain);
        }
        if (result == null) {
            result = CollectionCalls.apply(plain);
        }
        return result == null ? evaluator.outside.take(plain) : result;
    }

    /** Kotlin and Scala mark the names of extension methods, and Scala calls them on an object that carries nothing. */
    private Call asInJava() {
        if (!target.owner.startsWith("scala/") && !target.owner.startsWith("kotlin/")) {
            return this;
        }
        String name = target.name.replace("$extension", "").replace("$default", "");
        int skipped = target.owner.endsWith("$") && !(argument(0) instanceof Items) ? receivers() : 0;
        int opcode = skipped == 0 ? target.getOpcode() : Opcodes.INVOKESTATIC;
        MethodInsnNode plain = new MethodInsnNode(opcode, target.owner, name, target.desc);
        return new Call(evaluator, plain, arguments.subList(skipped, arguments.size()), site);
    }

    private Call on(FlowValue receiver, MethodInsnNode method, Site where) {
        List<FlowValue> changed = new ArrayList<>(arguments);
        changed.set(0, receiver);
        return new Call(evaluator, method, changed, where);
    }
}

package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.Signature;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Cell;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Choice;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Closure;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Instance;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Named;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** One call, with what is known of its arguments. The receiver, if there is one, is the first. */
final class MethodCall {
    final CodeEvaluator evaluator;
    final MethodInsnNode target;
    final List<AbstractValue> arguments;
    final InstructionSite site;

    MethodCall(
            CodeEvaluator evaluator,
            MethodInsnNode target,
            List<? extends AbstractValue> arguments,
            InstructionSite site) {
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
    AbstractValue run() {
        AbstractValue receiver = receivers() == 1 ? argument(0) : Chars.UNKNOWN;
        if (receiver instanceof Choice) {
            return runOnEach(receiver.alternatives());
        }
        if (receiver instanceof Closure && target.name.startsWith(((Closure) receiver).interfaceMethod)) {
            return evaluator.apply(receiver, arguments.subList(1, arguments.size()), site);
        }
        if (isEnumLookUp()) {
            FieldInsnNode constant =
                    new FieldInsnNode(Opcodes.GETSTATIC, target.owner, text(0).toString(), "L" + target.owner + ";");
            return evaluator.fields.read(constant, AbstractValue.NULL, site);
        }
        String type = receiver instanceof Instance && isVirtual() ? ((Instance) receiver).type.file.name : target.owner;
        Signature signature = new Signature(target.name, target.desc);
        InterpretedMethod method = evaluator.classes.method(type, signature);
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

    AbstractValue argument(int index) {
        return index < arguments.size() ? arguments.get(index) : Chars.UNKNOWN;
    }

    AbstractValue last() {
        return argument(Math.max(0, arguments.size() - 1));
    }

    /** What an argument holds, if it is a cell; else the argument. */
    AbstractValue content(int index) {
        return site.heap.open(argument(index));
    }

    CollectionItems items(int index) {
        return CollectionCalls.itemsOf(argument(index), site.heap);
    }

    SymbolicString text(int index) {
        return evaluator.textOf(argument(index), site);
    }

    /** The text of a string or a builder, without calling anything. */
    SymbolicString plainText(int index) {
        List<SymbolicString> texts = new ArrayList<>();
        for (AbstractValue each : argument(index).alternatives()) {
            AbstractValue content = site.heap.open(each);
            if (content != AbstractValue.NULL) {
                texts.add(content instanceof Chars ? ((Chars) content).text : SymbolicString.UNKNOWN);
            }
        }
        return SymbolicString.anyOf(texts);
    }

    /** The last argument as text, where it may be a character or a number. */
    SymbolicString lastAsText() {
        Type[] types = Type.getArgumentTypes(target.desc);
        return types.length == 0 ? text(0) : evaluator.textOf(last(), types[types.length - 1], site);
    }

    /** Sets the content of the first argument, and returns that argument; a value that is no cell is replaced. */
    AbstractValue change(AbstractValue content) {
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

    private void skip(@Nullable InterpretedMethod method) {
        if (method != null) {
            evaluator.skipped.add(method);
        }
    }

    private AbstractValue runOnEach(List<AbstractValue> receivers) {
        AbstractValue result = Chars.UNKNOWN;
        AbstractHeap merged = null;
        for (AbstractValue receiver : receivers) {
            if (receiver == AbstractValue.NULL) {
                continue;
            }
            AbstractHeap heap = site.heap.inner();
            AbstractValue value = on(receiver, target, site.on(heap)).run();
            if (merged == null) {
                merged = heap;
                result = value;
            } else {
                merged.merge(heap);
                result = AbstractValue.either(result, value);
            }
        }
        if (merged != null) {
            merged.commit();
        }
        return result;
    }

    /** A method that an object has from a class that is not followed, such as an enum's name or a map's put. */
    private AbstractValue runInherited(Instance receiver) {
        if (target.name.equals("equals") && receiver.isSameAs(last()) != null) {
            return AbstractValue.of(receiver == last());
        }
        if (target.name.equals("<init>") && target.owner.equals("java/lang/Enum")) {
            receiver.base = new Named(text(1).toString(), argument(2));
            return Chars.UNKNOWN;
        }
        if (target.name.equals("<init>") && CollectionFactories.isCollection(target.owner)) {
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

    private AbstractValue runForeign() {
        MethodCall plain = asInJava();
        AbstractValue result = DescriptorCalls.apply(plain);
        if (result == null) {
            result = StringCalls.apply(plain);
        }
        if (result == null) {
            result = CollectionCalls.apply(plain);
        }
        return result == null ? evaluator.outside.take(plain) : result;
    }

    /** Kotlin and Scala mark the names of extension methods, and Scala calls them on an object that carries nothing. */
    private MethodCall asInJava() {
        if (!target.owner.startsWith("scala/") && !target.owner.startsWith("kotlin/")) {
            return this;
        }
        String name = target.name.replace("$extension", "").replace("$default", "");
        int skipped = target.owner.endsWith("$") && !(argument(0) instanceof CollectionItems) ? receivers() : 0;
        int opcode = skipped == 0 ? target.getOpcode() : Opcodes.INVOKESTATIC;
        MethodInsnNode plain = new MethodInsnNode(opcode, target.owner, name, target.desc);
        return new MethodCall(evaluator, plain, arguments.subList(skipped, arguments.size()), site);
    }

    private MethodCall on(AbstractValue receiver, MethodInsnNode method, InstructionSite where) {
        List<AbstractValue> changed = new ArrayList<>(arguments);
        changed.set(0, receiver);
        return new MethodCall(evaluator, method, changed, where);
    }
}

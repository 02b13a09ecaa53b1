package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Cell;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Instance;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Int;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** Reads and writes the fields of the classes that are followed. */
final class FieldAccess {
    private final CodeEvaluator evaluator;

    FieldAccess(CodeEvaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** @param holder ignored for a static field */
    AbstractValue read(FieldInsnNode access, AbstractValue holder, InstructionSite site) {
        Type type = Type.getType(access.desc);
        InterpretedClass declarer = evaluator.classes.declarerOfField(access.owner, access.name);
        FieldNode field = declarer == null ? null : declarer.field(access.name);
        if (declarer == null || field == null) {
            boolean isNamed = access.desc.equals("L" + access.owner + ";") || access.desc.endsWith("/ConfigOption;");
            if (access.owner.equals("scala/collection/immutable/Nil$")) {
                return CollectionItems.NONE;
            }
            return isNamed && access.getOpcode() == Opcodes.GETSTATIC
                    ? new Named(access.name, Chars.UNKNOWN)
                    : InstructionInterpreter.sized(readForeign(access, holder, site.heap), type);
        }
        if (access.getOpcode() == Opcodes.GETSTATIC) {
            return InstructionInterpreter.sized(readStatic(declarer, field, site.heap), type);
        }
        AbstractValue result = null;
        for (AbstractValue each : holder.alternatives()) {
            if (each != AbstractValue.NULL) {
                AbstractValue value =
                        each instanceof Instance ? site.heap.open(cellOf((Instance) each, field)) : Chars.UNKNOWN;
                result = result == null ? value : AbstractValue.either(result, value);
            }
        }
        return InstructionInterpreter.sized(result == null ? Chars.UNKNOWN : result, type);
    }

    void write(FieldInsnNode access, AbstractValue holder, AbstractValue value, InstructionSite site) {
        InterpretedClass declarer = evaluator.classes.declarerOfField(access.owner, access.name);
        FieldNode field = declarer == null ? null : declarer.field(access.name);
        if (declarer != null && field != null && access.getOpcode() == Opcodes.PUTSTATIC) {
            site.heap.write(staticCell(declarer, field), value);
        } else if (field != null && holder instanceof Instance) {
            site.heap.write(cellOf((Instance) holder, field), value);
        } else if (holder instanceof Cell && isBox(access)) {
            site.heap.write((Cell) holder, value);
        } else {
            evaluator.outside.release(holder, site);
            evaluator.outside.release(value, site);
        }
    }

    /** Lets code that is not followed set an object's fields, and returns what they held. */
    static List<AbstractValue> expose(Instance holder, AbstractHeap heap) {
        holder.hasEscaped = true;
        List<AbstractValue> contents = new ArrayList<>();
        for (Map.Entry<FieldNode, Cell> field : holder.fields.entrySet()) {
            AbstractValue content = heap.open(field.getValue());
            contents.addAll(content.alternatives());
            if (!isFinal(field.getKey())) {
                heap.write(field.getValue(), AbstractValue.either(content, AbstractValue.unknown(content.getSize())));
            }
        }
        return contents;
    }

    private AbstractValue readStatic(InterpretedClass declarer, FieldNode field, AbstractHeap heap) {
        if (field.value instanceof String) {
            return new Chars(
                    SymbolicString.of((String) field.value, SourceLocation.inSource(declarer.file.sourcePath(), 0)));
        }
        AbstractValue value = heap.open(staticCell(declarer, field));
        if (isFinal(field)) {
            return value == AbstractValue.NULL ? Chars.UNKNOWN : value;
        }
        // Any code can set it, so no branch is left out for its sake. An annotation asks a framework to set it.
        if (value == AbstractValue.NULL || value instanceof Int) {
            return Chars.UNKNOWN;
        }
        return field.visibleAnnotations == null ? value : AbstractValue.either(value, Chars.UNKNOWN);
    }

    private static Cell cellOf(Instance holder, FieldNode field) {
        boolean isReference = field.desc.length() > 1;
        AbstractValue initial = isReference ? AbstractValue.NULL : new Int(0);
        return cell(holder.fields, field, holder.hasEscaped ? Chars.UNKNOWN : initial);
    }

    private static AbstractValue readForeign(FieldInsnNode access, AbstractValue holder, AbstractHeap heap) {
        return holder instanceof Cell && isBox(access) ? heap.open(holder) : Chars.UNKNOWN;
    }

    /** Kotlin and Scala keep a variable that a lambda changes in an object of its own. */
    private static boolean isBox(FieldInsnNode access) {
        return access.owner.endsWith("ObjectRef");
    }

    private Cell staticCell(InterpretedClass declarer, FieldNode field) {
        evaluator.initialize(declarer);
        // Null is read as unknown, since the initialiser may not have been followed.
        return cell(declarer.statics, field, AbstractValue.NULL);
    }

    private static Cell cell(Map<FieldNode, Cell> cells, FieldNode field, AbstractValue initial) {
        Cell cell = cells.get(field);
        if (cell == null) {
            cell = new Cell("", initial);
            cells.put(field, cell);
        }
        return cell;
    }

    private static boolean isFinal(FieldNode field) {
        return (field.access & Opcodes.ACC_FINAL) != 0;
    }
}

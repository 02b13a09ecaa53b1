package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.text.FlowValue.Cell;
import io.github.flinkpackaging.bytecode.text.FlowValue.Chars;
import io.github.flinkpackaging.bytecode.text.FlowValue.Instance;
import io.github.flinkpackaging.bytecode.text.FlowValue.Int;
import io.github.flinkpackaging.bytecode.text.FlowValue.Named;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** Reads and writes the fields of the classes that are followed. */
final class Fields {
    private final Evaluator evaluator;

    Fields(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** @param holder ignored for a static field */
    FlowValue read(FieldInsnNode access, FlowValue holder, Site site) {
        Type type = Type.getType(access.desc);
        ClassCode declarer = evaluator.classes.declarerOfField(access.owner, access.name);
        FieldNode field = declarer == null ? null : declarer.field(access.name);
        if (declarer == null || field == null) {
            boolean isNamed = access.desc.equals("L" + access.owner + ";") || access.desc.endsWith("/ConfigOption;");
            if (access.owner.equals("scala/collection/immutable/Nil$")) {
                return Items.NONE;
            }
            return isNamed && access.getOpcode() == Opcodes.GETSTATIC
                    ? new Named(access.name, Chars.UNKNOWN)
                    : TextInterpreter.sized(readForeign(access, holder, site.heap), type);
        }
        if (access.getOpcode() == Opcodes.GETSTATIC) {
            return TextInterpreter.sized(readStatic(declarer, field, site.heap), type);
        }
        FlowValue result = null;
        for (FlowValue each : holder.alternatives()) {
            if (each != FlowValue.NULL) {
                FlowValue value =
                        each instanceof Instance ? site.heap.open(cellOf((Instance) each, field)) : Chars.UNKNOWN;
                result = result == null ? value : FlowValue.either(result, value);
            }
        }
        return TextInterpreter.sized(result == null ? Chars.UNKNOWN : result, type);
    }

    void write(FieldInsnNode access, FlowValue holder, FlowValue value, Site site) {
        ClassCode declarer = evaluator.classes.declarerOfField(access.owner, access.name);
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
    static List<FlowValue> expose(Instance holder, Heap heap) {
        holder.hasEscaped = true;
        List<FlowValue> contents = new ArrayList<>();
        for (Map.Entry<FieldNode, Cell> field : holder.fields.entrySet()) {
            FlowValue content = heap.open(field.getValue());
            contents.addAll(content.alternatives());
            if (!isFinal(field.getKey())) {
                heap.write(field.getValue(), FlowValue.either(content, FlowValue.unknown(content.getSize())));
            }
        }
        return contents;
    }

    private FlowValue readStatic(ClassCode declarer, FieldNode field, Heap heap) {
        if (field.value instanceof String) {
            return new Chars(Text.of((String) field.value, Place.inSource(declarer.file.sourcePath(), 0)));
        }
        FlowValue value = heap.open(staticCell(declarer, field));
        if (isFinal(field)) {
            return value == FlowValue.NULL ? Chars.UNKNOWN : value;
        }
        // Any code can set it, so no branch is left out for its sake. An annotation asks a framework to set it.
        if (value == FlowValue.NULL || value instanceof Int) {
            return Chars.UNKNOWN;
        }
        return field.visibleAnnotations == null ? value : FlowValue.either(value, Chars.UNKNOWN);
    }

    private static Cell cellOf(Instance holder, FieldNode field) {
        boolean isReference = field.desc.length() > 1;
        FlowValue initial = isReference ? FlowValue.NULL : new Int(0);
        return cell(holder.fields, field, holder.hasEscaped ? Chars.UNKNOWN : initial);
    }

    private static FlowValue readForeign(FieldInsnNode access, FlowValue holder, Heap heap) {
        return holder instanceof Cell && isBox(access) ? heap.open(holder) : Chars.UNKNOWN;
    }

    /** Kotlin and Scala keep a variable that a lambda changes in an object of its own. */
    private static boolean isBox(FieldInsnNode access) {
        return access.owner.endsWith("ObjectRef");
    }

    private Cell staticCell(ClassCode declarer, FieldNode field) {
        evaluator.initialise(declarer);
        // Null is read as unknown, since the initialiser may not have been followed.
        return cell(declarer.statics, field, FlowValue.NULL);
    }

    private static Cell cell(Map<FieldNode, Cell> cells, FieldNode field, FlowValue initial) {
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

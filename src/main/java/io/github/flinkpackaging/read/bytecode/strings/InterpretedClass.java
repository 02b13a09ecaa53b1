package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.Signature;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Cell;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A class that is followed, with its static fields. */
final class InterpretedClass {
    final ClassFile file;
    final Map<FieldNode, Cell> statics = new HashMap<>();
    boolean isInitialized;

    private final Map<Signature, InterpretedMethod> methods = new LinkedHashMap<>();
    private final Map<String, FieldNode> fields = new HashMap<>();

    InterpretedClass(ClassFile file, ClassNode tree) {
        this.file = file;
        for (MethodNode method : tree.methods) {
            methods.put(new Signature(method.name, method.desc), new InterpretedMethod(this, method));
        }
        for (FieldNode field : tree.fields) {
            fields.put(field.name, field);
        }
    }

    Collection<InterpretedMethod> methods() {
        return methods.values();
    }

    @Nullable
    InterpretedMethod method(Signature signature) {
        return methods.get(signature);
    }

    @Nullable
    FieldNode field(String name) {
        return fields.get(name);
    }

    /** Null where it has several. */
    @Nullable
    InterpretedMethod soleConstructor() {
        List<InterpretedMethod> constructors = new ArrayList<>();
        for (InterpretedMethod method : methods.values()) {
            if (method.isConstructor() && (method.node.access & Opcodes.ACC_SYNTHETIC) == 0) {
                constructors.add(method);
            }
        }
        return constructors.size() == 1 ? constructors.get(0) : null;
    }
}

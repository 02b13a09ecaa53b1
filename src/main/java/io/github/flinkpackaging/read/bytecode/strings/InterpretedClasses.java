package io.github.flinkpackaging.read.bytecode.strings;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** The classes whose code is followed, and which of their methods a call means. */
final class InterpretedClasses {
    /** The classes with code that could not be followed. */
    final SortedSet<String> damaged = new TreeSet<>();

    private final Function<String, @Nullable ClassFile> files;
    private final Collection<ClassFile> inUse;
    private final Map<String, InterpretedClass> decoded = new HashMap<>();
    private final Map<String, List<ClassFile>> hierarchies = new HashMap<>();
    private @Nullable Map<String, List<ClassFile>> subtypes;

    /** @param inUse the classes that an object of unknown origin may have */
    InterpretedClasses(Function<String, @Nullable ClassFile> files, Collection<ClassFile> inUse) {
        this.files = files;
        this.inUse = inUse;
    }

    @Nullable
    InterpretedClass named(String name) {
        List<ClassFile> hierarchy = hierarchy(name);
        return hierarchy.isEmpty() ? null : decode(hierarchy.get(0));
    }

    InterpretedClass decode(ClassFile file) {
        InterpretedClass code = decoded.get(file.name);
        if (code == null) {
            code = new InterpretedClass(file, tree(file));
            decoded.put(file.name, code);
        }
        return code;
    }

    @Nullable
    InterpretedClass declarerOfField(String owner, String name) {
        for (ClassFile file : hierarchy(owner)) {
            if (decode(file).field(name) != null) {
                return decode(file);
            }
        }
        return null;
    }

    /** The method with code that an object of exactly this class runs. */
    @Nullable
    InterpretedMethod method(String type, Signature signature) {
        for (ClassFile file : hierarchy(type)) {
            ClassMember member = file.member(signature);
            if (member != null && !member.isAbstract()) {
                InterpretedMethod method = decode(file).method(signature);
                return method != null && method.hasCode() ? method : null;
            }
        }
        return null;
    }

    /** The classes in use that are below a type and have a method of their own in place of the type's. */
    List<ClassFile> overriders(String type, Signature signature) {
        List<ClassFile> overriders = new ArrayList<>();
        for (ClassFile subtype : subtypes().getOrDefault(type, List.of())) {
            if (subtype.member(signature) != null) {
                overriders.add(subtype);
            }
        }
        return overriders;
    }

    /** The class and those of its supertypes that are followed: its superclasses, and then its interfaces. */
    List<ClassFile> hierarchy(String name) {
        List<ClassFile> hierarchy = hierarchies.get(name);
        if (hierarchy == null) {
            hierarchy = new ArrayList<>();
            Set<String> seen = new HashSet<>();
            Deque<String> pending = new ArrayDeque<>(List.of(name));
            while (!pending.isEmpty()) {
                String next = pending.pop();
                ClassFile file = seen.add(next) ? files.apply(next) : null;
                if (file != null && !file.supertypes.isEmpty()) {
                    hierarchy.add(file);
                    pending.push(file.supertypes.get(0));
                    pending.addAll(file.supertypes);
                }
            }
            hierarchies.put(name, hierarchy);
        }
        return hierarchy;
    }

    private Map<String, List<ClassFile>> subtypes() {
        if (subtypes == null) {
            subtypes = new HashMap<>();
            for (ClassFile file : inUse) {
                for (ClassFile supertype : hierarchy(file.name)) {
                    if (!supertype.name.equals(file.name)) {
                        subtypes.putIfAbsent(supertype.name, new ArrayList<>());
                        requireNonNull(subtypes.get(supertype.name)).add(file);
                    }
                }
            }
        }
        return subtypes;
    }

    private ClassNode tree(ClassFile file) {
        try {
            return file.tree();
        } catch (MalformedClassException malformed) {
            damaged.add(file.name);
            return new ClassNode();
        }
    }
}

package io.github.flinkpackaging.read.bytecode;

import io.github.flinkpackaging.model.Names;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** A class of the JDK that runs the check. It supplies what other classes inherit, and is never judged itself. */
public final class JdkClass extends ClassOutline {
    private final Class<?> type;

    private JdkClass(Class<?> type, String name, List<String> supertypes) {
        super(name, type.getModifiers(), supertypes);
        this.type = type;
    }

    public static @Nullable JdkClass find(String name) {
        try {
            Class<?> type = Class.forName(Names.dotted(name), false, ClassLoader.getPlatformClassLoader());
            List<String> supertypes = new ArrayList<>();
            if (type != Object.class) {
                supertypes.add(Names.internal((type.isInterface() ? Object.class : type.getSuperclass()).getName()));
            }
            for (Class<?> implemented : type.getInterfaces()) {
                supertypes.add(Names.internal(implemented.getName()));
            }
            return new JdkClass(type, name, supertypes);
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }

    @Override
    List<ClassMember> readMembers() {
        List<ClassMember> members = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            add(method, Type.getMethodDescriptor(method), members);
        }
        for (Field field : type.getDeclaredFields()) {
            add(field, Type.getDescriptor(field.getType()), members);
        }
        return members;
    }

    private static void add(Member member, String descriptor, List<ClassMember> members) {
        members.add(
                new ClassMember(new Signature(member.getName(), descriptor), member.getModifiers(), members.size()));
    }
}

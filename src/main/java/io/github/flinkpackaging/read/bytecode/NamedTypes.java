package io.github.flinkpackaging.read.bytecode;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Every type that a class file names, whether or not the code that names it can run. */
public final class NamedTypes extends Remapper {
    private final Set<String> names = new HashSet<>();

    private NamedTypes() {
        super(Opcodes.ASM9);
    }

    /** Gives internal names. */
    public static Set<String> in(byte[] classFile) {
        NamedTypes types = new NamedTypes();
        new ClassReader(classFile).accept(new ClassRemapper(new ClassWriter(0), types), ClassReader.SKIP_FRAMES);
        return types.names;
    }

    @Override
    public String map(String internalName) {
        names.add(internalName);
        return internalName;
    }
}

package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.goals.fix.pom.UneditableException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.ClassFolder;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ConstantPool;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.NamedTypes;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** The types, fields and methods that compiled classes name, whether or not the code that names them can run. */
final class UsedApi {
    private final Set<String> types = new HashSet<>();
    private final List<SymbolReference> members = new ArrayList<>();

    /** @param withJava whether classes that were written in Java count too */
    UsedApi(Path classesFolder, boolean withJava) throws IOException {
        for (Path file : ClassFolder.filesIn(classesFolder)) {
            if (file.toString().endsWith(".class")) {
                add(Files.readAllBytes(file), withJava);
            }
        }
    }

    /** Those of them that a class path has, as a reader would write them. */
    NavigableSet<String> suppliedBy(List<Path> classPath) throws IOException {
        NavigableSet<String> supplied = new TreeSet<>();
        List<ClassSource> sources = new ArrayList<>();
        try {
            for (Path file : types.isEmpty() ? List.<Path>of() : classPath) {
                String label = file.toString();
                sources.add(new ClassSource(
                        Files.isDirectory(file) ? new ClassFolder(file, label) : JarArchive.open(file, label), false));
            }
            ClassPath path = ClassPath.of(sources.toArray(new ClassSource[0]));
            types.stream().filter(path::isInJob).map(Names::dotted).forEach(supplied::add);
            for (SymbolReference member : members) {
                ResolvedClass owner = path.resolve(member.owner);
                ResolvedClass declarer = owner.declarerOf(member.signature);
                if (declarer != null && (declarer == owner || !member.name.equals("<init>"))) {
                    supplied.add(
                            Names.dotted(member.owner) + "." + Descriptors.readable(member.name, member.descriptor));
                }
            }
        } finally {
            sources.forEach(source -> source.archive.close());
        }
        return supplied;
    }

    private void add(byte[] bytes, boolean withJava) {
        try {
            if (withJava || !ClassFile.parse(bytes).sourcePath().endsWith(".java")) {
                types.addAll(NamedTypes.in(bytes));
                members.addAll(
                        ConstantPool.in(bytes).membersOf(owner -> !ClassPath.isJdk(owner) && !owner.startsWith("[")));
            }
        } catch (MalformedClassException malformed) {
            throw new UneditableException("one of the module's classes cannot be read: " + malformed.getMessage());
        }
    }
}

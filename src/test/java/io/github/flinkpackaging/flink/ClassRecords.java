package io.github.flinkpackaging.flink;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PROTECTED;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import io.github.flinkpackaging.model.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/** What each class declares in each release, written in the form that {@link StockClasses} reads. */
final class ClassRecords {
    private static final int LINKING_FLAGS =
            ACC_PUBLIC | ACC_PRIVATE | ACC_PROTECTED | ACC_STATIC | ACC_FINAL | ACC_INTERFACE | ACC_ABSTRACT | ACC_ENUM;
    private static final Pattern ANONYMOUS = Pattern.compile(".*\\$\\d+");

    private record History(ReleaseTable headers, ReleaseTable members, Set<String> everReachable) {}

    private final SortedMap<String, SortedMap<String, History>> packages = new TreeMap<>();

    void add(long release, String jar, ClassNode type) {
        History history = packages.computeIfAbsent(Names.packageOf(type.name), name -> new TreeMap<>())
                .computeIfAbsent(
                        type.name, name -> new History(new ReleaseTable(), new ReleaseTable(), new HashSet<>()));
        String supertypes = Stream.concat(Stream.of(type.superName), type.interfaces.stream())
                .collect(Collectors.joining(" "));
        history.headers.add(release, jar, flags(type.access), supertypes);
        if (!ANONYMOUS.matcher(type.name).matches()) {
            type.fields.forEach(field -> addMember(history, release, type, field.name, field.desc, field.access));
            type.methods.forEach(method -> addMember(history, release, type, method.name, method.desc, method.access));
        }
    }

    /** Jobs and connectors put classes into Flink's packages, so there package-private members count too. */
    private static void addMember(
            History history, long release, ClassNode type, String name, String descriptor, int access) {
        boolean inFlink = type.name.startsWith(FlinkModule.PACKAGE) && !StockDistribution.isShadedByFlink(type.name);
        boolean packagePrivate = (access & (ACC_PRIVATE | ACC_SYNTHETIC)) == 0 && !name.equals("<clinit>");
        if ((access & (ACC_PUBLIC | ACC_PROTECTED)) != 0 || (inFlink && packagePrivate)) {
            history.everReachable.add(name + "\t" + descriptor);
        }
        history.members.add(release, name, descriptor, flags(access));
    }

    private static String flags(int access) {
        return Integer.toHexString(access & LINKING_FLAGS);
    }

    /** The text of each package's file, by the package. */
    SortedMap<String, String> texts(List<String> releaseNames) {
        SortedMap<String, String> texts = new TreeMap<>();
        packages.forEach((packageName, classes) -> texts.put(
                packageName,
                classes.entrySet().stream()
                        .map(each -> block(each.getKey(), each.getValue(), releaseNames))
                        .collect(Collectors.joining())));
        return texts;
    }

    private static String block(String name, History history, List<String> releaseNames) {
        StringBuilder block = new StringBuilder(name + "\n" + history.headers.text(releaseNames));
        history.members.lines.forEach((line, releases) -> {
            if (history.everReachable.contains(line.substring(0, line.lastIndexOf('\t')))) {
                boolean always = releases == history.headers.releases();
                block.append("\t" + line + (always ? "" : "\t" + ReleaseTable.spans(releases, releaseNames)) + "\n");
            }
        });
        return block + "\n";
    }
}

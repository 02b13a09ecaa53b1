package io.github.flinkpackaging.goals.upgrade;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.linkage.BrokenLink;
import io.github.flinkpackaging.analysis.linkage.WholeClassCheck;
import io.github.flinkpackaging.flink.MovedClasses;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Links one artifact's classes against two Flinks, and keeps what fails only against the new one. */
final class MissingApiScan {
    /** By the name of what is lacked. */
    final SortedMap<String, MissingApi> missingApis = new TreeMap<>();

    /** Where the classes that it uses come from. */
    final Set<ClassSource> usedSources = new HashSet<>();

    private final @Nullable ClassSource source;
    private final ClassPath before;
    private final ClassPath after;
    private final MovedClasses movedClasses;

    /** The job on the old Flink and on the new. */
    static final class Flinks {
        private final ClassPath before;
        private final ClassPath after;
        private final MovedClasses moved;

        Flinks(ClassPath before, ClassPath after, MovedClasses moved) {
            this.before = before;
            this.after = after;
            this.moved = moved;
        }
    }

    MissingApiScan(@Nullable ClassSource source, List<String> classes, Flinks flinks) {
        this.source = source;
        this.before = flinks.before;
        this.after = flinks.after;
        this.movedClasses = flinks.moved;
        classes.forEach(this::scan);
    }

    /** A class that loses to another copy is left to that copy's artifact. */
    private void scan(String className) {
        ResolvedClass type = after.resolve(className);
        ResolvedClass old = before.resolve(className);
        if (type.source != source || type.file() == null || old.file() == null) {
            return;
        }
        try {
            WholeClassCheck links = new WholeClassCheck(type);
            String file = requireNonNull(type.file()).sourcePath();
            addNewBreaks(links, old, file);
            findIdleOverrides(type, old, file);
            links.used.forEach((used, lines) -> checkUse(used, lines, file));
        } catch (MalformedClassException malformed) {
            after.noteUnparsed(className, malformed);
        }
    }

    private void addNewBreaks(WholeClassCheck links, ResolvedClass old, String file) throws MalformedClassException {
        if (links.breaks.isEmpty()) {
            return;
        }
        Set<String> known = new WholeClassCheck(old)
                .breaks.keySet().stream().map(MissingApiScan::keyOf).collect(Collectors.toSet());
        links.breaks.forEach((link, lines) -> {
            if (!known.contains(keyOf(link))) {
                add(blamingDeclarer(link), null, file, lines);
            }
        });
    }

    /** The same for every place that needs the same thing, on either Flink. */
    private static String keyOf(BrokenLink link) {
        return link.target.name + " " + link.signature() + " " + link.kind;
    }

    /** Code names an inherited member by its own class, and the reader wants Flink's. */
    private BrokenLink blamingDeclarer(BrokenLink link) {
        ResolvedClass owner = before.resolve(link.target.name);
        ResolvedClass declarer = owner.onCluster ? null : owner.declarerOf(link.signature());
        return declarer == null
                ? link
                : new BrokenLink(link.kind, link.culprit, declarer, link.member, link.descriptor);
    }

    /** A method that overrode one of Flink's and no longer does still links, and is never called. */
    private void findIdleOverrides(ResolvedClass type, ResolvedClass old, String path) throws MalformedClassException {
        ClassFile file = requireNonNull(type.file());
        if (!type.isFullySeen()) {
            return;
        }
        Set<String> stillCalled = new HashSet<>();
        Map<ClassMember, ResolvedClass> idle = new LinkedHashMap<>();
        for (ClassMember method : file.members()) {
            ResolvedClass was = overriddenOnCluster(old, method);
            if (overriddenOnCluster(type, method) != null) {
                stillCalled.add(method.name);
            } else if (was != null) {
                idle.put(method, was);
            }
        }
        // A class that serves both Flinks overrides the old form and the new.
        idle.keySet().removeIf(method -> stillCalled.contains(method.name));
        for (Map.Entry<ClassMember, ResolvedClass> override : idle.entrySet()) {
            ClassMember method = override.getKey();
            BrokenLink neverCalled =
                    new BrokenLink(BreakKind.NEVER_CALLED, type, override.getValue(), method.name, method.descriptor);
            add(neverCalled, null, path, Set.of(file.linesOf(method).first));
        }
    }

    /** The farthest of Flink's supertypes that declares a method, which is the one that introduced it. */
    private static @Nullable ResolvedClass overriddenOnCluster(ResolvedClass type, ClassMember method) {
        ResolvedClass farthest = null;
        for (ResolvedClass supertype : type.hierarchy()) {
            ClassMember inherited = supertype.onCluster ? supertype.member(method.signature) : null;
            if (inherited != null && inherited.isMethod() && inherited.isOverridable()) {
                farthest = supertype;
            }
        }
        return farthest;
    }

    /** Notes another artifact's class that is built on what the new Flink lacks, since its new build may drop it. */
    private void checkUse(ResolvedClass used, Set<Integer> lines, String file) {
        if (used.source == null || used.source == source || used.onCluster) {
            return;
        }
        usedSources.add(used.source);
        ResolvedClass missing = used.missingType();
        if (missing != null && !before.resolve(missing.name).isMissing()) {
            add(new BrokenLink(BreakKind.MISSING_CLASS, used, missing), used.name, file, lines);
        }
    }

    private void add(BrokenLink link, @Nullable String through, String file, Set<Integer> lines) {
        MissingApi missing = missingApis.computeIfAbsent(
                through == null ? keyOf(link) : through,
                key -> new MissingApi(link, through, moved(link), alternatives(link)));
        lines.forEach(line -> missing.add(SourceLocation.inSource(file, line)));
    }

    private Map<String, String> moved(BrokenLink link) {
        Map<String, String> moved = new LinkedHashMap<>();
        for (String name : link.member.isEmpty() ? List.of(link.target.name) : Descriptors.classesIn(link.descriptor)) {
            String newName = after.resolve(name).isMissing() ? movedClasses.newNameOf(name) : null;
            if (newName != null) {
                moved.put(name, newName);
            }
        }
        return moved;
    }

    private List<String> alternatives(BrokenLink link) {
        ResolvedClass owner = after.resolve(link.target.name);
        List<ResolvedClass> declarers = link.member.equals("<init>") ? List.of(owner) : owner.hierarchy();
        List<ClassMember> namesakes = declarers.stream()
                .filter(type -> type.outline != null)
                .flatMap(type -> requireNonNull(type.outline).members().stream())
                .filter(member -> member.name.equals(link.member) && member.isVisibleToSubclasses())
                .collect(Collectors.toList());
        if (namesakes.stream().anyMatch(ClassMember::isPublic)) {
            namesakes.removeIf(member -> !member.isPublic());
        }
        return namesakes.stream().map(member -> member.descriptor).distinct().collect(Collectors.toList());
    }
}

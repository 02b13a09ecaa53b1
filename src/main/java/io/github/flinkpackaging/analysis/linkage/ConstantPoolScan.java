package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.classpath.ResolvedMember;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.ConstantPool;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Looks through the constant pools of one library for a reference that fails because it did not get what it asked for. */
final class ConstantPoolScan {
    private final OpenedArtifact library;
    private final JobArchives job;
    private final ClassPath path;
    private final ExpectedDependencies expected;
    private final ClassDefinitionChecks definitions = new ClassDefinitionChecks();

    /** The artifacts that are not as the library knows them. */
    private final List<ClassSource> changed = new ArrayList<>();

    /** The same, for single classes of artifacts that are otherwise as it knows them. */
    private final Set<String> altered = new HashSet<>();

    private final Map<String, Boolean> isChanged = new HashMap<>();
    private final Map<String, List<String>> subtypes = new HashMap<>();
    private boolean broken;

    ConstantPoolScan(
            OpenedArtifact library,
            List<RequestedVersion> unmet,
            List<OpenedArtifact> absent,
            JobArchives job,
            ClassPath path,
            ResolvedDependencies resolved,
            ExpectedDependencies expected) {
        this.library = library;
        this.job = job;
        this.path = path;
        this.expected = expected;
        for (RequestedVersion requested : unmet) {
            OpenedArtifact got = resolved.dependency(requested.wanted);
            if (got == null || got.source == null) {
                continue;
            }
            if (!requested.gotOtherVersion() && resolved.isLoadedFromJar(got)) {
                altered.addAll(resolved.alteredClassesOf(got));
            } else {
                changed.add(got.source);
            }
        }
        absent.forEach(artifact -> changed.add(requireNonNull(artifact.source)));
        altered.addAll(resolved.alteredClassesOf(library));
    }

    boolean findsBreak() {
        List<String> classes = new ArrayList<>();
        for (String name : JobArchives.classesOf(requireNonNull(library.source).archive, entry -> true)) {
            String located = job.locate(name);
            if (located != null && !altered.contains(name)) {
                classes.add(located);
            }
        }
        scan(classes, this::isChanged);
        Set<String> heirs = heirs();
        for (String heir : heirs) {
            broken = broken || isUnfit(path.resolve(heir));
        }
        if (!heirs.isEmpty()) {
            // What a class inherits is used under that class's name.
            scan(classes, heirs::contains);
        }
        return broken;
    }

    private void scan(List<String> classes, Predicate<String> watched) {
        for (int i = 0; i < classes.size() && !broken; i++) {
            try {
                scan(classes.get(i), watched);
            } catch (IOException | MalformedClassException reportedIfReached) {
                broken = true;
            }
        }
    }

    private void scan(String name, Predicate<String> watched) throws IOException, MalformedClassException {
        ConstantPool mentions = ConstantPool.in(bytesOf(name));
        boolean usesWatched = false;
        for (String mentioned : mentions.classes()) {
            usesWatched |= watched.test(mentioned);
        }
        for (String supertype : mentions.supertypes()) {
            subtypes.computeIfAbsent(supertype, key -> new ArrayList<>()).add(name);
        }
        if (usesWatched) {
            for (SymbolReference used : mentions.membersOf(watched)) {
                broken |= fails(name, used);
            }
            broken = broken || (mentions.hasMethodReferenceTo(watched) && hasUnfitReceiver(path.resolve(name)));
        }
    }

    private static boolean hasUnfitReceiver(ResolvedClass caller) throws MalformedClassException {
        ClassFile file = caller.file();
        for (ClassMember method : file == null ? List.<ClassMember>of() : file.members()) {
            for (SymbolReference used : requireNonNull(file).references(method)) {
                if (used.kind == SymbolReference.Kind.RECEIVER && LinkChecker.checkReceiver(caller, used) != null) {
                    return true;
                }
            }
        }
        return false;
    }

    private byte[] bytesOf(String name) throws IOException {
        for (ClassSource source : job.sources) {
            Optional<byte[]> bytes = source.archive.read(name + ".class", SizeLimit.CLASS);
            if (bytes.isPresent()) {
                return bytes.get();
            }
        }
        throw new IOException(name + " is gone");
    }

    /** Whether a class comes from a changed artifact. One that should, and does not load, is a break. */
    private boolean isChanged(String name) {
        Boolean known = isChanged.get(name);
        if (known == null) {
            known = !ClassPath.isJdk(name) && belongsToChanged(name);
            isChanged.put(name, known);
            if (known) {
                ResolvedClass type = path.resolve(name);
                broken |= type.isMissing() || definitions.defectOf(type) != null || !mayUse(type);
            }
        }
        return known;
    }

    private boolean belongsToChanged(String name) {
        String original = job.originalName(name);
        if (altered.contains(original)) {
            return true;
        }
        for (ClassSource source : changed) {
            if (source.has(original)) {
                return true;
            }
        }
        return !job.has(name)
                && !name.startsWith(FlinkModule.PACKAGE)
                && expected.forMissingClass(library.component, original) != null;
    }

    private boolean mayUse(ResolvedClass type) {
        return type.outline == null
                || type.outline.isPublic()
                || requireNonNull(library.source)
                        .archive
                        .index()
                        .packages()
                        .contains(Names.packageOf(job.originalName(type.name)));
    }

    /** The caller is read only where it matters who calls: for a member that is not public, and for an abstract class. */
    private boolean fails(String caller, SymbolReference used) {
        ResolvedClass owner = path.resolve(used.owner);
        ResolvedMember target = owner.resolve(used.signature);
        boolean isPublic = target != null && target.member.isPublic();
        boolean mayCreateAbstract = used.name.equals("<init>") && owner.outline != null && owner.outline.isAbstract();
        ResolvedClass from = isPublic && !mayCreateAbstract ? owner : path.resolve(caller);
        return LinkChecker.check(from, used, owner, target) != null
                || (target != null && target.declarer.onCluster && passesJobsCopy(used));
    }

    /** A member in lib/ that links still fails where its descriptor names a class that the job loads for itself. */
    private boolean passesJobsCopy(SymbolReference used) {
        for (String name : Descriptors.classesIn(used.descriptor)) {
            if (path.isInJob(name) && !path.resolve(name).onCluster) {
                return true;
            }
        }
        return false;
    }

    /** The library's own classes that extend a changed one. */
    private Set<String> heirs() {
        Set<String> heirs = new LinkedHashSet<>();
        Deque<String> pending = new ArrayDeque<>(subtypes.keySet());
        pending.removeIf(name -> !isChanged.getOrDefault(name, false));
        while (!pending.isEmpty()) {
            for (String heir : subtypes.getOrDefault(pending.pop(), List.of())) {
                if (heirs.add(heir)) {
                    pending.push(heir);
                }
            }
        }
        return heirs;
    }

    private boolean isUnfit(ResolvedClass heir) {
        BrokenLink defect = definitions.defectOf(heir);
        if (defect != null) {
            return isChanged(defect.target.name);
        }
        if (heir.outline == null || heir.outline.isAbstract()) {
            return false;
        }
        for (ResolvedClass supertype : heir.hierarchy()) {
            if (supertype.source != null
                    && !LinkChecker.unimplemented(heir, supertype).isEmpty()) {
                return true;
            }
        }
        return false;
    }
}

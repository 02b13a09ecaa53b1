package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.archive.DamageLog;
import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.Descriptors;
import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.Minors;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.inventory.Tier;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.LinkFault;
import io.github.flinkpackaging.snapshot.LinkFault.End;
import io.github.flinkpackaging.snapshot.LinkFault.Evidence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the breaks that matter and finds their causes. Libraries are full of references that never run, so a break
 * off the job's sure path needs evidence: that the class is Flink's, a connector's essential client, or in the pom.
 */
final class FaultScan {
    private static final Pattern RELOCATION = Pattern.compile("org/apache/flink/(?:\\w+/)+shaded/");

    final List<LinkFault> faults = new ArrayList<>();

    private final Inventory inventory;
    private final Origins origins;
    private final Cluster cluster;
    private final boolean hasPom;
    private final Set<String> seen = new HashSet<>();
    private final Map<Component, Boolean> builtForCluster = new HashMap<>();

    FaultScan(Inventory inventory, Origins origins, Cluster cluster, boolean hasPom) {
        this.inventory = inventory;
        this.origins = origins;
        this.cluster = cluster;
        this.hasPom = hasPom;
    }

    void add(List<Break> breaks) {
        List<Break> surestFirst = new ArrayList<>(breaks);
        surestFirst.sort(Comparator.comparing(Break::certainty).reversed());
        for (Break found : surestFirst) {
            Component caller = requireNonNull(origins.of(found.culprit));
            String key = found.kind + " " + caller + " " + found.target.name + "." + found.member + found.descriptor;
            if (!seen.contains(key)) {
                LinkFault fault = judge(found, caller);
                if (fault != null) {
                    seen.add(key);
                    faults.add(fault);
                }
            }
        }
    }

    private @Nullable LinkFault judge(Break found, Component caller) {
        if (found.kind == BreakKind.TOO_NEW) {
            return fault(found, found.certainty(), caller, caller, Evidence.of(null, false));
        }
        String target = found.target.name;
        if (Distribution.isFlinks(target)
                && (found.target.source == null || found.target.source.isDistribution)
                && !isOutsideLib(found.target)) {
            // A connector's makers have run it on the Flink that they built it for; what is left serves other versions.
            boolean trusted = found.certainty() != Certainty.SURE
                    && !Distribution.isShadedByFlink(target)
                    && isBuiltForCluster(caller);
            return trusted
                    ? null
                    : fault(found, found.certainty(), caller, origins.of(found.target), Evidence.of(null, false));
        }
        return found.kind == BreakKind.MISSING_CLASS ? judgeMissingClass(found, caller) : judgeMember(found, caller);
    }

    /** Whether this Flink does have a missing class, in a module that lib/ lacks or, for the planner, hides. */
    private boolean isOutsideLib(Resolved target) {
        Component holder =
                target.isMissing() && !Distribution.isShadedByFlink(target.name) ? origins.holder(target.name) : null;
        FlinkVersion version = holder == null ? null : FlinkModule.versionOf(holder.coordinates);
        return (holder != null && (version == null || cluster.flink == null || version.sameMinor(cluster.flink)))
                || Distribution.isPlanners(target.name);
    }

    private boolean isBuiltForCluster(Component caller) {
        return builtForCluster.computeIfAbsent(caller, connector -> {
            Minors minors = connector.isConnector ? Connectors.builtFor(connector.coordinates) : null;
            FlinkVersion own = FlinkModule.versionOf(connector.coordinates);
            return cluster.flink != null
                    && ((minors != null && minors.contains(cluster.flink))
                            || (own != null && own.sameMinor(cluster.flink)));
        });
    }

    private @Nullable LinkFault judgeMissingClass(Break found, Component caller) {
        String target = found.target.name;
        Client client = Client.needed(found.referrer.name, target);
        Component holder = origins.holder(target);
        if (holder == null && !cluster.unseenProvides.isEmpty()) {
            return null;
        }
        boolean hadoop = Client.isHadoop(target);
        Component neighbour = Tier.isRelocated(target) ? null : origins.ofPackage(target, found.culprit.onCluster);
        neighbour = neighbour == caller && hasPom ? null : neighbour;
        String exclusion = holder == null || holder.hasScope(Scope.TEST) ? exclusionOf(target, caller) : null;
        Certainty certainty = found.certainty();
        if (certainty != Certainty.SURE && found.referrerTier != Tier.MODULE && client == null) {
            boolean meantToBeThere = (holder != null && holder != caller && !holder.hasScope(Scope.TEST))
                    || (neighbour != null && neighbour != caller && !hadoop)
                    || exclusion != null;
            if (!meantToBeThere) {
                return null;
            }
            certainty = Certainty.OPTIONAL;
        }
        boolean provided = holder != null && holder.hasScope(Scope.PROVIDED);
        // What a library was compiled against and Maven did not bring along was provided or optional there.
        boolean providedElsewhere = !target.startsWith(FlinkModule.PACKAGE)
                && holder == null
                && client == null
                && neighbour == null
                && exclusion == null;
        boolean imageOnly = inventory.job == null;
        boolean mayHave = (hadoop && neighbour == null)
                ? !cluster.isKnown || imageOnly
                : !cluster.isKnown && (imageOnly || providedElsewhere || provided);
        boolean mismatch = client != null && isRelocatedIn(found.culprit, target);
        return fault(
                found,
                certainty,
                caller,
                neighbour,
                new Evidence(
                        holder,
                        client == null ? null : client.artifact,
                        client == null ? null : client.sqlArtifact,
                        exclusion,
                        mismatch,
                        mayHave));
    }

    private @Nullable LinkFault judgeMember(Break found, Component caller) {
        Component answering = origins.of(found.target);
        boolean mismatch = hasRelocatedTwin(found);
        Component holder = copyWith(found, answering);
        Client client = Client.needed(found.referrer.name, found.target.name);
        Certainty certainty = found.certainty();
        if (certainty != Certainty.SURE && !found.referrerTier.isOwn() && !mismatch && holder == null) {
            if (Client.isHadoop(found.target.name) || (answering == caller && client == null)) {
                return null;
            }
            certainty = client != null || (answering != null && answering.isConnector) ? certainty : Certainty.OPTIONAL;
        }
        return fault(
                found,
                certainty,
                caller,
                answering,
                new Evidence(holder, client == null ? null : client.artifact, null, null, mismatch, false));
    }

    /** Another artifact's copy of the class, which has the member as the caller needs it. */
    private @Nullable Component copyWith(Break found, @Nullable Component winner) {
        String signature = found.member + found.descriptor;
        Member loaded = found.target.member(signature);
        for (Part part : origins.holders(found.target.name)) {
            if (part.component != winner && part.source != null && found.kind != BreakKind.UNIMPLEMENTED) {
                Member member = new ClassPath(List.of(part.source), List.of(), name -> true, 0, new DamageLog())
                        .resolve(found.target.name)
                        .member(signature);
                if (member != null && (loaded == null || loaded.access != member.access)) {
                    return part.component;
                }
            }
        }
        return null;
    }

    /** Whether the member exists with the same types but for the relocation that a SQL jar gives its client. */
    private static boolean hasRelocatedTwin(Break found) {
        String wanted = RELOCATION.matcher(found.descriptor).replaceAll("");
        for (Resolved type : (found.kind == BreakKind.UNIMPLEMENTED ? found.culprit : found.target).hierarchy()) {
            for (Member member : type.outline == null ? List.<Member>of() : type.outline.members()) {
                if (member.name.equals(found.member)
                        && !member.descriptor.equals(found.descriptor)
                        && RELOCATION.matcher(member.descriptor).replaceAll("").equals(wanted)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isRelocatedIn(Resolved caller, String className) {
        String suffix = "/shaded/" + Names.packageOf(className);
        return caller.source != null
                && caller.source.archive.listing().packages().stream().anyMatch(name -> name.endsWith(suffix));
    }

    /** The exclusion, on the way to the caller, whose name matches the missing class's package. */
    private static @Nullable String exclusionOf(String className, Component caller) {
        String packages = "." + Names.dotted(Names.packageOf(className)) + ".";
        for (String exclusion :
                caller.dependency == null ? List.<String>of() : caller.dependency.declaration.exclusions) {
            String group = exclusion.substring(0, exclusion.indexOf(':'));
            String artifact = exclusion.substring(group.length() + 1);
            if (artifact.equals("*")
                    ? group.equals("*") || packages.startsWith("." + group + ".")
                    : packages.contains("." + artifact.split("[-_]", -1)[0] + ".")) {
                return exclusion;
            }
        }
        return null;
    }

    private static LinkFault fault(
            Break found, Certainty certainty, Component caller, @Nullable Component answering, Evidence evidence) {
        ClassFile file = found.target.file();
        String member = found.member.isEmpty() ? "" : Descriptors.readable(found.member, found.descriptor);
        return new LinkFault(
                found.kind,
                certainty,
                found.chain(),
                new End(found.culprit.name, caller, 0),
                new End(found.target.name, answering, file == null ? 0 : file.javaRelease),
                member,
                evidence);
    }
}

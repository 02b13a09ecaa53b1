package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.model.Versions;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.Lambda;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import java.util.List;

/** Finds the lambdas that a job creates, and that a TaskManager cannot deserialize. */
final class LambdaChecks {
    private static final String SCALA_DESERIALIZER = "scala/runtime/LambdaDeserialize";

    /** Before this release, Scala passes the JDK more arguments than it takes from Java 17 on. */
    private static final String FIRST_GOOD_SCALA = "2.12.15";

    private static final int FIRST_STRICT_JAVA = 17;

    private final Inventory inventory;
    private final ReachabilityAnalysis reachability;
    private final RelocationLookup relocations;

    LambdaChecks(Inventory inventory, ReachabilityAnalysis reachability) {
        this.inventory = inventory;
        this.reachability = reachability;
        this.relocations = new RelocationLookup(inventory);
    }

    /** Only code that is written for Flink gives it lambdas to keep. */
    void report() {
        for (ResolvedClass type : reachability.walkedClasses()) {
            ClassFile file = requireNonNull(type.file());
            if (!type.onCluster && Lambda.anySerializableIn(file) && isWrittenForFlink(type)) {
                try {
                    check(type, file);
                } catch (MalformedClassException malformed) {
                    inventory.classPath.noteUnparsed(type.name, malformed);
                }
            }
        }
    }

    private boolean isWrittenForFlink(ResolvedClass type) {
        return reachability.codeOwners.of(type).isWrittenForFlink()
                || relocations.unrelocated(type.name).contains("/flink/");
    }

    private void check(ResolvedClass type, ClassFile file) throws MalformedClassException {
        boolean hasOldScala =
                reachability.codeOwners.of(type).isOwn() && file.mentions(SCALA_DESERIALIZER) && isScalaTooOld();
        if (!hasOldScala && !relocations.mayBeAny()) {
            return;
        }
        for (Lambda lambda : Lambda.serializableIn(file)) {
            CallSite call = reachability.siteOf(type, lambda.creator);
            if (call == null) {
                continue;
            }
            CallSite site = call.at(type, lambda.creator, lambda.line).then(PathProbability.USUAL);
            if (hasOldScala && lambda.goesToFlink) {
                reachability.checks.report(
                        new BrokenLink(BreakKind.SCALA_LAMBDA, type, type.sees(SCALA_DESERIALIZER)), site);
            }
            for (String name : lambda.unrecognizedClasses) {
                if (!relocations.unrelocated(name).equals(name)) {
                    reachability.checks.report(new BrokenLink(BreakKind.STALE_LAMBDA, type, type.sees(name)), site);
                }
            }
        }
    }

    private boolean isScalaTooOld() {
        ResolvedClass deserializer = inventory.classPath.resolve(SCALA_DESERIALIZER);
        boolean isFlinks = deserializer.onCluster
                && !deserializer.isMissing()
                && (deserializer.source == null || deserializer.source.isDistribution);
        Coordinates scala = inventory.cluster.stock.libraryOf(SCALA_DESERIALIZER);
        return isFlinks
                && scala != null
                && Versions.compare(scala.version, FIRST_GOOD_SCALA) < 0
                && clusterJava() >= FIRST_STRICT_JAVA;
    }

    /** Where nothing states it, it is at least what the job's own classes need. */
    private int clusterJava() {
        List<VersionSource<Integer>> stated = inventory.cluster.javaVersions;
        return !stated.isEmpty()
                ? stated.get(0).version
                : reachability.walkedClasses().stream()
                        .filter(type -> reachability.codeOwners.of(type).isOwn())
                        .mapToInt(type -> requireNonNull(type.file()).javaRelease)
                        .max()
                        .orElse(0);
    }
}

package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageContext;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.LibraryCall;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.ArrayList;
import java.util.List;

/** Checks what Flink itself needs of its libraries, where a jar in lib/, or on YARN the job's, comes first with another copy. */
final class FlinkLibraryCalls {
    private static final String CLIENT = "org/apache/flink/client/cli/";

    /** What runs whenever a job is submitted or a process of the cluster starts. */
    private static final List<String> STARTING = List.of(
            CLIENT,
            "org/apache/flink/configuration/",
            "org/apache/flink/runtime/entrypoint/",
            "org/apache/flink/runtime/taskexecutor/",
            "org/apache/flink/runtime/util/");

    private final Inventory inventory;
    private final StockDistribution stock;

    FlinkLibraryCalls(Inventory inventory, StockDistribution stock) {
        this.inventory = inventory;
        this.stock = stock;
    }

    List<LinkageProblem> breaks() {
        List<ClassSource> added = new ArrayList<>();
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.component.kind == Component.Kind.LIB_JAR
                    && artifact.source != null
                    && !artifact.isDistribution()) {
                added.add(artifact.source);
            }
        }
        if (inventory.job != null && inventory.classPath.loading.jobPrecedesDist()) {
            added.addAll(inventory.job.sources);
        }
        List<LinkageProblem> breaks = new ArrayList<>();
        if (added.isEmpty()) {
            return breaks;
        }
        for (LibraryCall call : stock.libraryCalls()) {
            if (added.stream().noneMatch(source -> source.has(call.owner))) {
                continue;
            }
            ResolvedClass owner = inventory.classPath.resolveOnCluster(call.owner);
            // The client does not have the job's jar on its class path.
            boolean isAffected = owner.onCluster || !call.caller.startsWith(CLIENT);
            if (isAffected
                    && added.contains(owner.source)
                    && owner.isFullySeen()
                    && owner.declarerOf(new Signature(call.name, call.descriptor)) == null) {
                breaks.add(breakOf(call, owner));
            }
        }
        return breaks;
    }

    private LinkageProblem breakOf(LibraryCall call, ResolvedClass owner) {
        LinkageContext.Builder context = new LinkageContext.Builder();
        context.codeOwner = CodeOwner.PLATFORM;
        return new LinkageProblem(
                call.descriptor.startsWith("(") ? BreakKind.MISSING_METHOD : BreakKind.MISSING_FIELD,
                Names.startsWithAny(call.caller, STARTING) ? PathProbability.USUAL : PathProbability.OPTIONAL,
                List.of(),
                new LinkageProblem.End(
                        call.caller, inventory.origins.of(inventory.classPath.resolveOnCluster(call.caller)), 0, true),
                new LinkageProblem.End(owner.name, inventory.origins.of(owner), 0, owner.onCluster),
                Descriptors.readable(call.name, call.descriptor),
                context.build());
    }
}

package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.bytecode.Descriptors;
import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.flink.LibraryCall;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Cost;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Tier;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Evidence;
import io.github.flinkpackaging.snapshot.LinkBreak;
import java.util.ArrayList;
import java.util.List;

/** Checks what Flink itself needs of its libraries, where a jar that was added to lib/ comes first with another copy. */
final class FlinksOwnCalls {
    /** What runs whenever a job is submitted or a process of the cluster starts. */
    private static final List<String> STARTING = List.of(
            "org/apache/flink/client/cli/",
            "org/apache/flink/configuration/",
            "org/apache/flink/runtime/entrypoint/",
            "org/apache/flink/runtime/taskexecutor/",
            "org/apache/flink/runtime/util/");

    private final Inventory inventory;
    private final Origins origins;
    private final Distribution stock;

    FlinksOwnCalls(Inventory inventory, Origins origins, Distribution stock) {
        this.inventory = inventory;
        this.origins = origins;
        this.stock = stock;
    }

    List<LinkBreak> breaks() {
        List<ClassSource> added = new ArrayList<>();
        for (Part part : inventory.parts) {
            if (part.component.kind == Component.Kind.LIB_JAR && part.source != null && !part.isDistribution()) {
                added.add(part.source);
            }
        }
        List<LinkBreak> breaks = new ArrayList<>();
        if (added.isEmpty()) {
            return breaks;
        }
        for (LibraryCall call : stock.libraryCalls()) {
            if (added.stream().noneMatch(source -> source.has(call.owner))) {
                continue;
            }
            Resolved owner = inventory.classPath.resolveOnCluster(call.owner);
            if (added.contains(owner.source)
                    && owner.isFullySeen()
                    && owner.declarerOf(call.name + call.descriptor) == null) {
                breaks.add(breakOf(call, owner));
            }
        }
        return breaks;
    }

    private LinkBreak breakOf(LibraryCall call, Resolved owner) {
        Evidence.Builder evidence = new Evidence.Builder();
        evidence.tier = Tier.PLATFORM;
        return new LinkBreak(
                call.descriptor.startsWith("(") ? BreakKind.MISSING_METHOD : BreakKind.MISSING_FIELD,
                Names.startsWithAny(call.caller, STARTING) ? Cost.USUAL : Cost.OPTIONAL,
                List.of(),
                new LinkBreak.End(call.caller, origins.of(inventory.classPath.resolveOnCluster(call.caller)), 0, true),
                new LinkBreak.End(owner.name, origins.of(owner), 0, true),
                Descriptors.readable(call.name, call.descriptor),
                evidence.build());
    }
}

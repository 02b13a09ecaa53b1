package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.inventory.ShadowScan;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Demands;
import io.github.flinkpackaging.snapshot.LinkFacts;
import io.github.flinkpackaging.snapshot.LinkFault;
import io.github.flinkpackaging.snapshot.Note;
import io.github.flinkpackaging.snapshot.TableFacts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Sums up a finished walk: what breaks, and what could not be checked. */
public final class LinkScan {
    private final Inventory inventory;
    private final Origins origins;
    private final Cluster cluster;
    private final Demands demands;
    private final Workspace workspace;

    public LinkScan(Inventory inventory, Origins origins, Cluster cluster, Demands demands, Workspace workspace) {
        this.inventory = inventory;
        this.origins = origins;
        this.cluster = cluster;
        this.demands = demands;
        this.workspace = workspace;
    }

    public LinkFacts facts(Walk walk, TableFacts tables, boolean hasPom) {
        FaultScan breaks = new FaultScan(inventory, origins, cluster, hasPom);
        breaks.add(walk.breaks());
        NamedClassScan named = new NamedClassScan(inventory, origins, cluster);
        named.addSkipped(tables, walk);
        if (tables.unserved().stream()
                .noneMatch(use -> use.role == FactoryRole.DIALECT || use.identifier.equals(TableOptions.JDBC))) {
            named.addDrivers(demands.drivers);
        }
        named.addOptions(demands.namedClasses, walk);
        List<LinkFault> faults = new ArrayList<>(breaks.faults);
        faults.addAll(named.faults);
        Set<Component> reached = new HashSet<>();
        for (Part part : inventory.parts) {
            if (part.component.isConnector && walk.walkedClasses().stream().anyMatch(type -> part.has(type.name))) {
                reached.add(part.component);
            }
        }
        noteGaps(walk);
        boolean sawFlink = true;
        for (String unseen : walk.unseenClasses()) {
            sawFlink &= cluster.stock.knowsClasses()
                    || !Distribution.isFlinks(unseen)
                    || Distribution.isShadedByFlink(unseen);
        }
        return new LinkFacts(
                faults, reached, ShadowScan.of(inventory), walk.walkedClasses().size(), sawFlink);
    }

    private void noteGaps(Walk walk) {
        for (Map.Entry<String, String> unparsed : inventory.classPath.unparsed().entrySet()) {
            workspace.note(
                    Note.Topic.LINKAGE,
                    Names.dotted(unparsed.getKey()),
                    "Not checked: the class cannot be parsed, because " + unparsed.getValue() + ".",
                    null);
        }
        for (Resolved type : walk.walkedClasses()) {
            int release = requireNonNull(type.file()).javaRelease;
            if (release > ClassFile.NEWEST_KNOWN_JAVA) {
                workspace.note(
                        Note.Topic.LINKAGE,
                        Names.dotted(type.name),
                        "It is compiled for Java " + release
                                + ", which is newer than this plugin knows; such classes are read as Java "
                                + ClassFile.NEWEST_KNOWN_JAVA + "'s.",
                        null);
                break;
            }
        }
        if (!cluster.unseenProvides.isEmpty()) {
            String patterns = String.join(", ", cluster.unseenProvides);
            workspace.notes.add(new Note(
                    Note.Topic.LINKAGE,
                    patterns,
                    "Not checked: the classes of what clusterProvides names, since no dependency holds them. Declare it in provided scope, or set clusterLib.",
                    null,
                    true));
        }
        if (!cluster.isKnown && !walk.unseenClasses().isEmpty()) {
            SortedSet<String> libraries = new TreeSet<>();
            for (String name : walk.unseenClasses()) {
                libraries.add(Names.dotted(
                        Names.firstSegments(Names.packageOf(name), name.startsWith(FlinkModule.PACKAGE) ? 5 : 3)));
            }
            List<String> shown = new ArrayList<>(libraries).subList(0, Math.min(libraries.size(), 8));
            String message = "Not checked: references to "
                    + walk.unseenClasses().size() + " classes that a stock lib/ is assumed to hold, in "
                    + String.join(", ", shown) + (shown.size() < libraries.size() ? " and others" : "")
                    + ". Set clusterLib to check them.";
            workspace.notes.add(new Note(Note.Topic.LINKAGE, "clusterLib", message, null, inventory.seesFlink()));
        }
    }
}

package io.github.flinkpackaging.diagnosis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.Versions;
import io.github.flinkpackaging.snapshot.Ask;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.LinkFault;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A library got another version of an artifact than it asks for. The modules of one family are one cause. */
public final class WrongVersion extends BrokenLinks {
    public final Ask ask;
    public final Component got;

    /** The ways to bring the versions together, the smallest first. */
    public final List<Move> moves = new ArrayList<>();

    /** The versions of the family's modules, where those have drifted apart. */
    public final List<Component> drifted = new ArrayList<>();

    WrongVersion(List<LinkFault> faults, Snapshot snapshot) {
        super(faults, requireNonNull(faults.get(0).evidence.ask).got);
        this.ask = requireNonNull(first.evidence.ask);
        this.got = requireNonNull(ask.got);
        List<Ask> asks = snapshot.links.asks;
        Family family = new Family(got, asks);
        if (family.members.stream().anyMatch(member -> !member.coordinates.version.equals(got.coordinates.version))) {
            drifted.addAll(family.members);
        }
        String newest = got.coordinates.version;
        String older = null;
        for (LinkFault fault : faults) {
            Ask each = requireNonNull(fault.evidence.ask);
            String wanted = each.wanted.version;
            if (Versions.compare(wanted, requireNonNull(each.got).coordinates.version) < 0) {
                older = older == null || Versions.compare(wanted, older) > 0 ? wanted : older;
            }
        }
        for (Ask each : asks) {
            if (family.members.contains(each.got)
                    && Versions.compare(each.wanted.version, newest) > 0
                    && each.isRequired) {
                newest = each.wanted.version;
            }
        }
        if (Versions.compare(ask.wanted.version, newest) >= 0) {
            newest = ask.wanted.version;
        }
        // Raising the family cannot help a library outside it that needs an older version.
        if (older == null
                || family.members.contains(ask.asker)
                || Versions.compare(ask.wanted.version, got.coordinates.version) > 0) {
            addMove(family, newest);
        }
        if (older != null) {
            addMove(family, older);
        }
        moves.sort(Comparator.comparing(move -> move.artifacts.size()));
    }

    @Override
    public String kind() {
        return "version";
    }

    static @Nullable String keyOf(LinkFault fault, Snapshot snapshot) {
        Ask ask = fault.evidence.ask;
        if (ask == null || ask.got == null || !ask.gotOtherVersion() || !ask.got.inJar) {
            return null;
        }
        return new Family(ask.got, snapshot.links.asks).key();
    }

    public boolean isNewerThanAsked() {
        return Versions.compare(got.coordinates.version, ask.wanted.version) > 0;
    }

    public boolean isPinned() {
        return Family.isPinned(got);
    }

    private void addMove(Family family, String version) {
        List<Component> moving = new ArrayList<>(family.members);
        moving.removeIf(member -> member.coordinates.version.equals(version));
        if (!moving.isEmpty()) {
            moves.add(new Move(Family.leadersOf(moving), version));
        }
    }

    /** Setting some artifacts to one version. */
    public static final class Move {
        public final List<Component> artifacts;
        public final String version;

        Move(List<Component> artifacts, String version) {
            this.artifacts = List.copyOf(artifacts);
            this.version = version;
        }
    }
}

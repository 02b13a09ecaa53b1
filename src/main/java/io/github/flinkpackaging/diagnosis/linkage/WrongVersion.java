package io.github.flinkpackaging.diagnosis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Versions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A library got another version of an artifact than it asks for. The modules of one family are one cause. */
public final class WrongVersion extends BrokenLinks {
    public final RequestedVersion ask;
    public final Component got;

    /** The ways to bring the versions together, the smallest first. */
    public final List<Move> moves = new ArrayList<>();

    /** The pins of the build's own poms without which the libraries get what they ask for. Empty where that is not so. */
    public final List<Component> needlessPins = new ArrayList<>();

    /** The versions of the family's modules, where those have drifted apart. */
    public final List<Component> drifted = new ArrayList<>();

    WrongVersion(List<LinkFault> faults, Snapshot snapshot) {
        super(faults, requireNonNull(faults.get(0).evidence.ask).got);
        this.ask = requireNonNull(first.evidence.ask);
        this.got = requireNonNull(ask.got);
        List<RequestedVersion> asks = snapshot.links.asks;
        Family family = new Family(got, asks);
        if (family.members.stream().anyMatch(member -> !member.coordinates.version.equals(got.coordinates.version))) {
            drifted.addAll(family.members);
        }
        String older = olderThatIsWanted(faults);
        // Raising the family cannot help a library outside it that needs an older version.
        if (older == null || family.members.contains(ask.asker) || !isNewerThanAsked()) {
            addMove(family, newestThatIsWanted(family, asks), asks);
        }
        if (older != null) {
            addMove(family, older, asks);
        }
        moves.sort(Comparator.comparing(move -> move.versions.size()));
        findNeedlessPins(family, asks);
    }

    @Override
    public String kind() {
        return "version";
    }

    static @Nullable String keyOf(LinkFault fault, Snapshot snapshot) {
        RequestedVersion ask = fault.evidence.ask;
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

    /** The newest version that a library broke for want of, having got a still newer one. */
    private static @Nullable String olderThatIsWanted(List<LinkFault> faults) {
        return faults.stream()
                .map(fault -> requireNonNull(fault.evidence.ask))
                .filter(each -> Versions.compare(each.wanted.version, requireNonNull(each.got).coordinates.version) < 0)
                .map(each -> each.wanted.version)
                .max(Versions::compare)
                .orElse(null);
    }

    private String newestThatIsWanted(Family family, List<RequestedVersion> asks) {
        String newest = isNewerThanAsked() ? got.coordinates.version : ask.wanted.version;
        for (RequestedVersion each : asks) {
            if (each.isRequired
                    && family.members.contains(each.got)
                    && Versions.compare(each.wanted.version, newest) > 0) {
                newest = each.wanted.version;
            }
        }
        return newest;
    }

    private void findNeedlessPins(Family family, List<RequestedVersion> asks) {
        String unpinned = Family.versionWithoutPin(got, asks);
        if (unpinned == null
                || (isNewerThanAsked()
                        ? !unpinned.equals(ask.wanted.version)
                        : Versions.compare(unpinned, ask.wanted.version) < 0)) {
            return;
        }
        List<Component> stale = new ArrayList<>(family.members);
        stale.removeIf(
                member -> !Family.isPinned(member) || !member.coordinates.version.equals(got.coordinates.version));
        if (stale.stream()
                .allMatch(member -> Family.hasOwnPin(member) && Family.versionWithoutPin(member, asks) != null)) {
            needlessPins.addAll(stale);
        }
    }

    private void addMove(Family family, String version, List<RequestedVersion> asks) {
        Map<Component, String> moving = new LinkedHashMap<>();
        for (Component member : family.members) {
            String own = family.versionOf(member, version, asks);
            if (!member.coordinates.version.equals(own)) {
                moving.put(member, own);
            }
        }
        moving.keySet().retainAll(Family.leadersOf(moving.keySet()));
        if (!moving.isEmpty()) {
            moves.add(new Move(moving, version));
        }
    }

    /** Setting some artifacts to one release. */
    public static final class Move {
        public final Map<Component, String> versions;
        public final String release;

        Move(Map<Component, String> versions, String release) {
            this.versions = Collections.unmodifiableMap(versions);
            this.release = release;
        }
    }
}

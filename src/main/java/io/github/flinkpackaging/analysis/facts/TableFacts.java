package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The factories that are offered, and the identifiers that are used. */
public final class TableFacts {
    public static final TableFacts NONE = new TableFacts(false, List.of(), SqlRequirements.NONE, List.of(), false);

    /** Whether the job can use the Table API, and so reads Flink's factory files. */
    public final boolean usesTableApi;

    /** In every state; those that are not discovered are looked for only where they explain something. */
    public final List<FactoryClass> factories;

    public final List<FactoryUse> uses;

    /** Files that mention an unregistered factory in a way that does not register it. */
    public final List<StrayRegistration> strayRegistrations;

    public final SqlRequirements requirements;

    /** Whether the job has a catalog that makes its tables' connectors itself, without discovery. */
    public final boolean catalogHasOwnFactory;

    private final Map<String, List<FactoryUse>> usesByIdentifier = new HashMap<>();

    public TableFacts(
            boolean usesTableApi,
            List<FactoryClass> factories,
            SqlRequirements requirements,
            List<StrayRegistration> strayRegistrations,
            boolean catalogHasOwnFactory) {
        this.usesTableApi = usesTableApi;
        this.factories = List.copyOf(factories);
        this.uses = requirements.uses;
        this.strayRegistrations = List.copyOf(strayRegistrations);
        this.requirements = requirements;
        this.catalogHasOwnFactory = catalogHasOwnFactory;
        for (FactoryUse use : uses) {
            String key = use.role == FactoryRole.DIALECT ? "" : use.identifier;
            usesByIdentifier.putIfAbsent(key, new ArrayList<>());
            usesByIdentifier.get(key).add(use);
        }
    }

    public List<FactoryClass> in(FactoryClass.State state) {
        List<FactoryClass> found = new ArrayList<>();
        for (FactoryClass factory : factories) {
            if (factory.state == state) {
                found.add(factory);
            }
        }
        return found;
    }

    /** The uses that the job may make and that a factory serves, or would serve if it were discovered. */
    public List<FactoryUse> usesOf(FactoryClass factory) {
        List<FactoryUse> served = servedBy(factory);
        served.removeIf(use -> use.necessity == Necessity.UNUSED);
        return served;
    }

    /** With those of the tables that nothing uses. */
    public List<FactoryUse> servedBy(FactoryClass factory) {
        List<FactoryUse> served = new ArrayList<>();
        for (FactoryUse use : usesByIdentifier.getOrDefault(factory.isDialect() ? "" : factory.identifier, List.of())) {
            if (factory.serves(use)) {
                served.add(use);
            }
        }
        return served;
    }

    /** The groups of discovered factories that share an identifier and a kind. */
    public Collection<List<FactoryClass>> collisions() {
        List<FactoryClass> discovered = in(FactoryClass.State.DISCOVERED);
        Map<String, List<FactoryClass>> byIdentifier = new TreeMap<>();
        for (FactoryClass factory : discovered) {
            for (FactoryClass other : discovered) {
                if (other != factory && factory.collidesWith(other)) {
                    byIdentifier
                            .computeIfAbsent(factory.identifier + " " + factory.service, key -> new ArrayList<>())
                            .add(factory);
                    break;
                }
            }
        }
        return byIdentifier.values();
    }

    /** The other identifiers that could stand in the place of a use. */
    public SortedSet<String> alternativesTo(FactoryUse use) {
        Set<FactoryKind> kinds = use.role == FactoryRole.CONNECTOR ? use.role.kinds() : use.kinds;
        SortedSet<String> identifiers = new TreeSet<>();
        for (FactoryClass factory : in(FactoryClass.State.DISCOVERED)) {
            if (factory.identifier != null && factory.mayBeOneOf(kinds)) {
                identifiers.add(factory.identifier);
            }
        }
        identifiers.remove(use.identifier);
        return identifiers;
    }

    /** The uses that no discovered factory serves, the surest first. */
    public List<FactoryUse> unserved() {
        Set<FactoryUse> unserved = new LinkedHashSet<>(uses);
        for (FactoryClass factory : in(FactoryClass.State.DISCOVERED)) {
            for (FactoryUse use : servedBy(factory)) {
                unserved.remove(use);
            }
        }
        List<FactoryUse> surestFirst = new ArrayList<>(unserved);
        if (surestFirst.size() > 1) {
            surestFirst.sort(
                    Comparator.comparing((FactoryUse use) -> use.necessity).reversed());
        }
        return surestFirst;
    }

    /** A file that was meant to register a factory. */
    public static final class StrayRegistration {
        public enum Mistake {
            MISNAMED,
            COMMENTED_OUT,
            EMPTY
        }

        public final String className;
        public final String entry;
        public final Mistake mistake;

        public StrayRegistration(String className, String entry, Mistake mistake) {
            this.className = className;
            this.entry = entry;
            this.mistake = mistake;
        }
    }

    /** Whether the job uses a factory that it gets from a jar. */
    public boolean usesFactoryOf(Component jar) {
        return in(FactoryClass.State.DISCOVERED).stream()
                .anyMatch(factory -> factory.origin == jar && !usesOf(factory).isEmpty());
    }
}

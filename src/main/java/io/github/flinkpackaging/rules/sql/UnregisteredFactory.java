package io.github.flinkpackaging.rules.sql;

import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A factory that the job uses, whose class is in the jar and in no service file that Flink reads. */
public final class UnregisteredFactory extends Cause {
    private final FactoryClass factory;
    /** The file that was meant to register it. */
    private final TableFacts.@Nullable StrayRegistration stray;

    private UnregisteredFactory(FactoryUse use, FactoryClass factory, TableFacts tables) {
        super(use.identifier);
        this.factory = factory;
        this.stray = tables.strayRegistrations.stream()
                .filter(each -> each.className.equals(factory.className))
                .findFirst()
                .orElse(null);
    }

    public static List<Cause> among(Collection<FactoryUse> uses, Snapshot snapshot) {
        Map<String, Cause> byIdentifier = new LinkedHashMap<>();
        for (FactoryUse use : uses) {
            for (FactoryClass factory : snapshot.tables.in(FactoryClass.State.UNREGISTERED)) {
                // A catalog may hold an unregistered factory on purpose.
                if (factory.serves(use)
                        && !snapshot.tables.catalogHasOwnFactory
                        && !MissingFactory.isServedByCatalog(use, snapshot.tables)) {
                    byIdentifier.putIfAbsent(use.identifier, new UnregisteredFactory(use, factory, snapshot.tables));
                }
            }
        }
        return new ArrayList<>(byIdentifier.values());
    }

    @Override
    protected boolean explains(FactoryClass other) {
        return other == factory;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        String entry = ArchiveIndex.SERVICES + factory.service;
        Finding.Builder finding = finding(RuleId.FACTORY_UNREGISTERED, Severity.errorIf(!uses().isEmpty()))
                .line(factory.className + " is in " + snapshot.subject + " and has this identifier, but " + entry
                        + " does not list it.");
        if (stray != null && stray.mistake == TableFacts.StrayRegistration.Mistake.MISNAMED) {
            finding.line("It is listed in " + stray.entry + ", which Flink does not read.")
                    .byHand("rename that file to " + entry);
        } else {
            if (stray != null) {
                finding.line(
                        stray.mistake == TableFacts.StrayRegistration.Mistake.EMPTY
                                ? "That file is empty."
                                : "Its line there is commented out.");
            }
            finding.byHand("add the line " + factory.className + " to " + entry + " in the module's resources");
        }
        return withEvidence(finding).line(SqlWording.available(allUses().get(0), snapshot));
    }
}

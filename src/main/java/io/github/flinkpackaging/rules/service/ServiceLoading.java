package io.github.flinkpackaging.rules.service;

import io.github.flinkpackaging.analysis.facts.ServiceUse;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.model.FittedOdds;
import org.jspecify.annotations.Nullable;

/** Whether a service file is read for this job, which is what makes a fault in it matter. */
public final class ServiceLoading {
    /** What reached code does with it; null for Flink's own files, and where nothing loads it. */
    public final @Nullable ServiceUse use;

    private final String service;
    private final FlinkService.Reader reader;
    private final Snapshot snapshot;

    ServiceLoading(String service, Snapshot snapshot) {
        this.service = service;
        this.snapshot = snapshot;
        this.reader = FlinkService.readerOf(service, snapshot.cluster.flink);
        this.use = snapshot.services.uses.get(service);
    }

    /** Whether it is one of Flink's files, and the job is of the kind that Flink reads it for. */
    public boolean isByFlink() {
        boolean isForTables = reader == FlinkService.Reader.TABLES || reader == FlinkService.Reader.LEGACY;
        return reader == FlinkService.Reader.SUBMISSION || (isForTables && snapshot.tables.usesTableApi);
    }

    boolean isByNobody() {
        return use == null && !FlinkService.isFlinks(service);
    }

    /** Whether one line that ServiceLoader rejects stops the job. */
    boolean failsOnABadLine() {
        if (use != null) {
            return use.load.probability.isProbable() && !use.service.skipsBadLines;
        }
        return isByFlink()
                && (reader != FlinkService.Reader.LEGACY || snapshot.tables.requirements.asksLegacyFactories);
    }

    /** Why the job will fail without a library's provider; null where it may well not. */
    public @Nullable ProviderNeed needOf(String provider) {
        if (use == null) {
            return null;
        }
        ProviderNeed need = ProviderNeed.of(provider, use);
        boolean isAskedByUrl = need == ProviderNeed.ASKED_FOR && use.service.isKnown();
        boolean getsThere = isAskedByUrl
                ? use.load.probability.chance() >= FittedOdds.FATAL_FOR_A_PROVIDER_BY_URL
                : use.load.probability.isProbable();
        return getsThere ? need : null;
    }
}

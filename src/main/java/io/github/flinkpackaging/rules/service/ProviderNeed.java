package io.github.flinkpackaging.rules.service;

import io.github.flinkpackaging.analysis.facts.ServiceUse;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why a job cannot do without a provider of a library's service. */
public enum ProviderNeed {
    /** Its code has the provider's key or scheme. */
    ASKED_FOR,
    /** The library falls back on it. */
    DEFAULT,
    /** One provider is needed, and none is left. */
    LAST;

    /** Null where the job may well do without it. */
    static @Nullable ProviderNeed of(String name, ServiceUse use) {
        ServiceUse.Provider provider = use.providers.get(name);
        if (provider == null || provider.isNamedDirectly) {
            return null;
        }
        List<ServiceUse.Provider> others = new ArrayList<>(use.providers.values());
        others.removeIf(other -> !other.isAvailable);
        if (provider.askedForAs != null
                && others.stream().allMatch(other -> other.hasKey && !provider.askedForAs.equals(other.askedForAs))) {
            return ASKED_FOR;
        }
        if (provider.isDefault && others.stream().allMatch(other -> other.askedForAs == null)) {
            return DEFAULT;
        }
        return others.isEmpty() && (use.isLoadedByJob || use.service.needsAnyProvider()) ? LAST : null;
    }
}

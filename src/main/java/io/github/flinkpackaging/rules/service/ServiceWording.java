package io.github.flinkpackaging.rules.service;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.ServiceUse;
import io.github.flinkpackaging.rules.finding.Finding;
import org.jspecify.annotations.Nullable;

/** What becomes of a job that lacks a provider of a library's service. */
final class ServiceWording {
    private ServiceWording() {}

    static Finding.Builder consequence(
            Finding.Builder finding, String provider, ServiceUse use, @Nullable ProviderNeed need) {
        if (need == null) {
            return finding.line("That code will not find " + provider + ", and fails if it needs it.");
        }
        finding.line(reason(need, provider, requireNonNull(use.providers.get(provider))));
        return use.service.error == null ? finding : finding.flinkFails(use.service.error);
    }

    private static String reason(ProviderNeed need, String name, ServiceUse.Provider provider) {
        switch (need) {
            case ASKED_FOR:
                return "The job asks for '" + provider.askedForAs + "', which only " + name + " serves.";
            case DEFAULT:
                return name + " is the library's default, and the job asks for no other.";
            case LAST:
                return "That code needs a provider, and none is left.";
        }
        throw new AssertionError(need);
    }
}

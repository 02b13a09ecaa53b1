package io.github.flinkpackaging.read.services;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The providers that one service file should list: those it has, in their order, and then those it lost. */
public final class ServiceMerge {
    private final List<String> original;
    private final Set<String> providers;

    public ServiceMerge(ServiceFile file) {
        original = file.providers;
        providers = new LinkedHashSet<>(original);
    }

    public void add(String provider) {
        providers.add(provider);
    }

    public void rename(String provider, String newName) {
        providers.remove(provider);
        providers.add(newName);
    }

    public boolean changesTheFile() {
        return !new ArrayList<>(providers).equals(original);
    }

    public List<String> providers() {
        return List.copyOf(providers);
    }
}

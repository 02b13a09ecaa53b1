package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An init container that copies jars into lib/ when a pod starts. */
public final class LateJars extends Cause {
    public final Place place;

    private LateJars(Stated<String> initContainer) {
        super(initContainer.value);
        this.place = initContainer.place;
    }

    static List<Cause> in(Snapshot snapshot) {
        Map<String, Cause> byName = new LinkedHashMap<>();
        for (Stated<String> initContainer : snapshot.cluster.deployed.deployment.initContainers) {
            byName.putIfAbsent(initContainer.value, new LateJars(initContainer));
        }
        return new ArrayList<>(byName.values());
    }
}

package io.github.flinkpackaging.analysis.discovery;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.Defect;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.InvalidProvider;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.services.ServiceMerge;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds each line of a service file against the class that it names. */
final class ProviderScan {
    final List<InvalidProvider> invalid = new ArrayList<>();

    private final Inventory inventory;
    private final FactoryList factories;
    private final ClassPath path;
    private final FactoryReader reader;
    private final @Nullable JobArchives job;

    ProviderScan(Inventory inventory, FactoryList factories) {
        this.inventory = inventory;
        this.factories = factories;
        this.path = inventory.classPath;
        this.reader = new FactoryReader(path);
        this.job = inventory.job;
    }

    /** @param registered the providers that are accounted for; the one that a wrong line means is added */
    void check(String service, String provider, Component registrar, Set<String> registered, ServiceMerge merge) {
        ResolvedClass type = path.resolve(Names.internal(provider));
        Defect defect = ProviderRequirements.defectOf(type, service);
        if (defect == null) {
            Component holder = registrar.onCluster ? registrar : inventory.origins.of(type);
            FactoryClass.State state =
                    type.missingType() == null ? FactoryClass.State.DISCOVERED : FactoryClass.State.SKIPPED;
            factories.add(reader, service, provider, holder == null ? registrar : holder, state);
            return;
        }
        String meant = null;
        Component origin = registrar;
        FactoryReader intended = reader;
        if (defect == Defect.ABSENT && job != null) {
            String relocated = job.locate(type.name);
            List<OpenedArtifact> holders = relocated == null ? inventory.origins.holders(type.name) : List.of();
            if (relocated != null) {
                defect = Defect.RELOCATED;
                meant = Names.dotted(relocated);
                merge.rename(provider, meant);
            } else if (!holders.isEmpty() && wasToBeBundled(holders.get(0).component, registrar)) {
                defect = Defect.DROPPED;
                origin = holders.get(0).component;
                intended = new FactoryReader(path.with(List.of(requireNonNull(holders.get(0).source))));
            } else if (registrar == inventory.module.component || FlinkService.isFlinks(service)) {
                meant = ProviderRequirements.meantBy(provider, job);
            }
        }
        invalid.add(new InvalidProvider(service, provider, defect, origin, meant));
        if (meant == null ? defect != Defect.ABSENT : registered.add(meant)) {
            factories.add(intended, service, meant == null ? provider : meant, origin, FactoryClass.State.INVALID);
        } else if (meant == null) {
            ConnectorCatalog.Entry known = ConnectorCatalog.entryOf(provider);
            if (known != null) {
                factories.all.add(new FactoryClass(
                        known.identifier,
                        provider,
                        known.role.kinds(),
                        true,
                        false,
                        service,
                        registrar,
                        FactoryClass.State.INVALID));
            }
        }
    }

    /** A dependency of which the packager left nothing but its service file does not show as the line's registrar. */
    private boolean wasToBeBundled(Component holder, Component registrar) {
        return holder == registrar
                || (registrar == inventory.module.component && holder.isPackaged() && !holder.isConnector);
    }
}

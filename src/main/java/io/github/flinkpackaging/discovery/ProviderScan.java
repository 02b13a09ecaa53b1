package io.github.flinkpackaging.discovery;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.Catalogue;
import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.services.ServiceMerge;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.ServiceFacts.Defect;
import io.github.flinkpackaging.snapshot.ServiceFacts.InvalidProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds each line of a service file against the class that it names. */
final class ProviderScan {
    final List<InvalidProvider> invalid = new ArrayList<>();

    private final Inventory inventory;
    private final Origins origins;
    private final FactoryList factories;
    private final ClassPath path;
    private final FactoryReader reader;
    private final @Nullable JobArchives job;

    ProviderScan(Inventory inventory, Origins origins, FactoryList factories) {
        this.inventory = inventory;
        this.origins = origins;
        this.factories = factories;
        this.path = inventory.classPath;
        this.reader = new FactoryReader(path);
        this.job = inventory.job;
    }

    /** @param registered the providers that are accounted for; the one that a wrong line means is added */
    void check(String service, String provider, Component registrar, Set<String> registered, ServiceMerge merge) {
        Resolved type = path.resolve(Names.internal(provider));
        Defect defect = Providers.defectOf(type, service);
        if (defect == null) {
            Component holder = registrar.onCluster ? registrar : origins.of(type);
            Factory.State state = type.missingType() == null ? Factory.State.DISCOVERED : Factory.State.SKIPPED;
            factories.add(reader, service, provider, holder == null ? registrar : holder, state);
            return;
        }
        String meant = null;
        Component origin = registrar;
        FactoryReader intended = reader;
        if (defect == Defect.ABSENT && job != null) {
            String relocated = job.locate(type.name);
            List<Part> holders = relocated == null ? origins.holders(type.name) : List.of();
            if (relocated != null) {
                defect = Defect.RELOCATED;
                meant = Names.dotted(relocated);
                merge.rename(provider, meant);
            } else if (!holders.isEmpty() && wasToBeBundled(holders.get(0).component, registrar)) {
                defect = Defect.DROPPED;
                origin = holders.get(0).component;
                intended = new FactoryReader(path.with(List.of(requireNonNull(holders.get(0).source))));
            } else if (registrar == inventory.module.component || Service.isFlinks(service)) {
                meant = Providers.meantBy(provider, job);
            }
        }
        invalid.add(new InvalidProvider(service, provider, defect, origin, meant));
        if (meant == null ? defect != Defect.ABSENT : registered.add(meant)) {
            factories.add(intended, service, meant == null ? provider : meant, origin, Factory.State.INVALID);
        } else if (meant == null) {
            Catalogue.Entry known = Catalogue.entryOf(provider);
            if (known != null) {
                factories.all.add(new Factory(
                        known.identifier,
                        provider,
                        known.role.kinds(),
                        true,
                        false,
                        service,
                        registrar,
                        Factory.State.INVALID));
            }
        }
    }

    /** A dependency of which the packager left nothing but its service file does not show as the line's registrar. */
    private boolean wasToBeBundled(Component holder, Component registrar) {
        return holder == registrar
                || (registrar == inventory.module.component && holder.isPackaged() && !holder.isConnector);
    }
}

package io.github.flinkpackaging.analysis.discovery;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.Defect;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ServiceLoader's demands on a provider's class. */
final class ProviderRequirements {
    private ProviderRequirements() {}

    /** Why ServiceLoader rejects a provider. A class or supertype that could not be looked at is not held against it. */
    static @Nullable Defect defectOf(ResolvedClass provider, String service) {
        if (provider.isMissing()) {
            return Defect.ABSENT;
        }
        if (provider.outline == null || provider.missingType() != null) {
            return null;
        }
        if (provider.isFullySeen() && !provider.isSubtypeOf(Names.internal(service))) {
            return Defect.WRONG_TYPE;
        }
        if (provider.outline.isAbstract()) {
            return Defect.ABSTRACT;
        }
        if (!provider.outline.isPublic()) {
            return Defect.NOT_PUBLIC;
        }
        ClassMember constructor = provider.member(Signature.PLAIN_CONSTRUCTOR);
        return constructor == null || !constructor.isPublic() ? Defect.NO_CONSTRUCTOR : null;
    }

    /** The class in the jar that an absent provider's name seems to mean: nested, in another package, or misspelt. */
    static @Nullable String meantBy(String provider, JobArchives job) {
        String simple = Names.simple(provider);
        List<String> similar = new ArrayList<>();
        String home = Names.firstSegments(Names.internal(provider), 2);
        for (String name : job.classes(entry -> entry.startsWith(home) || entry.endsWith(simple + ".class"))) {
            similar.add(Names.dotted(name));
        }
        String near = Names.nearest(provider, similar);
        if (near != null) {
            return near;
        }
        return similar.stream()
                .filter(name -> Names.simple(name).equals(simple))
                .findFirst()
                .orElse(null);
    }
}

package io.github.flinkpackaging.analysis.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.CallPath;
import io.github.flinkpackaging.analysis.facts.ServiceUse;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.LibraryUse;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.analysis.inventory.ReachedCode;
import io.github.flinkpackaging.flink.LibraryService;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.NormalizedClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds what reached code does with a library's service. The first question walks every library, which takes seconds. */
final class ServiceUseScan {
    private static final Pattern SETTINGS_FILE =
            Pattern.compile(".*(?<!-default)\\.(xml|properties|conf|ya?ml|json|sql)");

    /** A larger file is data. */
    private static final int MAX_SETTINGS = 1 << 20;

    private final Inventory inventory;
    private final JobArchives job;
    private final LibraryUse use;
    private final ReachedCode reached;
    private final List<ClassFile> ownClasses = new ArrayList<>();
    private final List<String> settings = new ArrayList<>();

    ServiceUseScan(Inventory inventory, LibraryUse use, ReachedCode reached, Set<String> own) {
        this.inventory = inventory;
        this.job = requireNonNull(inventory.job);
        this.use = use;
        this.reached = reached;
        for (ResolvedClass type : reached.classes) {
            ClassFile file = type.file();
            if (file != null && own.contains(type.name)) {
                ownClasses.add(file);
            }
        }
        job.root.forEachName(this::addIfSettings);
    }

    /** Takes, by service, the providers that the loader will not find and all that are known. */
    Map<String, ServiceUse> of(Map<String, Set<String>> unavailable, Map<String, Set<String>> all) {
        Map<String, ServiceUse> uses = new HashMap<>();
        unavailable.forEach((service, missing) -> {
            ServiceUse found = of(service, missing, all.getOrDefault(service, Set.of()));
            if (found != null) {
                uses.put(service, found);
            }
        });
        return uses;
    }

    /** Null where no reached code loads the service. */
    private @Nullable ServiceUse of(String service, Set<String> unavailable, Set<String> all) {
        LibraryService known = LibraryService.named(job.packaging.originalName(service));
        String type = Names.internal(service);
        CallPath load = known.jdkLoader == null ? use.loadOf(type) : use.reachOf(Names.internal(known.jdkLoader));
        if (load == null) {
            return null;
        }
        // A URL is as often meant for Flink or a connector, so it counts only in a job that calls the library itself.
        boolean mayAsk = !known.isKnown() || ownCodeMentions(Names.packageOf(type) + "/");
        Map<String, ServiceUse.Provider> providers = new HashMap<>();
        for (String name : all) {
            String original = job.packaging.originalName(name);
            List<String> requests = known.requestsFor(original, constantsOf(name));
            providers.put(
                    name,
                    new ServiceUse.Provider(
                            !unavailable.contains(name),
                            known.isDefault(original),
                            !requests.isEmpty(),
                            mayAsk ? madeByTheJob(requests) : null,
                            isNamedDirectly(name)));
        }
        boolean byJob =
                ownClasses.stream().anyMatch(file -> file.mentions("java/util/ServiceLoader") && file.mentions(type));
        return new ServiceUse(known, load, byJob, providers);
    }

    /** What a provider's getters return, such as its scheme. One that is not in the jar is read from its artifact. */
    private Set<String> constantsOf(String provider) {
        String name = Objects.requireNonNullElse(job.locate(Names.internal(provider)), Names.internal(provider));
        List<ClassSource> holders = new ArrayList<>();
        for (OpenedArtifact holder : inventory.origins.holders(name)) {
            if (holder.source != null) {
                holders.add(holder.source);
            }
        }
        ClassPath path = job.has(name) ? inventory.classPath : inventory.classPath.with(holders);
        Set<String> constants = new LinkedHashSet<>();
        Set<String> overridden = new HashSet<>();
        for (ResolvedClass type : path.resolve(name).hierarchy()) {
            ClassFile file = type.file();
            if (file != null) {
                NormalizedClass.constantGetters(file).forEach((getter, constant) -> {
                    if (overridden.add(getter) && !constant.isEmpty() && !constant.contains("*")) {
                        constants.add(constant);
                    }
                });
            }
        }
        return constants;
    }

    /** Gives the request and not the job's string, since the rest of a URL may hold a password. */
    private @Nullable String madeByTheJob(List<String> requests) {
        for (String request : requests) {
            if (reached.ownStrings.stream().anyMatch(text -> Wildcard.matches(request, text))) {
                return request.replace("*", "");
            }
        }
        return null;
    }

    private boolean isNamedDirectly(String provider) {
        return ownCodeMentions(provider, Names.internal(provider))
                || settings.stream().anyMatch(text -> text.contains(provider));
    }

    private boolean ownCodeMentions(String... fragments) {
        return ownClasses.stream().anyMatch(file -> file.mentions(fragments));
    }

    /**
     * Libraries look for their settings at the top of the class path, as Hadoop does for core-site.xml. Its core-default.xml
     * names most file systems for other purposes.
     */
    private void addIfSettings(String entry) {
        if (entry.indexOf('/') < 0 && SETTINGS_FILE.matcher(entry).matches() && job.root.sizeOf(entry) < MAX_SETTINGS) {
            inventory
                    .scanContext
                    .entryReader
                    .read(job.root, entry, SizeLimit.SETTINGS)
                    .ifPresent(content -> settings.add(new String(content, UTF_8)));
        }
    }
}

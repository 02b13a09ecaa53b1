package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.linkage.ServiceLoaderCalls.Loader;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.LibraryService;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.FittedOdds;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.Signature;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Follows what code loads without linking to it: by a class's name, by a class literal, or as a service. */
final class ReflectionModel {
    private static final Set<String> LISTING = Set.of("add", "equals", "startsWith", "contains");
    private static final PathProbability LITERAL = PathProbability.ofCondition(FittedOdds.CREATED_FROM_LITERAL);

    private static final PathProbability NAMED = PathProbability.ofCondition(FittedOdds.CREATED_FROM_NAME);
    private static final PathProbability NAMED_FOR_USE =
            PathProbability.ofCondition(FittedOdds.CREATED_FROM_NAME_FOR_USE);

    private static final PathProbability ONE_OF_SEVERAL =
            PathProbability.ofCondition(FittedOdds.ONE_OF_SEVERAL_PROVIDERS);

    final ClassPresenceChecks presenceChecks = new ClassPresenceChecks();
    final ComputedNames computedNames = new ComputedNames();

    /** The best way to a load of each service. */
    final Map<String, CallSite> services = new HashMap<>();

    /** The providers that are one of several of their service. */
    final Set<ResolvedClass> rivalProviders = new HashSet<>();

    /** For each class that hands on the names of others, those as the thread's loader finds them. */
    final Map<ResolvedClass, Map<ResolvedClass, CallSite>> handedOn = new LinkedHashMap<>();

    private final ReachabilityAnalysis reachability;
    private final ClassPath path;
    private final Function<String, List<String>> providersOfService;
    private final ServiceLoaderCalls serviceCalls = new ServiceLoaderCalls();

    ReflectionModel(
            ReachabilityAnalysis reachability, ClassPath path, Function<String, List<String>> providersOfService) {
        this.reachability = reachability;
        this.path = path;
        this.providersOfService = providersOfService;
    }

    /** @param code the references from the string on */
    void followString(ResolvedClass caller, List<SymbolReference> code, CallSite site) {
        String text = code.get(0).owner;
        if (text.startsWith(ArchiveIndex.SERVICES)) {
            readServiceFile(caller, text.substring(ArchiveIndex.SERVICES.length()), site);
        }
        if (!NameIdioms.isClassName(text)
                || ClassPath.isJdk(Names.internal(text))
                || NameIdioms.isComparedWithClassName(code)) {
            return;
        }
        String name = Names.internal(text);
        SymbolReference next = code.get(Math.min(1, code.size() - 1));
        if (NameIdioms.isGuarded(code.get(0)) && !caller.finds(name)) {
            presenceChecks.note(caller, name);
        } else if (next.signature.looksUpClass() || setsDriver(caller, next)) {
            followLookUp(caller, caller.sees(name), site);
        } else if (!isOnlyListed(caller, next)) {
            // A helper that takes a name and returns a boolean tests whether the class is there.
            boolean isTest = next.descriptor.endsWith(")Z") && !ClassPath.isJdk(next.owner);
            followMention(caller, path.resolve(name), isTest, site, site.then(probabilityOfName(caller, code)));
        } else if (next.name.equals("add") && !caller.finds(name)) {
            // Another class may load what this one collects.
            followMention(caller, path.resolve(name), false, site, site.then(PathProbability.OPTIONAL));
        }
    }

    /** Camel and others list classes in folders below META-INF/services, which no other rule reads. */
    private void readServiceFile(ResolvedClass caller, String file, CallSite site) {
        if (NameIdioms.isClassName(file)) {
            loadService(caller, Names.internal(file), site);
        } else if (NameIdioms.isClassName(Names.dotted(file))) {
            for (String listed : providersOfService.apply(file)) {
                create(caller, path.resolve(Names.internal(listed)), site.then(ONE_OF_SEVERAL), PathProbability.SURE);
            }
        }
    }

    /** A connection pool loads the driver that the job names to it. */
    private boolean setsDriver(ResolvedClass caller, SymbolReference call) {
        return call.name.startsWith("setDriver")
                && reachability.codeOwners.of(caller).isOwn()
                && !call.owner.startsWith(FlinkModule.PACKAGE);
    }

    /** A library that looks up no class compares the names that it collects, as Jackson does with those that it refuses. */
    private boolean isOnlyListed(ResolvedClass caller, SymbolReference next) {
        return reachability.codeOwners.of(caller) == CodeOwner.LIBRARY
                && ClassPath.isJdk(next.owner)
                && LISTING.contains(next.name)
                && !requireNonNull(caller.file()).mentions("forName", "loadClass");
    }

    /** The name goes straight to Class.forName or to a class loader. */
    private void followLookUp(ResolvedClass caller, ResolvedClass type, CallSite site) {
        if (type.isMissing() && site.survivesLookUp) {
            presenceChecks.note(caller, type.name);
        } else {
            create(caller, type, site, site.survivesLookUp ? NAMED : PathProbability.SURE);
        }
    }

    /** @param onceLoaded how likely an object is made of the class */
    private void create(ResolvedClass caller, ResolvedClass named, CallSite site, PathProbability onceLoaded) {
        if (named.isMissing()) {
            reachability.checks.report(new BrokenLink(BreakKind.MISSING_BY_NAME, caller, named), site);
        } else if (reachability.checks.load(caller, named, site)) {
            reachability.instantiate(named, site.then(onceLoaded));
        }
    }

    /**
     * The name is only a string here, by which other code may load the class.
     *
     * @param load the way to that loading
     */
    private void followMention(ResolvedClass caller, ResolvedClass type, boolean isTest, CallSite site, CallSite load) {
        if (type.isMissing() && isTest) {
            presenceChecks.note(caller, type.name);
        } else if (type.isMissing()) {
            reachability.checks.report(new BrokenLink(BreakKind.MISSING_MENTIONED, caller, type), load);
            computedNames.noteMention(caller, type, site);
        } else if (!reachability.checks.failsToLoad(type)
                || (!isTest && reachability.checks.load(caller, type, load))) {
            reachability.instantiate(type, isTest ? site.then(NAMED) : load);
            handOn(caller, type, site.then(NAMED_FOR_USE));
        }
    }

    /** @param at the place of the literal among the references of its method */
    void followLiteral(ResolvedClass caller, List<SymbolReference> references, int at, CallSite site) {
        List<SymbolReference> code = references.subList(at, references.size());
        String name = code.get(0).owner;
        Loader loader = serviceCalls.loaderOf(caller, references, at);
        if (loader != Loader.NONE) {
            loadService(caller, name, site, loader == Loader.STRICT ? ONE_OF_SEVERAL : PathProbability.OPTIONAL);
            return;
        }
        if (ClassPath.isJdk(name) || NameIdioms.namesLogger(code)) {
            return;
        }
        ResolvedClass type = caller.sees(name);
        if (NameIdioms.isGuarded(code.get(0)) && type.isMissing()) {
            presenceChecks.note(caller, name);
        }
        if (type.outline == null || reachability.checks.stopsWalk(type)) {
            return;
        }
        if (code.size() > 1 && NameIdioms.NAME_GETTERS.contains(code.get(1).name)) {
            reachability.instantiate(type, site.then(NAMED));
            handOn(caller, path.resolve(name), site.then(NAMED_FOR_USE));
        } else if (CallbackMethods.isFunction(type)) {
            // A function is registered by its class for Flink to create.
            reachability.instantiate(type, site);
        } else {
            // A serializer hands its superclass the type that it is for, and creates none.
            boolean isLabel = code.size() > 1
                    && code.get(1).name.equals("<init>")
                    && type.member(Signature.PLAIN_CONSTRUCTOR) == null;
            reachability.instantiate(type, site.then(isLabel ? NAMED : LITERAL));
        }
    }

    /** @param namer the named class itself where an option names it */
    void handOn(ResolvedClass namer, ResolvedClass named, CallSite site) {
        if (named.outline != null && !named.outline.isAbstract()) {
            handedOn.putIfAbsent(namer, new LinkedHashMap<>());
            site.improves(handedOn.get(namer), named);
        }
    }

    /** The JDK's code is not walked, so data tells which of its methods create providers. */
    void followCall(ResolvedClass caller, SymbolReference call, CallSite site) {
        LibraryService service = LibraryService.createdBy(call.owner, call.name);
        if (service != null) {
            loadService(caller, Names.internal(service.name), site);
        }
    }

    /** A provider that is not there is a fault of the service file, and is left to those who read that. */
    private void loadService(ResolvedClass caller, String service, CallSite site) {
        loadService(caller, service, site, ONE_OF_SEVERAL);
    }

    private void loadService(ResolvedClass caller, String service, CallSite site, PathProbability oneOfSeveral) {
        if (!site.improves(services, service)) {
            return;
        }
        boolean byOwnLoader = caller.onCluster && !usesContextLoader(requireNonNull(caller.file()));
        List<String> providers = providersOfService.apply(Names.dotted(service));
        CallSite load = site.then(providers.size() == 1 ? PathProbability.USUAL : oneOfSeveral);
        for (String name : providers) {
            ResolvedClass provider =
                    byOwnLoader ? caller.sees(Names.internal(name)) : path.resolve(Names.internal(name));

            if (provider.outline == null || !reachability.checks.load(caller, provider, load)) {
                continue;
            }
            if (providers.size() > 1) {
                rivalProviders.add(provider);
            }
            ResolvedClass wanted = caller.sees(service);
            if (provider.isSubtypeOf(service) && !provider.hierarchy().contains(wanted) && wanted.outline != null) {
                reachability.checks.report(new BrokenLink(BreakKind.NOT_A_SUBTYPE, provider, wanted), load);
            } else {
                reachability.instantiate(provider, load);
            }
        }
    }

    private PathProbability probabilityOfName(ResolvedClass caller, List<SymbolReference> code) {
        if (reachability.codeOwners.of(caller).isOwn()) {
            return NAMED_FOR_USE;
        }
        for (SymbolReference next : code.subList(1, Math.min(code.size(), NameIdioms.MOST_ARGUMENTS))) {
            if (next.isMember() && !next.isField()) {
                return next.descriptor.startsWith("(Ljava/lang/String;")
                                && (next.owner.equals(caller.name) || looksUpClasses(caller, next))
                        ? LITERAL
                        : NAMED;
            }
        }
        return NAMED;
    }

    private static boolean looksUpClasses(ResolvedClass caller, SymbolReference call) {
        ClassFile helper = call.kind == SymbolReference.Kind.STATIC_CALL && !ClassPath.isJdk(call.owner)
                ? caller.sees(call.owner).file()
                : null;
        return helper != null && helper.mentions("forName", "loadClass");
    }

    private static boolean usesContextLoader(ClassFile file) {
        return file.mentions("getContextClassLoader", "(Ljava/lang/Class;)Ljava/util/ServiceLoader;");
    }
}

package io.github.flinkpackaging.analysis.discovery;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.flink.StockFactory;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.Signature;
import io.github.flinkpackaging.read.bytecode.strings.FactoryIdentifiers;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a factory's identifier and kinds from its bytecode, or from what is known of a stock lib/. */
final class FactoryReader {
    private static final String FLINKS_INTERFACES = FlinkModule.PACKAGE + "table/factories/";

    private final ClassPath path;

    FactoryReader(ClassPath path) {
        this.path = path;
    }

    /** One factory for each identifier of the class; none for a provider that no identifier selects. */
    List<FactoryClass> read(String provider, FlinkService service, Component origin, FactoryClass.State state) {
        String name = Names.internal(provider);
        StockFactory stock = StockFactory.of(name);
        if (stock != null) {
            return List.of(new FactoryClass(
                    stock.identifier, provider, stock.kinds, true, false, FlinkService.FACTORY, origin, state));
        }
        List<ClassFile> files = new ArrayList<>();
        Set<FactoryKind> kinds = EnumSet.noneOf(FactoryKind.class);
        boolean kindsKnown = true;
        boolean discoversFormats = false;
        for (ResolvedClass type : path.resolve(name).hierarchy()) {
            FactoryKind kind = FactoryKind.of(type.name);
            StockFactory inherited = StockFactory.of(type.name);
            ClassFile file = type.file();
            stock = stock == null ? inherited : stock;
            if (kind != null) {
                kinds.add(kind);
            } else if (inherited != null) {
                kinds.addAll(inherited.kinds);
            }
            kindsKnown &= type.outline != null
                    || kind != null
                    || inherited != null
                    || type.name.startsWith(FLINKS_INTERFACES)
                    || ClassPath.isJdk(type.name);
            if (file != null && inherited == null) {
                files.add(file);
                discoversFormats |= file.mentions(
                        "discoverDecodingFormat",
                        "discoverEncodingFormat",
                        "discoverOptionalDecodingFormat",
                        "discoverOptionalEncodingFormat");
            }
        }
        String namingMethod = requireNonNull(service.namingMethod);
        if (namingMethod.equals("requiredContext") && !kinds.contains(FactoryKind.CATALOG)) {
            return List.of();
        }
        List<String> identifiers = identifiers(name, files, namingMethod);
        List<FactoryClass> factories = new ArrayList<>();
        for (String identifier : identifiers) {
            factories.add(new FactoryClass(
                    identifier, provider, kinds, kindsKnown, discoversFormats, service.name, origin, state));
        }
        if (identifiers.isEmpty()) {
            String inherited = stock != null && !declares(files, namingMethod) ? stock.identifier : null;
            factories.add(new FactoryClass(
                    inherited, provider, kinds, kindsKnown, discoversFormats, service.name, origin, state));
        }
        return factories;
    }

    private List<String> identifiers(String name, List<ClassFile> files, String namingMethod) {
        try {
            return FactoryIdentifiers.read(files, namingMethod, new ClassLookup(path));
        } catch (MalformedClassException malformed) {
            path.noteUnparsed(name, malformed);
            return List.of();
        }
    }

    private static boolean declares(List<ClassFile> files, String namingMethod) {
        for (ClassFile file : files) {
            ClassMember method = file.member(new Signature(namingMethod, "()Ljava/lang/String;"));
            if (method != null && !method.isAbstract()) {
                return true;
            }
        }
        return false;
    }

    private static final class ClassLookup implements Function<String, @Nullable ClassFile> {
        private final ClassPath path;

        ClassLookup(ClassPath path) {
            this.path = path;
        }

        @Override
        public @Nullable ClassFile apply(String name) {
            return ClassPath.isJdk(name) ? null : path.resolve(name).file();
        }
    }
}

package io.github.flinkpackaging.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Packaging.Feature;
import io.github.flinkpackaging.model.build.Packaging.Tool;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Faults that no plain reference of a main class shows: reflection, services, lambdas and casts. */
class LinkageBeyondReferencesTest extends JobFixture {
    private static final String SERVICE = "META-INF/services/org.rules.Dialect";

    private Lib driver() {
        return job.lib("org.db:driver:1").classes("package org.db; public class Driver {}");
    }

    private Lib framework() {
        return job.lib("org.wire:wire:1")
                .classes(
                        "package org.wire; @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) public @interface Bean {}",
                        "package org.wire; public class Context { public Context(Object wiring) {} }");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class Wiring { @org.wire.Bean Object db() { return new org.db.Driver(); } }|new org.wire.Context(Wiring.class);|error
            @org.wire.Bean class Wiring { public Object db() { return new org.db.Driver(); } }|new org.wire.Context("com.acme");|error
            @org.wire.Bean class Wiring { public Object db() { return new org.db.Driver(); } }|int unused;|warning
            class Wiring { Object db() { return new org.db.Driver(); } }|new org.wire.Context(Wiring.class);|warning
            class Wiring { void db() { try { new org.db.Driver(); } catch (LinkageError absent) {} } }|int unused;|
            """)
    void allOfTheModulesCodeIsChecked(String wiring, String main, String severity) {
        job.bundle(framework())
                .depend(driver(), Scope.PROVIDED)
                .source("package com.acme; " + wiring)
                .main(main)
                .check()
                .has(severity == null ? new String[0] : new String[] {severity + " linkage org.db:driver"});
    }

    @Test
    void driverThatTheJobNamesToAPoolIsNeededWithoutAPom() {
        Lib pool = job.lib("org.pool:pool:1")
                .classes("package org.pool; public class Pool { public void setDriverClassName(String name) {} }");
        job.bundle(pool)
                .main("new org.pool.Pool().setDriverClassName(\"org.db.Driver\");")
                .withoutPom()
                .check()
                .has("error linkage org.db.Driver");
    }

    private Lib client(Lib driver) {
        job.main("org.db.api.Client.open().run();");
        return job.lib("org.db:client:1")
                .classes(
                        List.of(driver),
                        "package org.db.api; public class Client { public static Client open() { return new Client(); } public void run() { for (int i = 0; i < 2; i++) { new org.db.Driver(); } } }");
    }

    @Test
    void pomThatSaysProvidedDoesNotSayOptional() {
        Lib driver = driver();
        job.bundle(client(driver).expects(driver))
                .depend(driver, Scope.PROVIDED)
                .check()
                .has("error linkage org.db:driver");
    }

    @Test
    void norDoesOneThatSaysNothing() {
        Lib driver = driver();
        job.bundle(client(driver)).depend(driver, Scope.PROVIDED).check().has("error linkage org.db:driver");
    }

    @Test
    void codeForAnotherPlatformIsNoFault() {
        Lib osgi = job.lib("org.osgi:core:1").classes("package org.osgi; public class Bundle {}");
        Lib client = job.lib("org.rest:client:1")
                .expects(osgi)
                .classes(
                        List.of(osgi),
                        "package org.rest; public class Client { static Object plain; public Client() { if (plain == null) { new org.osgi.Bundle(); } } }");
        job.bundle(client)
                .main("new org.rest.Client();")
                .packagedBy(Tool.SHADE, Feature.MINIMIZES)
                .check()
                .isClean();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "org.rules.Finder.find(org.rules.Dialect.class);",
                "new org.rules.Keeper(org.rules.Dialect.class).load();",
                "new org.rules.Loader().all(org.rules.Dialect.class);"
            })
    void libraryReadsServiceFilesByItself(String main) {
        Lib engine = job.lib("org.rules:engine:1")
                .classes(
                        "package org.rules; public interface Dialect {}",
                        "package org.rules; public class Finder { public static String find(Class<?> type) { return \"META-INF/services/\" + type.getName(); } }",
                        "package org.rules; public class Keeper { Class<?> type; public Keeper(Class<?> kept) { type = kept; } public void load() { Finder.find(type); } }",
                        """
                        package org.rules;
                        public class Loader {
                            public String all(Class<?> type) { return fixed(type); }
                            String fixed(Class<?> type) { return except(type); }
                            String except(Class<?> type) { return names(type); }
                            String names(Class<?> type) { return "META-INF/services/" + type.getName(); }
                        }""");
        job.bundle(engine)
                .depend(dialect(engine, "mvel"), Scope.PROVIDED)
                .main(main)
                .check()
                .has("error linkage org.dialects:mvel");
    }

    @ParameterizedTest
    @CsvSource({"'throw new IllegalStateException(failed);', error", "'', warning"})
    void librarysOwnLoaderMaySkipAProvider(String onFailure, String severity) {
        Lib driver = driver();
        Lib engine = job.lib("org.rules:engine:1")
                .needs(driver)
                .classes(
                        List.of(driver),
                        "package org.rules; public interface Dialect {}",
                        "package org.rules; public class Plain implements Dialect {}",
                        "package org.rules; public class Stored extends org.db.Driver implements Dialect {}",
                        """
                        package org.rules;
                        public class Loader {
                            public void all(Class<?> type) {
                                String name = System.getProperty("META-INF/services/" + type.getName());
                                try { Class.forName(name); } catch (Throwable failed) { %s }
                            }
                        }""".formatted(onFailure))
                .file(SERVICE, "org.rules.Plain\norg.rules.Stored\n");
        job.bundleExcluding(engine, "org.db:driver")
                .main("new org.rules.Loader().all(org.rules.Dialect.class);")
                .check()
                .has(severity + " linkage org.rules:engine");
    }

    @ParameterizedTest
    @CsvSource({"org/db/Driver.class, org.db:driver", "org/routes/Stored.class, org.routes:routes"})
    void classThatAFileBelowTheServiceFolderListsIsCreated(String removed, String subject) {
        String list = "META-INF/services/org/routes/Converters";
        Lib driver = driver();
        Lib routes = job.lib("org.routes:routes:1")
                .needs(driver)
                .classes(
                        List.of(driver),
                        "package org.routes; public class Stored { public Stored() { new org.db.Driver(); } }",
                        "package org.routes; public class Routes { public Routes() { ClassLoader.getSystemResource(\"%s\"); } }"
                                .formatted(list))
                .file(list, "# Generated\norg.routes.Stored\n");
        job.bundle(routes)
                .bundle(driver)
                .main("new org.routes.Routes();")
                .packagedBy(Tool.SHADE, Feature.MINIMIZES, Feature.MERGES_SERVICES)
                .editJar(entries -> entries.remove(removed))
                .check()
                .has("error linkage " + subject);
    }

    @ParameterizedTest
    @CsvSource({"org.trace.Absent, true", "org.trace.Tracing, false"})
    void catchBlockRunsWhereItsLookUpFails(String preferred, boolean fails) {
        Lib driver = driver();
        Lib tracing = job.lib("org.trace:trace:1").needs(driver).classes(List.of(driver), """
        package org.trace;
        public class Tracing {
            public static Object store() {
                try { return Class.forName("%s"); } catch (ClassNotFoundException absent) { return new org.db.Driver(); }
            }
        }""".formatted(preferred));
        job.bundleExcluding(tracing, "org.db:driver")
                .main("org.trace.Tracing.store();")
                .check()
                .has(fails ? new String[] {"error linkage org.trace:trace"} : new String[0]);
    }

    @ParameterizedTest
    @ValueSource(strings = {"org.db.Driver.class", "\"org.db.Driver\""})
    void unlikelyMentionIsNoTestForALibrary(String mention) {
        Lib driver = driver();
        Lib client = job.lib("org.store:client:1").needs(driver).classes(List.of(driver), """
        package org.store;
        public class Client {
            static Object seen;
            public static void connect(int mode) {
                for (int i = 0; i < mode; i++) { new org.db.Driver(); }
                if (mode == 1) { if (mode == 2) { if (mode == 3) { rare(mode); } } }
            }
            static void rare(int mode) { %s seen = %s; }
        }""".formatted(
                        "if (mode == 4) ".repeat(5), mention));
        job.bundleExcluding(client, "org.db:driver")
                .main("org.store.Client.connect(1);")
                .check()
                .has("error linkage org.store:client");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return "org.db.Driver";|true
            return new java.util.HashSet<String>().add("org.db.Driver");|false
            return "org.db.Driver".equals(given.getClass().getName());|false
            """)
    void libraryNamesAClassOfAProvidedDependency(String statement, boolean isReported) {
        Lib migrations = job.lib("org.migrate:migrate:1")
                .classes("package org.migrate; public class Types { public static Object of(Object given) { %s } }"
                        .formatted(statement));
        job.bundle(migrations)
                .depend(driver(), Scope.PROVIDED)
                .main("org.migrate.Types.of(args);")
                .check()
                .has(isReported ? new String[] {"warning linkage org.db:driver"} : new String[0]);
    }

    @ParameterizedTest
    @CsvSource({"zstd, error", "ZSTD, error", "gzip, warning"})
    void jobThatNamesACodecNeedsItsLibrary(String codec, String severity) {
        Lib zstd = job.lib("org.codecs:zstd-jni:1").classes("package org.codecs.zstd; public class Stream {}");
        Lib files = job.lib("org.files:files:1").needs(zstd).classes(List.of(zstd), """
        package org.files;
        public class Writer {
            public static void write(String options) { if (options.length() == 4) { new org.codecs.zstd.Stream(); } }
        }""");
        job.bundleExcluding(files, "org.codecs:zstd-jni")
                .main("org.files.Writer.write(\"'compression' = '%s'\");".formatted(codec))
                .check()
                .has(severity + " linkage org.files:files");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if (store == null) { store = new org.db.Driver(); }|error
            Object known = store; if (known == null) { synchronized (this) { if (store == null) { store = new org.db.Driver(); } } }|error
            if (isOpen) { return; } new org.db.Driver(); isOpen = true;|error
            if (store == null) { other = new org.db.Driver(); }|warning
            if (store != null) { store = new org.db.Driver(); }|warning
            if (isOpen) { new org.db.Driver(); isOpen = false; }|warning
            """)
    void firstCallInitializesALazyField(String statements, String severity) {
        Lib driver = driver();
        Lib cache = job.lib("org.cache:cache:1").needs(driver).classes(List.of(driver), """
        package org.cache;
        public class Cache {
            Object store;
            Object other;
            boolean isOpen;
            public void get(String key) { if (key == null) { return; } %s }
        }""".formatted(statements));
        job.bundleExcluding(cache, "org.db:driver")
                .main("new org.cache.Cache().get(args[0]);")
                .check()
                .has(severity + " linkage org.cache:cache");
    }

    @Test
    void nameThatGoesToAHelperIsLoaded() {
        Lib api = job.lib("org.rest:api:1")
                .classes(
                        "package org.rest; class Finder { static void find(String name) throws Exception { Class.forName(name); } }",
                        "package org.rest; public class Builder { public Builder() throws Exception { Finder.find(\"org.db.Driver\"); } }");
        job.bundle(api)
                .bundle(driver())
                .main("new org.rest.Builder();")
                .packagedBy(Tool.SHADE, Feature.MINIMIZES)
                .editJar(entries -> entries.remove("org/db/Driver.class"))
                .check()
                .has("error linkage org.db:driver");
    }

    @Test
    void optionalLibraryMayBeAbsent() {
        Lib driver = driver();
        job.bundle(client(driver).mayUse(driver))
                .depend(driver, Scope.PROVIDED)
                .check()
                .isClean();
    }

    private Lib engine() {
        job.main("org.rules.Engine.start();");
        return job.lib("org.rules:engine:1")
                .classes(
                        "package org.rules; public interface Dialect {}",
                        "package org.rules; public class Engine { public static void start() { java.util.ServiceLoader.load(Dialect.class).iterator().next(); } }");
    }

    private Lib dialect(Lib engine, String name) {
        return job.lib("org.dialects:" + name + ":1")
                .classes(
                        List.of(engine),
                        "package org.dialects.%s; public class Own implements org.rules.Dialect {}".formatted(name))
                .file(SERVICE, "org.dialects.%s.Own\n".formatted(name));
    }

    @Test
    void providedArtifactHasTheOnlyProvider() {
        Lib engine = engine();
        job.bundle(engine)
                .depend(dialect(engine, "mvel"), Scope.PROVIDED)
                .check()
                .has("error linkage org.dialects:mvel")
                .says(
                        "loads the providers of org.rules.Dialect, and fails without org.dialects.mvel.Own",
                        "remove <scope>provided</scope>");
    }

    private Lib scriptEngine(Lib needed) {
        job.main("new javax.script.ScriptEngineManager().getEngineByName(\"rules\");");
        return job.lib("org.script:engine:1")
                .needs(needed)
                .classes(List.of(needed), """
                package org.script;
                import java.util.List;
                public class Factory implements javax.script.ScriptEngineFactory {
                    public javax.script.ScriptEngine getScriptEngine() { new org.db.Driver(); return null; }
                    public String getEngineName() { return null; }
                    public String getEngineVersion() { return null; }
                    public String getLanguageName() { return null; }
                    public String getLanguageVersion() { return null; }
                    public List<String> getExtensions() { return null; }
                    public List<String> getMimeTypes() { return null; }
                    public List<String> getNames() { return null; }
                    public Object getParameter(String key) { return null; }
                    public String getMethodCallSyntax(String object, String method, String... arguments) { return null; }
                    public String getOutputStatement(String text) { return null; }
                    public String getProgram(String... statements) { return null; }
                }""")
                .file("META-INF/services/javax.script.ScriptEngineFactory", "org.script.Factory");
    }

    @Test
    void scriptEngineThatTheJdkCreatesIsWalked() {
        job.bundleExcluding(scriptEngine(driver()), "org.db:driver").check().has("error linkage org.script:engine");
    }

    @Test
    void jdkMayHaveAScriptEngineInPlaceOfAProvidedOne() {
        job.depend(scriptEngine(driver()), Scope.PROVIDED).check().has("warning linkage org.script:engine");
    }

    @Test
    void providedArtifactHasTheOnlyDriverForAnUnknownUrl() {
        job.depend(driver().file("META-INF/services/java.sql.Driver", "org.db.Driver"), Scope.PROVIDED)
                .main("java.sql.DriverManager.getConnection(args[0]);")
                .check()
                .has("error linkage org.db:driver");
    }

    @Test
    void driverThatComesAlongWithAProvidedLibraryIsNotMissed() {
        Lib driver = driver().file("META-INF/services/java.sql.Driver", "org.db.Driver");
        Lib catalog =
                job.lib("org.catalog:catalog:1").needs(driver).classes("package org.catalog; public class Catalog {}");
        job.depend(catalog, Scope.PROVIDED)
                .depend(driver, Scope.PROVIDED, catalog)
                .main("java.sql.DriverManager.getConnection(args[0]);")
                .check()
                .isClean();
    }

    @Test
    void anotherProviderMayDo() {
        Lib engine = engine();
        job.bundle(engine)
                .bundle(dialect(engine, "plain"))
                .depend(dialect(engine, "mvel"), Scope.PROVIDED)
                .check()
                .has("warning linkage org.dialects:mvel");
    }

    @Test
    void excludedArtifactHasTheOnlyProvider() {
        Lib engine = engine();
        job.repository.holdJars();
        job.bundleExcluding(engine.needs(dialect(engine, "mvel")), "org.dialects:mvel")
                .check()
                .has("error linkage org.rules:engine")
                .says("remove the <exclusion> of org.dialects:mvel");
    }

    @Test
    void providersThatNobodyLoadsAreNotMissed() {
        Lib engine = engine();
        job.bundle(engine)
                .depend(dialect(engine, "mvel"), Scope.PROVIDED)
                .main("")
                .check()
                .isClean();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Class.forName("org.cache." + name);|error
            Class.forName(Cache.class.getPackageName() + "." + name);|error
            Class.forName(Cache.class.getName() + "Impl");|error
            for (String each : List.of("org.cache.CacheImpl", "org.cache.Cache")) { load(each); }|error
            try { Class.forName("org.cache." + name); } catch (ClassNotFoundException absent) {}|warning
            Class.forName(name);|
            Class.forName("org.other." + name);|
            """)
    void minimizingRemovesWhatABuiltNameMeans(String statements, String severity) {
        Lib cache = job.lib("org.cache:cache:1")
                .classes(
                        "package org.cache; public class CacheImpl {}",
                        "package org.cache; import java.util.List; public class Cache { public static void create(String name) throws Exception { %s } static void load(String name) throws Exception { Class.forName(name); } }"
                                .formatted(statements));
        job.bundle(cache)
                .main("org.cache.Cache.create(args[0]);")
                .packagedBy(Tool.SHADE, Feature.MINIMIZES, Feature.MERGES_SERVICES)
                .editJar(entries -> entries.remove("org/cache/CacheImpl.class"))
                .check()
                .has(severity == null ? new String[0] : new String[] {severity + " linkage org.cache:cache"});
    }

    @ParameterizedTest
    @CsvSource({"types.bin, warning", "META-INF/proguard/rules.pro,"})
    void minimizingRemovesWhatAResourceNames(String resource, String severity) {
        Lib schema = job.lib("org.schema:schema:1")
                .classes(
                        "package org.schema; public class Row {}",
                        "package org.schema; public class Types { public static void load(String name) throws Exception { Class.forName(name); } }")
                .file(resource, "\0Forg.schema.Row\0");
        job.bundle(schema)
                .main("org.schema.Types.load(args[0]);")
                .packagedBy(Tool.SHADE, Feature.MINIMIZES, Feature.MERGES_SERVICES)
                .editJar(entries -> entries.remove("org/schema/Row.class"))
                .check()
                .has(severity == null ? new String[0] : new String[] {severity + " linkage org.schema:schema"});
    }

    @ParameterizedTest
    @CsvSource({"org.tokens, error", "org.other, warning"})
    void anApiNamesItsProvidedImplementation(String group, String severity) {
        Lib implementation = job.lib(group + ":impl:1").classes("package org.tokens.impl; public class Signer {}");
        Lib api = job.lib("org.tokens:api:1").classes("""
        package org.tokens;
        public class Tokens {
            public static Object signer() throws Exception { return create("org.tokens.impl.Signer"); }
            static Object create(String name) throws Exception { return Class.forName(name); }
        }""");
        job.bundle(api)
                .depend(implementation, Scope.PROVIDED)
                .main("org.tokens.Tokens.signer();")
                .check()
                .has(severity + " linkage " + group + ":impl");
    }

    @Test
    void flinkHasAProvidedLibraryWithoutItsDependency() {
        Lib codec = job.lib("commons-codec:commons-codec:1.16.1")
                .classes("package org.apache.commons.codec; public class Charsets { public static void find() {} }");
        Lib compress = job.lib("org.apache.commons:commons-compress:1.26.1")
                .needs(codec)
                .classes(List.of(codec), """
        package org.apache.commons.compress.archivers.tar;
        public class TarArchiveOutputStream {
            public TarArchiveOutputStream(java.io.OutputStream out) { org.apache.commons.codec.Charsets.find(); }
        }""");
        job.depend(compress, Scope.PROVIDED)
                .depend(codec, Scope.PROVIDED, compress)
                .main("new org.apache.commons.compress.archivers.tar.TarArchiveOutputStream(System.out);")
                .check()
                .has("warning linkage commons-codec:commons-codec")
                .says("org.apache.commons.codec.Charsets");
    }

    @Test
    void aTestForAnOptionalModuleDoesNotGuardARequiredOne() {
        Lib resolver = job.lib("org.net:resolver:1").classes("package org.net.resolver; public class Resolver {}");
        Lib client = job.lib("org.db:client:1").needs(resolver).classes(List.of(resolver), """
        package org.db;
        public class Client {
            public static void connect(int count) {
                try { Class.forName("org.net.resolver.dns.Dns"); } catch (ClassNotFoundException absent) { }
                for (int i = 0; i < count; i++) { new org.net.resolver.Resolver(); }
            }
        }""");
        job.bundleExcluding(client, "org.net:resolver")
                .main("org.db.Client.connect(1);")
                .check()
                .has("error linkage org.db:client");
    }

    /** Renames a class everywhere but in strings, as shade does with a signature. */
    private void relocate(String from, String to) {
        job.relocating(Names.dotted(Names.packageOf(from)), Names.dotted(Names.packageOf(to)))
                .editJar(entries -> {
                    entries.put(to + ".class", entries.remove(from + ".class"));
                    entries.replaceAll((name, content) -> {
                        if (!name.endsWith(".class")) {
                            return content;
                        }
                        ClassWriter renamed = new ClassWriter(0);
                        new ClassReader(content)
                                .accept(new ClassRemapper(renamed, new SimpleRemapper(Opcodes.ASM9, from, to)), 0);
                        return renamed.toByteArray();
                    });
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            org.apache.flink.api.common.functions.MapFunction<org.db.Driver, String> f = d -> "";|error
            org.apache.flink.api.common.functions.MapFunction<Long, String> f = id -> "" + new org.db.Driver();|
            java.util.function.Function<org.db.Driver, String> f = d -> "";|
            """)
    void serializableLambdaKeepsItsOldSignature(String main, String severity) {
        relocate("org/db/Driver", "com/acme/shaded/db/Driver");
        Outcome outcome = job.bundle(driver()).main(main).check();
        if (severity == null) {
            outcome.isClean();
        } else {
            outcome.has("error linkage com.acme.shaded.db.Driver")
                    .says("Invalid lambda deserialization", "exclude org.db.** from the relocation");
        }
    }

    @Test
    void flinkDoesNotKnowARelocatedTypeByItsName() {
        Lib avro = job.lib("org.apache.avro:avro:1")
                .classes("package org.apache.avro.specific; public class SpecificRecordBase {}");
        relocate("org/apache/avro/specific/SpecificRecordBase", "com/acme/shaded/avro/SpecificRecordBase");
        job.bundle(avro)
                .source("package com.acme; public class Order extends org.apache.avro.specific.SpecificRecordBase {}")
                .main("new Order();")
                .check()
                .has("warning linkage com.acme.shaded.avro.SpecificRecordBase")
                .says("no longer recognises", "exclude org.apache.avro.**");
    }

    @Test
    void receiverOfAMethodReferenceNoLongerFits() {
        String pair = "package org.http; public interface Pair { String value(); }";
        Lib asked =
                job.lib("org.http:core:2").classes(pair, "package org.http; public interface Header extends Pair {}");
        Lib client = job.lib("org.rest:client:1")
                .needs(asked)
                .classes(
                        List.of(asked),
                        "package org.rest; public class Client { public static void run() { for (int i = 0; i < 2; i++) { java.util.function.Function<org.http.Header, String> f = org.http.Header::value; } } }");
        job.bundle(client)
                .bundle(job.lib("org.http:core:1")
                        .classes(pair, "package org.http; public interface Header { String value(); }"))
                .main("org.rest.Client.run();")
                .check()
                .has("error linkage org.http:core")
                .says("Invalid receiver type");
    }

    @ParameterizedTest
    @CsvSource({"1.20.1, 17, true", "1.20.1, 11, false", "2.0.0, 17, false"})
    void stockScalaCannotDeserializeLambdasOnJava17(String flink, String java, boolean fails) {
        job.settings.flinkVersion(flink).clusterJava(java);
        // A class that Scala has compiled names its deserializer.
        Outcome outcome = job.release(11)
                .members("static final String BY = \"scala/runtime/LambdaDeserialize\";")
                .main(
                        "org.apache.flink.streaming.api.environment.StreamExecutionEnvironment.getExecutionEnvironment().fromSequence(1, 2).map(id -> id);")
                .check();
        assertThat(outcome.result.findings().stream()
                        .anyMatch(finding -> finding.message.toString().contains("too many arguments")))
                .isEqualTo(fails);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CAST;|error
            if (org.slf4j.LoggerFactory.getILoggerFactory() instanceof ch.qos.logback.Context) { CAST; }|
            try { CAST; } catch (ClassCastException other) {}|
            """)
    void loggingIsBoundToWhatLibHas(String main, String severity) {
        Lib api = job.lib("org.slf4j:slf4j-api:1.7.36")
                .classes(
                        "package org.slf4j; public interface ILoggerFactory {}",
                        "package org.slf4j; public class LoggerFactory { public static ILoggerFactory getILoggerFactory() { return null; } }");
        Lib logback = job.lib("ch.qos.logback:logback:1").classes("package ch.qos.logback; public class Context {}");
        job.compiledAgainst(api)
                .bundle(logback)
                .main(main.replace(
                        "CAST", "Object own = (ch.qos.logback.Context) org.slf4j.LoggerFactory.getILoggerFactory()"))
                .check()
                .has(severity == null ? new String[0] : new String[] {"error linkage ch.qos.logback:logback"});
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void generatedClassGoesToAFormatInLib(boolean bundlesAvro) {
        Lib avro = job.lib("org.apache.avro:avro:1").classes("package org.apache.avro; public class Record {}");
        Lib format = job.lib("org.vendor:format:1")
                .classes(
                        "package org.apache.flink.formats.avro; public class Schemas { public static void of(Class<?> type) {} }");
        job.compiledAgainst(format)
                .source("package com.acme; public class Order extends org.apache.avro.Record {}")
                .main("org.apache.flink.formats.avro.Schemas.of(Order.class);")
                .onCluster(avro, format);
        if (bundlesAvro) {
            job.bundle(avro).check().has("error linkage org.apache.avro:avro").says("ClassCastException");
        } else {
            job.compiledAgainst(avro).check().isClean();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            setXIncludeAware(true)|true|error
            setFeature("http://apache.org/xml/features/disallow-doctype-decl", true)|true|error
            setFeature(javax.xml.XMLConstants.FEATURE_SECURE_PROCESSING, true)|true|
            setXIncludeAware(true)|false|
            """)
    void bundledParserRefusesWhatTheJdksTakes(String call, boolean isRegistered, String severity) {
        String file = "META-INF/services/javax.xml.parsers.DocumentBuilderFactory";
        Lib parser = job.lib("com.oracle:xmlparserv2:19")
                .file(file, "oracle.xml.jaxp.JXDocumentBuilderFactory\n")
                .classes("""
                package oracle.xml.jaxp;
                public class JXDocumentBuilderFactory extends javax.xml.parsers.DocumentBuilderFactory {
                    public javax.xml.parsers.DocumentBuilder newDocumentBuilder() { return null; }
                    public void setAttribute(String name, Object value) {}
                    public Object getAttribute(String name) { return null; }
                    public void setFeature(String name, boolean value) {}
                    public boolean getFeature(String name) { return false; }
                }""");
        job.bundle(parser)
                .main("javax.xml.parsers.DocumentBuilderFactory.newInstance()." + call + ";")
                .editJar(entries -> entries.keySet().removeIf(name -> !isRegistered && name.equals(file)))
                .check()
                .has(severity == null ? new String[0] : new String[] {"error linkage com.oracle:xmlparserv2"});
    }
}

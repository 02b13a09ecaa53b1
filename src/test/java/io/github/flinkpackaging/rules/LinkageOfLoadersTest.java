package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A connector in lib/ whose client is there too, or in the job. */
class LinkageOfLoadersTest extends JobFixture {
    private static final String HOME = "package org.queue; public ";
    private static final String CONNECTOR = "org.apache.flink.connector.queue.Source";

    private Lib client() {
        return job.lib("org.queue:queue-client:3")
                .classes(
                        HOME + "class Offset {}",
                        HOME + "interface Codec {}",
                        HOME + "class Bytes implements Codec {}",
                        HOME
                                + "class Client { public static Codec load(String name) throws Exception { return (Codec) Thread.currentThread().getContextClassLoader().loadClass(name).newInstance(); } "
                                + "public static void plugIn() { java.util.ServiceLoader.load(Codec.class).iterator().next(); } }");
    }

    private Lib connector(String members) {
        return job.lib("org.other:queue-connector:1")
                .classes(
                        List.of(client()),
                        "package org.apache.flink.connector.queue; public class Source { " + members + " }");
    }

    private Outcome withClientInBoth(Lib connector, Lib client, String statements) {
        return job.depend(connector, Scope.PROVIDED)
                .bundle(client)
                .onCluster(connector, client)
                .main(statements)
                .check();
    }

    @Test
    void typeOfASignatureInBothLoaders() {
        withClientInBoth(
                        connector("public static void from(org.queue.Offset at) { new org.queue.Offset(); }"),
                        client(),
                        CONNECTOR + ".from(new org.queue.Offset());")
                .has("error linkage org.queue:queue-client")
                .says("loader constraint violation", "add <scope>provided</scope> to queue-client");
    }

    @Test
    void libraryHandsItsOwnCopyOfATypeToTheDistributionsKryo() {
        String strategy = "org.objenesis.strategy.InstantiatorStrategy";
        Lib objenesis = job.lib("org.objenesis:objenesis:3.3")
                .classes("package org.objenesis.strategy; public interface InstantiatorStrategy {}");
        Lib kryo = job.lib("com.esotericsoftware:kryo:5.6.0")
                .classes(
                        List.of(objenesis),
                        "package com.esotericsoftware.kryo; public class Kryo { public void setInstantiatorStrategy("
                                + strategy + " strategy) {} }")
                .needs(objenesis);
        Lib cache = job.lib("org.cache:cache:1")
                .classes(
                        List.of(kryo, objenesis),
                        "package org.cache; public class Cache { public static void put(Object value) { if (value != null) { encode(value); } } static void encode(Object value) { new com.esotericsoftware.kryo.Kryo().setInstantiatorStrategy(("
                                + strategy + ") value); } }")
                .needs(kryo);
        job.bundle(cache)
                .bundle(kryo, cache)
                .bundle(objenesis, cache, kryo)
                .main("org.cache.Cache.put(args);")
                .check()
                .has("error linkage org.objenesis:objenesis")
                .says("loader constraint violation");
    }

    @Test
    void eachLoaderMayUseItsOwnCopy() {
        withClientInBoth(
                        connector("public static void run() { new org.queue.Offset(); }"),
                        client(),
                        CONNECTOR + ".run(); new org.queue.Offset();")
                .isClean();
    }

    @Test
    void classThatLibLoadsByNameIsTheJobsCopy() {
        withClientInBoth(
                        connector(
                                "public static void run() throws Exception { org.queue.Client.load(org.queue.Bytes.class.getName()); }"),
                        client(),
                        CONNECTOR + ".run();")
                .has("error linkage org.queue:queue-client")
                .says("is not an instance of", "org.queue.Codec");
    }

    @Test
    void providerThatLibLoadsIsTheJobsCopy() {
        Lib client = client().file("META-INF/services/org.queue.Codec", "org.queue.Bytes");
        withClientInBoth(
                        connector("public static void run() { org.queue.Client.plugIn(); }"),
                        client,
                        CONNECTOR + ".run();")
                .has("error linkage org.queue:queue-client")
                .says("not a subtype");
    }

    @Test
    void packageThatIsSplitBetweenTheLoaders() {
        Lib hidden = job.lib("org.queue:queue-client:3").classes(HOME + "class Client { static void reset() {} }");
        job.depend(hidden, Scope.PROVIDED)
                .onCluster(hidden)
                .bundle(job.lib("org.queue:queue-tools:3")
                        .classes(
                                List.of(hidden), HOME + "class Tools { public static void run() { Client.reset(); } }"))
                .main("org.queue.Tools.run();")
                .check()
                .has("error linkage org.queue:queue-tools")
                .says("IllegalAccessError", "Their package is split");
    }

    @Test
    void handlerInLibWhoseInterfaceIsOnlyInTheJob() {
        Lib handler = job.lib("io.login:handler:1")
                .classes(List.of(client()), "package io.login; public class Handler implements org.queue.Codec {}");
        job.bundle(client())
                .onCluster(handler)
                .main("org.queue.Client.load(\"io.login.Handler\");")
                .check()
                .has("error linkage org.queue:queue-client")
                .says("cannot see the job jar", "take lib/handler-1.jar out of lib/");
    }

    @Test
    void scalaOfLibHidesTheJobs() {
        Lib scala = job.lib("org.scala-lang:scala-library:2.13.16")
                .classes("package scala; public abstract class Option { public static void when() {} }");
        job.bundle(scala)
                .main("scala.Option.when();")
                .check()
                .has("error linkage org.scala-lang:scala-library")
                .says("scala-library:2.12.7", "remove flink-scala_2.12 from lib/");
    }

    @Test
    void jarInLibThatHidesWhatFlinkItselfCalls() {
        Lib old = job.lib("commons-cli:commons-cli:1.2")
                .classes("package org.apache.commons.cli; public class Option {}");
        checkLib(job.libFolder("lib", old))
                .has("error linkage commons-cli")
                .says("for Flink too", "org.apache.commons.cli.Option");
    }

    @Test
    void relocationThatRenamesFlinksType() {
        Lib renamed = job.lib("a:a:1").classes("package com.acme.shaded.util; public class Preconditions {}");
        job.compiledAgainst(renamed)
                .relocating("org.apache.flink.util", "com.acme.shaded.util")
                .main("new com.acme.shaded.util.Preconditions();")
                .check()
                .has("error linkage com.acme.shaded.util.Preconditions")
                .says("relocation has renamed org.apache.flink.util.Preconditions");
    }
}

package io.github.flinkpackaging.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults in the service files of libraries, which matter only as far as reached code loads them. */
class LibraryServicesTest extends JobFixture {
    private static final String CODEC = "org.zip.Codec";
    private static final String FILE_SYSTEM = "org.apache.hadoop.fs.FileSystem";
    private static final String RESOLVER = "io.grpc.NameResolverProvider";
    private static final String DNS = "io.grpc.internal.DnsNameResolverProvider";

    private Lib api;
    private String service;

    /** Bundles a service whose static get(key) picks a provider. */
    private void bundleService(String name) {
        service = name;
        api = job.lib("org.other:api:1").classes("""
                package %s; public abstract class %s {
                public abstract String key();
                public static %2$s get(String key) {
                for (%2$s each : java.util.ServiceLoader.load(%2$s.class)) { if (key.startsWith(each.key())) return each; }
                throw new IllegalArgumentException(key); } }
                """.formatted(packageOf(name), Names.simple(name)));
        job.bundle(api).withoutTransformer();
    }

    private void bundleProvider(String name, String key) {
        job.bundle(job.lib("org.other:" + Names.simple(name) + ":1")
                .classes(
                        List.of(api),
                        "package %s; public class %s extends %s { public String key() { return \"%s\"; } }"
                                .formatted(packageOf(name), Names.simple(name), service, key))
                .file("META-INF/services/" + service, name));
    }

    private static String packageOf(String name) {
        return name.substring(0, name.lastIndexOf('.'));
    }

    private Job asking(String key) {
        return job.main(service + ".get(\"" + key + "\");");
    }

    private void bundleCodecs() {
        bundleService(CODEC);
        bundleProvider("org.zip.Gzip", "gzip");
        bundleProvider("org.zip.Snappy", "snappy");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"META-INF/services/\" + Providers.class.getName()",
                "new StringBuilder().append(\"META-INF/services/\").append(Providers.class.getName()).toString()"
            })
    void fileForALibrarysOwnLoaderListsClassesOfAnyType(String fileName) {
        String file = "META-INF/services/org.rest.Providers";
        job.bundle(job.lib("org.rest:client:1")
                        .classes(
                                "package org.rest; public interface Providers {}",
                                "package org.rest; public class Text {}",
                                "package org.rest; public class Client { public Client() { ClassLoader.getSystemResource(%s); } }"
                                        .formatted(fileName))
                        .file(file, "org.rest.Text"))
                .bundle(job.lib("org.rest:json:1")
                        .classes("package org.rest.json; public class Json {}")
                        .file(file, "org.rest.json.Json"))
                .main("new org.rest.Client();");
        job.check().isClean();
        job.withoutTransformer().check().has("warning service-entry-lost org.rest:json");
    }

    @Test
    void r2dbcUrlAsksForTheDriverBehindItsPool() {
        bundleService("io.r2dbc.spi.ConnectionFactoryProvider");
        bundleProvider("io.r2dbc.pool.Pool", "pool");
        bundleProvider("io.r2dbc.h2.Embedded", "h2");
        asking("r2dbc:pool:mysql://db/orders").check().has("warning service-entry-lost org.other:Embedded");
        asking("r2dbc:pool:h2:mem:///orders").check().has("error service-entry-lost org.other:Embedded");
    }

    @Test
    void lostProviderIsAnErrorOnlyWhereTheJobAsksForIt() {
        bundleCodecs();
        assertThat(job.check().isClean().result.findings())
                .noneMatch(finding -> finding.rule == RuleId.SERVICE_ENTRY_LOST);
        asking("gzip")
                .check()
                .has("warning service-entry-lost org.other:Snappy")
                .says("will not find org.zip.Snappy");
        asking("snappy")
                .check()
                .has("error service-entry-lost org.other:Snappy")
                .says(
                        "Codec is loaded from:",
                        "Job.main (Job.java:5)",
                        "asks for 'snappy'",
                        "ServicesResourceTransformer");
        job.packagedBy(Packaging.Tool.SHADE, Packaging.Feature.MERGES_SERVICES)
                .check()
                .isClean();
    }

    @Test
    void isAWarningOnAPathThatTheJobMayNotTake() {
        bundleCodecs();
        job.main("try { System.gc(); } catch (RuntimeException e) { org.zip.Codec.get(\"snappy\"); }")
                .check()
                .has("warning service-entry-lost org.other:Snappy");
    }

    @Test
    void isAWarningWhereAnotherProviderHasTheKey() {
        bundleService(CODEC);
        bundleProvider("org.zip.Native", "snappy");
        bundleProvider("org.zip.Snappy", "snappy");
        asking("snappy").check().has("warning service-entry-lost org.other:Snappy");
    }

    @Test
    void noProviderLeftForTheJobsOwnLoader() {
        bundleService(CODEC);
        bundleProvider("org.zip.Gzip", "gzip");
        job.main("java.util.ServiceLoader.load(org.zip.Codec.class).iterator().next();")
                .check()
                .isClean();
        job.editJar(entries -> entries.remove("META-INF/services/" + CODEC))
                .check()
                .has("error service-entry-lost org.other:Gzip")
                .says("none is left");
    }

    @Test
    void hadoopsFileSystemForASchemeThatTheJobNames() {
        bundleService(FILE_SYSTEM);
        bundleProvider("org.apache.hadoop.fs.LocalFileSystem", "file");
        bundleProvider("org.apache.hadoop.hdfs.DistributedFileSystem", "hdfs");
        String lost = " service-entry-lost org.other:DistributedFileSystem";
        job.resource("core-default.xml", "org.apache.hadoop.hdfs.DistributedFileSystem");
        asking("file:///data").check().has("warning" + lost);
        asking("hdfs://me:secret@nn/data")
                .check()
                .has("error" + lost)
                .says("'hdfs:'", "No FileSystem for scheme")
                .doesNotSay("secret");
        job.resource("core-site.xml", "<value>org.apache.hadoop.hdfs.DistributedFileSystem</value>")
                .check()
                .has("warning" + lost);
    }

    @Test
    void grpcsDefaultResolverUnlessTheJobAsksForAnother() {
        bundleService(RESOLVER);
        bundleProvider("io.grpc.netty.Uds", "unix");
        bundleProvider(DNS, "dns");
        String lost = " service-entry-lost org.other:DnsNameResolverProvider";
        asking("unix:///socket").check().has("warning" + lost);
        asking("localhost").check().has("error" + lost).says("the library's default");
        job.withoutPom().check().has("error service-entry-lost target/job.jar").says(DNS);
    }

    @Test
    void driverForAUrlThatTheJobOpens() {
        for (String name : List.of("mysql", "postgresql")) {
            job.bundle(job.lib("org.other:" + name + ":1")
                    .classes("package org." + name + "; " + """
                            import java.sql.*; import java.util.*;
                            public class Driver implements java.sql.Driver {
                            public Connection connect(String url, Properties info) { return null; }
                            public boolean acceptsURL(String url) { return true; }
                            public DriverPropertyInfo[] getPropertyInfo(String url, Properties info) { return null; }
                            public int getMajorVersion() { return 1; }
                            public int getMinorVersion() { return 0; }
                            public boolean jdbcCompliant() { return true; }
                            public java.util.logging.Logger getParentLogger() { return null; } }
                            """)
                    .file("META-INF/services/java.sql.Driver", "org." + name + ".Driver"));
        }
        String open = "java.sql.DriverManager.getConnection(\"jdbc:postgresql://db/orders\");";
        job.withoutTransformer().check().isClean();
        job.main(open)
                .check()
                .has("error service-entry-lost org.other:postgresql")
                .says("No suitable driver");
        job.main("Class.forName(\"org.postgresql.Driver\");" + open)
                .check()
                .has("warning service-entry-lost org.other:postgresql");
    }

    @Test
    void droppedClassStopsWhateverLoadsItsService() {
        bundleCodecs();
        job.packagedBy(Packaging.Tool.SHADE, Packaging.Feature.MERGES_SERVICES, Packaging.Feature.MINIMIZES)
                .editJar(entries -> entries.remove("org/zip/Gzip.class"));
        job.check().isClean();
        asking("snappy")
                .check()
                .has("error service-provider-invalid org.other:Gzip")
                .says("minimizeJar", "loaded from:");
    }

    @Test
    void hadoopSkipsADroppedClassUntilItIsAskedFor() {
        bundleService(FILE_SYSTEM);
        bundleProvider("org.other.Ftp", "ftp");
        bundleProvider("org.other.Hdfs", "hdfs");
        job.packagedBy(Packaging.Tool.SHADE, Packaging.Feature.MERGES_SERVICES, Packaging.Feature.MINIMIZES)
                .editJar(entries -> entries.remove("org/other/Ftp.class"));
        asking("hdfs://nn").check().has("warning service-provider-invalid org.other:Ftp");
        asking("ftp://host").check().has("error service-provider-invalid org.other:Ftp");
    }

    @Test
    void theJobsOwnSlipIsFatalOnceItIsLoaded() {
        bundleService(CODEC);
        job.resource("META-INF/services/" + CODEC, "com.acme.Gone");
        job.check().has("warning service-provider-invalid com.acme.Gone");
        asking("a").check().has("error service-provider-invalid com.acme.Gone");
        job.resource("META-INF/services/" + CODEC, "// a comment")
                .check()
                .has("error service-file-invalid META-INF/services/" + CODEC);
    }
}

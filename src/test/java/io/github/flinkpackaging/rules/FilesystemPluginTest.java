package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.List;
import org.junit.jupiter.api.Test;

class FilesystemPluginTest extends JobFixture {
    @Test
    void bundledInTheJob() {
        job.bundle(job.lib("org.apache.flink:flink-s3-fs-hadoop:1.20.1")
                .classes("package org.apache.flink.fs.s3hadoop; public class S3FileSystemFactory {}"));
        job.check().has("warning filesystem-plugin org.apache.flink:flink-s3-fs-hadoop");
    }

    @Test
    void theJobsOnlyHadoopIsReplacedAndNotBroughtBack() {
        Lib plugin = job.lib("org.apache.flink:flink-s3-fs-hadoop:1.20.1")
                .classes(
                        "package org.apache.flink.fs.s3hadoop; public class S3FileSystemFactory {}",
                        "package org.apache.hadoop.conf; public class Configuration {}");
        String usesHadoop = "new org.apache.hadoop.conf.Configuration();";
        job.bundle(plugin).main(usesHadoop).check().says("only Hadoop", "<scope>provided</scope>", "hadoop-client-api");

        new Job(job.folder.resolve("provided"))
                .depend(plugin, Scope.PROVIDED)
                .main(usesHadoop)
                .check()
                .says("hadoop-client-api:3.3.6")
                .doesNotSay("remove <scope>");
    }

    @Test
    void schemeNeedsAPluginOnAKnownCluster() {
        job.table("'connector'='filesystem', 'path'='s3://bucket/out'").check().isClean();

        job.libFolder(
                "home/lib",
                job.lib("org.apache.flink:flink-connector-files:1.20.1")
                        .factory("org.apache.flink.connector.file.table.FileSystemTableFactory", "filesystem"));
        job.settings.clusterLibs(List.of("home"));
        job.check().has("warning filesystem-plugin s3");

        file("home/plugins/s3/flink-s3-fs-presto-1.20.1.jar", "");
        job.check().isClean();
    }
}

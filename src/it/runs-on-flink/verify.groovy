def rulesOf = { String job ->
    def report = new groovy.json.JsonSlurper().parse(new File(basedir, "$job/target/flink-packaging/report.json"))
    report.findings.findAll { it.severity != "info" }.collect { it.severity + " " + it.rule }
}

// What flink run prints for a job, on a cluster inside its own JVM.
def cluster = new File(basedir, "cluster/target")
new File(cluster, "config.yaml").text = ["rest.bind-address", "jobmanager.bind-host", "taskmanager.bind-host"]
        .collect { "$it: 127.0.0.1\n" }.join()
def flinkRun = { String job ->
    def output = new File(basedir, "$job/target/flink.log")
    def flink = new ProcessBuilder(
            new File(System.getProperty("java.home"), "bin/java").path, "-XX:TieredStopAtLevel=1",
            "--add-opens=java.base/java.util=ALL-UNNAMED", "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "org.apache.flink.client.cli.CliFrontend", "run", "--target", "local", "target/job.jar")
    flink.environment().CLASSPATH = "$cluster/lib/*" + File.pathSeparator + new File(cluster, "flink.classpath").text as String
    flink.environment().FLINK_CONF_DIR = cluster.path
    def process = flink.directory(new File(basedir, job)).redirectErrorStream(true).redirectOutput(output).start()
    process.waitForOrKill(300_000)
    output.text
}

assert rulesOf("library-clash") == ["error linkage"]
assert flinkRun("library-clash") =~ /(NoSuchMethodError|NoClassDefFoundError): .*com.fasterxml.jackson.core/
assert rulesOf("library-clash-twin") == []
assert flinkRun("library-clash-twin").contains('{"id":1}')

assert rulesOf("two-loaders") == ["error linkage"]
assert flinkRun("two-loaders").contains("loader constraint violation")
assert rulesOf("two-loaders-twin") == []
assert flinkRun("two-loaders-twin").contains('{"id":1,"audited":true}')

// The command-line jar, as it is assembled, has nothing to go by but the poms inside the job's jar.
def cli = { int status, String... arguments ->
    def java = [new File(System.getProperty("java.home"), "bin/java").path, "-XX:TieredStopAtLevel=1", "-jar", cliJar]
    def process = new ProcessBuilder(java + arguments.toList()).directory(basedir).redirectErrorStream(true).start()
    def output = process.inputStream.text
    assert process.waitFor() == status : output
    output
}
assert cli(1, "check", "library-clash/target/job.jar", "--flink-version", "1.20").contains("jackson-core")
assert cli(0, "check", "library-clash-twin/target/job.jar", "--flink-version", "1.20").contains(": OK on Flink 1.20")
assert cli(0, "explain", "library-clash/target/job.jar", "--flink-version", "1.20").contains("jackson-databind")

def log = new File(basedir, "build.log").text
assert log.contains("[ERROR] service-entry-lost: org.apache.flink:flink-connector-kafka (pom.xml:20)")
assert log.contains("To have the poms fixed, run: mvn package io.github.flinkpackaging:flink-packaging-maven-plugin:")
assert log.contains("Changed pom.xml. Nothing is left to fix.")
assert log.contains("target/fixed-job.jar: OK")

evaluate(new File(basedir, "../job-parent/flink.groovy"))
assert !discover(new File(basedir, "target/job.jar")).any { it.startsWith("kafka ") }
assert discover(new File(basedir, "target/fixed-job.jar")).any { it.startsWith("kafka ") }

if (binding.hasVariable("demo")) {
    // The README's first command shows the plugin's output from all three builds. System.out would go to the log.
    def console = new PrintStream(new FileOutputStream(FileDescriptor.out), true)
    (log =~ /(?ms)^\[INFO\] --- flink-packaging[^\n]*\n(.*?)^\[INFO\] -----/).each { console.println("\n" + it[1]) }
}
return true

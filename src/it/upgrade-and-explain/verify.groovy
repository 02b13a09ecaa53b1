def log = new File(basedir, "build.log").text
def page = new File(basedir, "target/flink-packaging/upgrade.md").text
[
    "move to org.apache.flink:flink-connector-kafka:5.0.0-2.2",
    "Flink 2.2 needs Java 11",
    "ParameterTool moved to org.apache.flink.util.ParameterTool",
    "RuntimeContext.getIndexOfThisSubtask() is gone",
    "RichFunction.open(Configuration) is gone, so this override is never called",
    "at PaymentsJob.java:22"
].each { assert log.contains(it) && page.contains(it) }

assert log.contains("Flink looks in the job's jar before lib/")
assert log =~ /flink-connector-kafka:\S+ > kafka-clients:\S+ > snappy-java/
assert log =~ /\d by org.apache.kafka:kafka-clients/

def log = new File(basedir, "build.log").text
[
    "not-a-job: multi-module: Not checked: its packaging is pom",
    "not-a-job: tables: Not checked: it is a library",
    "target/two-jars-1-shaded.jar: OK",
    "target/dist/payments.jar: OK",
    "Not checked: the classes of what clusterProvides names",
    "target/job.jar: no errors or warnings",
    "The ignore for linkage matches no finding"
].each { assert log.count(it) == 2 }

def report = new groovy.json.JsonSlurper().parse(new File(basedir, "two-jars/target/flink-packaging/report.json"))
assert report.jars.size() == 2
assert report.factories.find { it.identifier == "kafka" }.usedAt == ["Tables.java:5"]

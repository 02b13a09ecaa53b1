def report = new groovy.json.JsonSlurper().parse(new File(basedir, "target/flink-packaging/report.json"))
assert report.findings.findAll { it.severity != "info" }*.rule == ["connector-version"]
def log = new File(basedir, "build.log").text
assert log.contains("set flink-connector-kafka to 5.0.0-2.2 (../job-parent/pom.xml:14)")

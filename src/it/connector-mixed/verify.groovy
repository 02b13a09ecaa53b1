def report = new groovy.json.JsonSlurper().parse(new File(basedir, "target/flink-packaging/report.json"))
assert report.findings.findAll { it.severity != "info" }*.rule == ["connector-mixed"]
def log = new File(basedir, "build.log").text
assert log.contains("Fix: remove flink-sql-connector-kafka (pom.xml:25)")

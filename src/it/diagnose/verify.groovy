assert new File(basedir, "build.log").text.contains("Root cause (jobmanager.txt:4)")

def diagnosis = new groovy.json.JsonSlurper().parse(new File(basedir, "target/flink-packaging/diagnosis.json"))
assert diagnosis.findings*.rule == ["factory-not-found"]
assert new File(basedir, "pom.xml").text.contains("<artifactId>flink-connector-kafka</artifactId>")

def log = new File(basedir, "build.log").text
assert log.contains("Flink 1.20.1 accepted com.example.PaymentsJob")
assert log.contains("Flink 1.20.1 accepted csv, report.sql")
assert log.contains("[ERROR] smoke: com.example.PaymentsJob (PaymentsJob.java:10)")

def report = new groovy.json.JsonSlurper().parse(new File(basedir, "job/target/flink-packaging/report.json"))
def errors = report.findings.findAll { it.severity == "error" }
assert errors*.rule == ["smoke"]
assert errors[0].message.contains("Unsupported options found for 'datagen'")

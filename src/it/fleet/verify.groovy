def json = { new groovy.json.JsonSlurper().parse(new File(basedir, it)) }
def (summary, recorded, refused, worse, repaired, accepted, fixed) = new File(basedir, "build.log").text.split("Scanning for projects").tail()

assert summary.count("connector-provided: org.apache.flink:flink-connector-kafka") == 1
assert summary.contains("In orders, payments.")
assert summary =~ /payments +target\/job.jar +1.20.1 +FAILED: 1 error, 0 warnings +none found +flink-connector-kafka 3.3.0-1.20/
assert summary =~ /refunds +target\/job.jar +1.20.1 +OK: 2 ignored/
assert summary =~ /legacy +skipped/
assert summary.contains("3 jobs checked; 2 modules fail the build.")
assert summary.findAll(/names '(.*)', which matches nothing in any job/) { it[1] } == ["com.example:retired", "misspelt/*.sql"]
assert json("refunds/target/flink-packaging/report.json").ignored.collectEntries { [it.subject, it.reason] } ==
        [ledger: "The platform adds it.", archive: ""]

assert recorded.count("Recorded 1 finding in flink-packaging-baseline.json") == 2
assert recorded.count("OK: 1 accepted by the baseline") == 2
assert !new File(basedir, "refunds/flink-packaging-baseline.json").exists()

assert refused.contains("The baseline is left as it was in fleet, orders, payments, refunds")
assert json("payments/flink-packaging-baseline.json").findings*.severity == ["error"]

assert worse =~ /has got worse: .*upsert-kafka/
assert !worse.contains("unused-ignore")

assert repaired.contains("stale-baseline")
assert !new File(basedir, "orders/flink-packaging-baseline.json").exists()
assert new File(basedir, "target/flink-packaging/summary.md").text.contains("| `orders` | `target/job.jar` | `1.20.1` | OK |")
assert json("target/flink-packaging/report.sarif").runs[0].results == []

assert accepted.contains("payments: Accepted by the baseline: error connector-provided")
assert !accepted.contains("Nothing is left")
assert fixed.contains("Changed payments/pom.xml. Nothing is left to fix.")

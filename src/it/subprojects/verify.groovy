def (failed, accepted, fixed, passed) = new File(basedir, "build.log").text.split("Scanning for projects").tail()

assert failed.contains("connector-version: org.apache.flink:flink-connector-kafka")
assert failed.contains("to 3.4.0-1.20 (pom.xml:17)")
assert failed.contains("add to the <transformers> of maven-shade-plugin (orders/pom.xml:23)")
assert failed.contains("'com.example:retired', which matches nothing in any job")
assert !failed.contains("unknown-group-id")

assert accepted.contains("No pom was changed. Not tried: 2 findings that the baseline accepts")
assert fixed.contains("maven-shade-plugin (orders/pom.xml:23)")
assert fixed.contains("Changed orders/pom.xml, pom.xml. Nothing is left to fix.")
assert new File(basedir, "orders/pom.xml").text.contains("<parent/>")

assert passed.contains("target/job.jar: OK")
assert !new File(basedir, "orders/flink-packaging-baseline.json").exists()

def report = new groovy.json.JsonSlurper().parse(new File(basedir, "target/flink-packaging/report.json"))
assert report.deploymentFiles == ["k8s/job.yaml", "Dockerfile"]
assert report.findings.findAll { it.severity != "info" }*.rule == ["filesystem-plugin"]
assert !new File(basedir, "build.log").text.contains("Only the name is known")

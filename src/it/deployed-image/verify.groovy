def report = new groovy.json.JsonSlurper().parse(new File(basedir, "target/flink-packaging/report.json"))
assert report.deploymentFiles == ["k8s/job.yaml", "Dockerfile"]
assert report.findings.findAll { it.severity != "info" }*.id == ["filesystem-plugin:s3"]
assert !new File(basedir, "build.log").text.contains("Only the name is known")

// The command-line jar has all that it takes to read a saved image.
def cli = new URLClassLoader([new File(cliJar).toURI().toURL()] as URL[])
def tarOf = { Map<String, byte[]> files ->
    def bytes = new ByteArrayOutputStream()
    cli.loadClass('org.apache.commons.compress.archivers.tar.TarArchiveOutputStream').getConstructor(OutputStream).newInstance(bytes).withCloseable { tar ->
        files.each { name, content ->
            def entry = cli.loadClass('org.apache.commons.compress.archivers.tar.TarArchiveEntry').getConstructor(String).newInstance(name)
            entry.size = content.length
            tar.putArchiveEntry(entry)
            tar.write(content)
            tar.closeArchiveEntry()
        }
    }
    bytes.toByteArray()
}
def image = new File(basedir, 'target/image.tar')
image.bytes = tarOf([
        'layer.tar': tarOf(['opt/flink/lib/flink-dist-1.20.1.jar': 'cut short'.bytes]),
        'config.json': '{}'.bytes,
        'manifest.json': '[{"Config": "config.json", "Layers": ["layer.tar"]}]'.bytes])
def process = [System.getProperty('java.home') + '/bin/java', '-jar', cliJar, 'check-lib', image.path].execute()
assert process.text.contains('jar-unreadable: flink-dist-1.20.1.jar')

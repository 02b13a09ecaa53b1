def log = new File(basedir, "build.log").text
def text = { String pom -> new File(basedir, pom).text }

// The dry run shows the edits, and leaves them all for the real one.
assert log.contains("+    <kafka-connector.version>3.4.0-1.20</kafka-connector.version>")
assert log.contains("It would change bom/pom.xml, orders/pom.xml, pom.xml. Nothing would be left to fix.")
assert !log.substring(0, log.indexOf("This is a dry run")).contains("Fixed in")
assert log.contains("Changed bom/pom.xml, orders/pom.xml, pom.xml. Nothing is left to fix.")

assert text("bom/pom.xml").contains("<kafka-connector.version>3.4.0-1.20<")
assert text("pom.xml").contains("ServicesResourceTransformer")
assert text("pom.xml").count("<scope>provided</scope>") == 2
assert text("orders/pom.xml").contains("<artifactId>flink-connector-kafka</artifactId>\n    </dependency>")
assert log.contains("Made in orders/pom.xml, and not where the value is set. There, it would give reports the finding")

// The next build passes without clean, and there is no more to do.
assert log.count("target/job.jar: OK") == 2
assert log.contains("No pom was changed. Nothing is left to fix.")
def factories = { String module ->
    new java.util.zip.ZipFile(new File(basedir, module + "/target/job.jar")).withCloseable { jar ->
        jar.getInputStream(jar.getEntry("META-INF/services/org.apache.flink.table.factories.Factory")).text
    }
}
assert factories("orders").contains("KafkaDynamicTableFactory")
assert factories("reports").contains("AvroFormatFactory") && !factories("reports").contains("Kafka")
return true

<?xml version="1.0" encoding="UTF-8"?>
<!-- Shade keeps flink-json's service file and drops Kafka's. The fix goal adds the transformer. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>job-parent</artifactId>
    <version>1</version>
    <relativePath>../job-parent</relativePath>
  </parent>
  <artifactId>service-entry-lost</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-json</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-connector-kafka</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <transformers combine.self="override">
            <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
              <mainClass>com.example.PaymentsJob</mainClass>
            </transformer>
          </transformers>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>provided</includeScope>
              <outputFile>${project.build.directory}/flink.classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Keeps the faulty jar for comparison. -->
      <id>second-jar</id>
      <build>
        <finalName>fixed-job</finalName>
      </build>
    </profile>
  </profiles>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The parent leaves Kafka to a cluster that only one of its jobs says has it, and holds settings for them all. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>job-parent</artifactId>
    <version>1</version>
    <relativePath>../job-parent</relativePath>
  </parent>
  <artifactId>fleet</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>orders</module>
    <module>payments</module>
    <module>refunds</module>
    <module>legacy</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-connector-kafka</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>../../job-parent/src/main/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>io.github.flinkpackaging</groupId>
        <artifactId>flink-packaging-maven-plugin</artifactId>
        <configuration>
          <sqlFiles>
            <sqlFile>sql/*.sql</sqlFile>
            <sqlFile>misspelt/*.sql</sqlFile>
          </sqlFiles>
          <ignores>
            <ignore>
              <rule>factory-not-found</rule>
              <subject>ledger</subject>
              <reason>The platform adds it.</reason>
            </ignore>
            <ignore>
              <rule>linkage</rule>
              <subject>com.example:retired</subject>
            </ignore>
          </ignores>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A job on Flink 1.20 that uses what Flink 2 moved or dropped. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>job-parent</artifactId>
    <version>1</version>
    <relativePath>../job-parent</relativePath>
  </parent>
  <artifactId>upgrade-and-explain</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-connector-kafka</artifactId>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>src/main/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>benchmark</artifactId>
    <version>1</version>
  </parent>
  <artifactId>kafka</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-connector-kafka</artifactId>
      <version>3.3.0-1.20</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>padded</id>
      <dependencies>
        <dependency>
          <groupId>com.example</groupId>
          <artifactId>benchmark-padding</artifactId>
          <version>1</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Its cluster has the connector, so it must not be made to bundle it. Its two formats need the transformer. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>company-parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>reports</artifactId>

  <properties>
    <flink-packaging.clusterProvides>org.apache.flink:flink-connector-kafka</flink-packaging.clusterProvides>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-json</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-avro</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>

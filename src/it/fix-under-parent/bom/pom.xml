<?xml version="1.0" encoding="UTF-8"?>
<!-- The connector has stayed behind on Flink 1.19. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>company-bom</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <properties>
    <flink.version>1.20.1</flink.version>
    <kafka-connector.version>3.2.0-1.19</kafka-connector.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.apache.flink</groupId>
        <artifactId>flink-table-api-java-bridge</artifactId>
        <version>${flink.version}</version>
      </dependency>
      <dependency>
        <groupId>org.apache.flink</groupId>
        <artifactId>flink-json</artifactId>
        <version>${flink.version}</version>
      </dependency>
      <dependency>
        <groupId>org.apache.flink</groupId>
        <artifactId>flink-avro</artifactId>
        <version>${flink.version}</version>
      </dependency>
      <dependency>
        <groupId>org.apache.flink</groupId>
        <artifactId>flink-connector-kafka</artifactId>
        <version>${kafka-connector.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>

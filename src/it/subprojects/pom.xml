<?xml version="1.0" encoding="UTF-8"?>
<!-- Maven 4's own model: subprojects, and parents and versions that it infers. -->
<project xmlns="http://maven.apache.org/POM/4.1.0" root="true">
  <modelVersion>4.1.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>subprojects</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <subprojects>
    <subproject>tables</subproject>
    <subproject>orders</subproject>
  </subprojects>

  <properties>
    <maven.compiler.release>11</maven.compiler.release>
    <kafka-connector.version>3.2.0-1.19</kafka-connector.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-table-api-java-bridge</artifactId>
      <version>1.20.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.github.flinkpackaging</groupId>
        <artifactId>flink-packaging-maven-plugin</artifactId>
        <version>@project.version@</version>
        <configuration>
          <ignores>
            <ignore>
              <rule>linkage</rule>
              <subject>com.example:retired</subject>
            </ignore>
          </ignores>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

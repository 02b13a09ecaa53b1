<?xml version="1.0" encoding="UTF-8"?>
<!-- An image that is to run a script. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>smoke</artifactId>
    <version>1</version>
  </parent>
  <artifactId>smoke-image</artifactId>
  <packaging>pom</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>io.github.flinkpackaging</groupId>
        <artifactId>flink-packaging-maven-plugin</artifactId>
        <configuration>
          <flinkVersion>${flink.version}</flinkVersion>
          <requiredFactories>
            <factory>csv</factory>
          </requiredFactories>
          <sqlFiles>
            <sqlFile>report.sql</sqlFile>
          </sqlFiles>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The key of an option comes from the first argument, so only Flink can tell whether it exists. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>smoke</artifactId>
    <version>1</version>
  </parent>
  <artifactId>smoke-job</artifactId>

  <properties>
    <option>rows-per-second</option>
  </properties>

  <build>
    <sourceDirectory>src/main/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>io.github.flinkpackaging</groupId>
        <artifactId>flink-packaging-maven-plugin</artifactId>
        <configuration>
          <smokeArguments>
            <argument>${option}</argument>
          </smokeArguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

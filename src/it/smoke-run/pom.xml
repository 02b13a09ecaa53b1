<?xml version="1.0" encoding="UTF-8"?>
<!--
  Runs the packaged job at integration-test. A build that needs Kafka starts it at pre-integration-test, and passes its
  address in smokeArguments.
-->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>job-parent</artifactId>
    <version>1</version>
    <relativePath>../job-parent</relativePath>
  </parent>
  <artifactId>smoke-run</artifactId>

  <build>
    <sourceDirectory>src/main/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>io.github.flinkpackaging</groupId>
        <artifactId>flink-packaging-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>run-the-jar</id>
            <phase>integration-test</phase>
            <goals>
              <goal>smoke</goal>
            </goals>
            <configuration>
              <smokeRun>30</smokeRun>
              <smokeArguments>
                <argument>${project.basedir}/input</argument>
                <argument>${project.build.directory}/output</argument>
              </smokeArguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The smoke test, on Flink from Maven, of a job whose SQL depends on an argument and of an image with no job. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>job-parent</artifactId>
    <version>1</version>
    <relativePath>../job-parent</relativePath>
  </parent>
  <artifactId>smoke</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>job</module>
    <module>image</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <groupId>io.github.flinkpackaging</groupId>
        <artifactId>flink-packaging-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>default</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>smoke</id>
            <goals>
              <goal>smoke</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>fleet</artifactId>
    <version>1</version>
  </parent>
  <artifactId>refunds</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>io.github.flinkpackaging</groupId>
        <artifactId>flink-packaging-maven-plugin</artifactId>
        <executions>
          <execution>
            <configuration>
              <clusterProvides>
                <artifact>org.apache.flink:flink-connector-kafka</artifact>
              </clusterProvides>
              <ignores>
                <ignore>
                  <rule>factory-not-found</rule>
                  <subject>archive</subject>
                </ignore>
              </ignores>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

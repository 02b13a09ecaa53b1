<?xml version="1.0" encoding="UTF-8"?>
<!-- The job bundles Gson, and hands one of its objects to a library in lib/, which has a Gson of its own. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>runs-on-flink</artifactId>
    <version>1</version>
  </parent>
  <artifactId>two-loaders</artifactId>

  <dependencies>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>audit</artifactId>
      <version>1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.11.0</version>
    </dependency>
  </dependencies>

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
          <clusterLib>../cluster/target/lib</clusterLib>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

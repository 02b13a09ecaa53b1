<?xml version="1.0" encoding="UTF-8"?>
<!-- The same job, with the cluster's Gson. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>runs-on-flink</artifactId>
    <version>1</version>
  </parent>
  <artifactId>two-loaders-twin</artifactId>

  <dependencies>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>audit</artifactId>
      <version>1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>../two-loaders/src/main/java</sourceDirectory>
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

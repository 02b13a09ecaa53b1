<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>benchmark</artifactId>
    <version>1</version>
  </parent>
  <artifactId>iceberg</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.apache.iceberg</groupId>
      <artifactId>iceberg-flink-runtime-1.20</artifactId>
      <version>1.7.1</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
      <version>3.3.6</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.github.flinkpackaging</groupId>
        <artifactId>flink-packaging-maven-plugin</artifactId>
        <configuration>
          <!-- Iceberg calls Flink's own Hadoop support, which cannot see the copy in the job jar. -->
          <clusterProvides>
            <artifact>org.apache.hadoop:hadoop-common</artifact>
          </clusterProvides>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>benchmark</artifactId>
    <version>1</version>
  </parent>
  <artifactId>lakehouse</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.apache.paimon</groupId>
      <artifactId>paimon-flink-1.20</artifactId>
      <version>1.0.1</version>
      <!-- The jar holds what it depends on. -->
      <exclusions>
        <exclusion>
          <groupId>org.apache.paimon</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.iceberg</groupId>
      <artifactId>iceberg-flink-runtime-1.20</artifactId>
      <version>1.7.1</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-api</artifactId>
      <version>3.3.6</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-runtime</artifactId>
      <version>3.3.6</version>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-connector-kafka</artifactId>
      <version>3.3.0-1.20</version>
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

<?xml version="1.0" encoding="UTF-8"?>
<!-- The job's SQL arrives at run time, so only the log shows that it needs Kafka. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>job-parent</artifactId>
    <version>1</version>
    <relativePath>../job-parent</relativePath>
  </parent>
  <artifactId>diagnose</artifactId>

  <build>
    <sourceDirectory>src/main/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>

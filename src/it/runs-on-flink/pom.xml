<?xml version="1.0" encoding="UTF-8"?>
<!-- Two faulty jobs, each with a good twin. All four are checked, and then run to their end on Flink. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>job-parent</artifactId>
    <version>1</version>
    <relativePath>../job-parent</relativePath>
  </parent>
  <artifactId>runs-on-flink</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>cluster</module>
    <module>library-clash</module>
    <module>library-clash-twin</module>
    <module>two-loaders</module>
    <module>two-loaders-twin</module>
  </modules>
</project>

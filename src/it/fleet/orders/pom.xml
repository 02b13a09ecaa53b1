<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>fleet</artifactId>
    <version>1</version>
  </parent>
  <artifactId>orders</artifactId>
</project>

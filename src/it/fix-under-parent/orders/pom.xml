<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs on a stock cluster, so it has to bundle the connector. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>company-parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>orders</artifactId>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>

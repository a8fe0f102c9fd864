<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.winnow</groupId>
    <artifactId>winnow</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>winnow-workflows</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>winnow-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.temporal</groupId>
      <artifactId>temporal-sdk</artifactId>
      <version>1.38.0</version>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.winnow</groupId>
    <artifactId>winnow</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>winnow-activities</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>winnow-workflows</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>winnow-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>winnow-store</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>winnow-formats</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

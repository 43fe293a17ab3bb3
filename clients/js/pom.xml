<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tessera</groupId>
    <artifactId>tessera</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tessera-client-js</artifactId>
  <description>The JavaScript SDK, packaged for the gateway to serve.</description>

  <dependencies>
    <dependency>
      <!-- The same version as in package.json and in pages' import maps. -->
      <groupId>org.webjars.npm</groupId>
      <artifactId>pbf</artifactId>
      <version>4.0.1</version>
      <exclusions>
        <!-- Only its schema compiler has dependencies. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src</directory>
        <targetPath>tessera/sdk</targetPath>
      </resource>
    </resources>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes the self-contained application from the jar. The app profile of pom.xml runs it. -->
<project name="application" default="application" basedir="../..">
  <property name="parts" location="target/app-parts"/>
  <property name="app" location="target/app"/>
    <property name="runtime" location="${parts}/runtime"/>
  <!-- Mapping the class archive where it was dumped, and not at a random address, saves 40 ms. -->
  <property name="options"
            value="--enable-native-access=ghostlab -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 -XX:-UsePerfData"/>
  <condition property="linux">
    <os name="Linux"/>
  </condition>


  <!-- On Windows jpackage leaves read-only files, which Java 25 will not delete. -->
  <macrodef name="unlock">
    <sequential>
      <mkdir dir="${app}"/>
      <attrib readonly="false" type="both">
        <fileset dir="${app}"/>
      </attrib>
    </sequential>
  </macrodef>

  <target name="module">
    <unlock/>
    <delete dir="${app}"/>
    <delete dir="${parts}"/>
    <copy file="target/ghostlab.jar" todir="${parts}"/>
    <exec executable="${java.home}/bin/javac" failonerror="true">
      <arg line="-nowarn --module-version ${version} --patch-module"/>
      <arg value="ghostlab=${parts}/ghostlab.jar"/>
      <arg value="-d"/>
      <arg file="${parts}/descriptor"/>
      <arg file="src/package/module-info.java"/>
    </exec>
    <zip destfile="${parts}/ghostlab.jar" basedir="${parts}/descriptor" update="true"/>
  </target>

  <target name="runtime" depends="module">
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules ghostlab --compress=2 --strip-java-debug-attributes --no-header-files --no-man-pages"/>
      <arg value="--module-path"/>
      <arg file="${parts}/ghostlab.jar"/>
      <arg value="--output"/>
            <arg file="${runtime}"/>
    </exec>
    <!-- It holds the licences' texts, and lets a user replace the libraries that are under the LGPL. -->
    <copy file="target/ghostlab.jar" todir="${runtime}/legal"/>
  </target>

  <!-- The window opens once, to list the classes that it loads. With no display, only the JDK's usual ones are archived. -->
  <target name="archive" depends="runtime">
    <exec executable="${runtime}/bin/java" timeout="120000" resultproperty="rehearsal">
      <arg value="-XX:DumpLoadedClassList=${parts}/classes.txt"/>
      <arg value="-Duser.home=${parts}/home"/>
      <arg line="--enable-native-access=ghostlab -Dghostlab.rehearse=true -m ghostlab/ghostlab.Main"/>
    </exec>
    <condition property="classes" value="${parts}/classes.txt" else="${runtime}/lib/classlist">
      <equals arg1="${rehearsal}" arg2="0"/>
    </condition>
    <exec executable="${runtime}/bin/java" failonerror="true" output="${parts}/archive.log">
      <arg value="-Xshare:dump"/>
      <arg value="-XX:SharedClassListFile=${classes}"/>
    </exec>
  </target>

  <!-- macOS refuses a version that begins with 0. -->
  <target name="image" depends="archive">
    <condition property="fullScreen" value="--java-options --add-exports=java.desktop/com.apple.eawt=ghostlab" else="">
      <os family="mac"/>
    </condition>
    <exec executable="${java.home}/bin/jpackage" failonerror="true" dir="${basedir}">
      <arg line="--type app-image --name GhostLab --app-version 1.0 --module ghostlab/ghostlab.Main"/>
      <arg line="--resource-dir src/package --add-launcher ghostlab-cli=src/package/console.properties"/>
            <arg line="--java-options '${options}' ${fullScreen}"/>

      <arg value="--runtime-image"/>
      <arg file="${runtime}"/>
      <arg value="--dest"/>
      <arg file="${app}"/>
    </exec>
        <unlock/>
  </target>

  <!-- jpackage's Linux launcher asks rpm and dpkg who owns it at every start, so a script takes its place. -->
  <target name="application" depends="image" if="linux">
    <delete dir="${app}/GhostLab" includes="bin/*,lib/app/**,lib/libapplauncher.so" includeemptydirs="true"/>
    <filter token="options" value="${options}"/>
    <copy file="src/package/launcher.sh" tofile="${app}/GhostLab/bin/GhostLab" filtering="true"/>
    <copy file="src/package/launcher.sh" tofile="${app}/GhostLab/bin/ghostlab-cli" filtering="true"/>
    <chmod dir="${app}/GhostLab/bin" includes="*" perm="755"/>
  </target>
</project>

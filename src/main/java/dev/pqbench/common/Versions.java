package dev.pqbench.common;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;

/** The versions that this build was made with. */
public record Versions(String pqbench, String bouncyCastle, String jmh) {
  public static final Versions BUILD = load();

  private static Versions load() {
    Properties build = new Properties();
    try (InputStream in = Versions.class.getResourceAsStream("build.properties")) {
      build.load(Objects.requireNonNull(in, "build.properties is missing: run `mvn compile`"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Versions(
        build.getProperty("pqbench"), build.getProperty("bc"), build.getProperty("jmh"));
  }

  public String inWords() {
    return "pqbench %s (JMH %s, Bouncy Castle %s)".formatted(pqbench, jmh, bouncyCastle);
  }
}

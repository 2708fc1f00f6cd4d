package dev.pqbench.testing.shop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;

/** A keystore as a real service has one, made by keytool. */
public final class Keystores {
  public static final String PASSWORD = "planted-password";

  private static Path made;

  private Keystores() {}

  /**
   * PKCS #12, with a leaf of RSA-2048 under an issuer of P-384 and a root of RSA-3072, which it
   * sends too.
   */
  public static synchronized Path server() throws Exception {
    if (made == null) {
      Path folder = Files.createTempDirectory(Path.of("target"), "keystore").toAbsolutePath();
      Path file = folder.resolve("server.p12");
      keytool(
          file,
          "-genkeypair -alias root -keyalg RSA -keysize 3072 -dname CN=Root,O=Shop -ext bc:c");
      keytool(
          file,
          "-genkeypair -alias issuer -signer root -keyalg EC -groupname secp384r1 -dname CN=Issuer,O=Shop -ext bc:c");
      keytool(
          file,
          "-genkeypair -alias leaf -signer issuer -keyalg RSA -keysize 2048 -dname CN=planted-host.example,O=Shop"
              + " -ext san=dns:localhost,ip:127.0.0.1,dns:planted-host.example,dns:www.planted-host.example -ext eku=serverAuth,clientAuth"
              + " -ext aia=ocsp:uri:http://status.shop.example,caIssuers:uri:http://certificates.shop.example/issuer.crt");
      KeyStore store = open(file);
      store.deleteEntry("root");
      store.deleteEntry("issuer");
      try (OutputStream out = Files.newOutputStream(file)) {
        store.store(out, PASSWORD.toCharArray());
      }
      made = file;
    }
    return made;
  }

  public static KeyStore open(Path file) throws Exception {
    return KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
  }

  private static void keytool(Path file, String arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-keystore",
                file.toString(),
                "-storepass",
                PASSWORD));
    command.addAll(List.of(arguments.split(" ")));
    Process keytool = new ProcessBuilder(command).redirectErrorStream(true).start();
    String said = new String(keytool.getInputStream().readAllBytes(), UTF_8);
    assertThat(keytool.waitFor()).as(said).isZero();
  }
}

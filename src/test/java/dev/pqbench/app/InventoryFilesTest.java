package dev.pqbench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.common.BadInputException;
import dev.pqbench.studies.advice.AdviceText;
import dev.pqbench.studies.capacity.CertificateChain;
import dev.pqbench.studies.capacity.ServiceMistake;
import dev.pqbench.studies.inventory.InventoryReport;
import dev.pqbench.studies.inventory.KeyFile;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Shell;
import dev.pqbench.testing.shop.Keystores;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keystores, certificates and the agent's files, as people bring them. */
class InventoryFilesTest {
  /** As the first release with an agent wrote it. It is never regenerated. */
  private static final Path STORED =
      Path.of("src/test/resources/dev/pqbench/app/format-1.inventory");

  private static final KeyFiles KNOWING = new KeyFiles(file -> Keystores.PASSWORD.toCharArray());

  @TempDir Path folder;

  @Test
  void everyFormOfAChainGivesTheSame() throws Exception {
    CertificateChain chain = KNOWING.chain(Keystores.server());
    KeyStore store = Keystores.open(Keystores.server());
    char[] password = Keystores.PASSWORD.toCharArray();
    KeyStore jks = KeyStore.getInstance("JKS");
    jks.load(null, null);
    jks.setKeyEntry(
        "leaf", store.getKey("leaf", password), password, store.getCertificateChain("leaf"));
    String key = pem("PRIVATE KEY", store.getKey("leaf", password).getEncoded());

    assertThat(chain.workloadWords()).contains("RSA-2048+ECDSA-P384+RSA-3072+RSA-3072+3certs");
    assertThat(chain.bytes()).first().isEqualTo(store.getCertificate("leaf").getEncoded().length);
    assertThat(new KeyFiles(file -> "another's".toCharArray()).chain(saved(jks, "server.jks")))
        .isEqualTo(chain);
    for (String text :
        List.of(
            pem(0, 1, 2),
            pem(2, 1, 0),
            pem(
                    "TRUSTED CERTIFICATE",
                    Arrays.copyOf(
                        store.getCertificate("leaf").getEncoded(), chain.bytes().get(0) + 2))
                + pem(1, 2),
            "\uFEFFBag Attributes\n" + key + pem(0, 1, 1, 2),
            pem(0, 1, 2).replace("\n", "\r\n"),
            pem(0, 1, 2).replace("\n", "\\n"))) {
      assertThat(KNOWING.chain(Files.writeString(folder.resolve("chain.txt"), text)))
          .isEqualTo(chain);
    }
  }

  @Test
  void aChainThatIsSpreadOverFilesIsOneChain() throws Exception {
    Path leaf = Files.writeString(folder.resolve("cert.pem"), pem(0));
    Path issuers = Files.writeString(folder.resolve("chain.pem"), pem(1));
    Path whole = Files.writeString(folder.resolve("fullchain.pem"), pem(0, 1));
    Path key = Files.writeString(folder.resolve("privkey.pem"), pem("PRIVATE KEY", new byte[9]));

    for (List<Path> files : List.of(List.of(issuers, leaf), List.of(leaf, issuers, whole, key))) {
      KeyFiles.Batch batch = KNOWING.batch();
      files.forEach(file -> batch.add(file, KeyFiles.bytes(file)));
      List<KeyFile> read = batch.files();
      assertThat(read).flatMap(KeyFile::chains).containsExactly(KNOWING.chain(whole));
      assertThat(read).flatMap(KeyFile::trusted).isEmpty();
    }
  }

  @Test
  void aChainAndAServiceCanComeThroughAPipe() throws Exception {
    Files.writeString(folder.resolve("chain.pem"), pem(0, 1));
    Files.writeString(folder.resolve("my.service"), "today = SHA-256\nrate = 5");

    assertThat(
            Shell.run(folder, "cat chain.pem | %s inventory /dev/stdin".formatted(Shell.PQBENCH))
                .out())
        .contains("certificate chain");
    assertThat(
            Shell.run(
                    folder,
                    "cat my.service | %s capacity /dev/stdin --dry-run".formatted(Shell.PQBENCH))
                .out())
        .contains("SHA-256: keep it");
  }

  @Test
  void aMistypedPasswordIsAskedForAgain() throws Exception {
    KeyFiles second =
        new KeyFiles(
            question ->
                (question.contains("is wrong") ? Keystores.PASSWORD : "typo").toCharArray());

    assertThat(second.chain(Keystores.server())).isEqualTo(KNOWING.chain(Keystores.server()));
  }

  @Test
  void whatIsWeakAlreadyHeadsThePlan_andAnEditedServiceIsNotOverwritten() throws Exception {
    Path service = folder.resolve("app.service");
    Invocation.of("inventory", STORED, "--out", service);
    String edited = Files.readString(service) + "# mine";
    Files.writeString(service, edited);

    assertThat(Invocation.of("inventory", STORED, "--out", service).err())
        .contains("is there already");
    assertThat(service).hasContent(edited);
    assertThat(Invocation.of("capacity", service, "--dry-run", "--results", folder).out())
        .containsSubsequence("To do", "MD5 (hash, Shop): take SHA-256 now.", "Now: ")
        .containsSubsequence("To do", "TLSv1.2", "Now: ");
    assertThat(Invocation.of("capacity", STORED).err()).contains("--out app.service");
  }

  @Test
  void aKeystoresOtherEntriesAreListed_andItsChainBecomesAJobWithAnAssumedRate() throws Exception {
    KeyStore store = Keystores.open(Keystores.server());
    store.setCertificateEntry("partner", store.getCertificateChain("leaf")[1]);
    store.setKeyEntry(
        "old", new SecretKeySpec(new byte[24], "DESede"), Keystores.PASSWORD.toCharArray(), null);
    Inventories read = new Inventories(KNOWING).add(List.of(saved(store, "more.p12")));

    assertThat(new InventoryReport(read.inventory()).data().rows())
        .map(row -> String.join("|", row.subList(0, 4)))
        .containsExactly(
            "weak already|stored key|DESede|168",
            "quantum-vulnerable|certificate chain|SHA384withECDSA|RSA-2048",
            "quantum-vulnerable|trusted certificate||P-384");
    assertThat(read.service("shop"))
        .contains(
            "rate assumed",
            "today = tls:X25519+RSA-2048+ECDSA-P384+RSA-3072+3certs",
            "certificates = ");
  }

  @Test
  void aWrongOrMissingPasswordAndADamagedFileEachGetTheirCause() throws Exception {
    Path whole = Keystores.server();
    Path cut =
        Files.write(folder.resolve("cut.p12"), Arrays.copyOf(Files.readAllBytes(whole), 2000));

    assertThatThrownBy(() -> new KeyFiles(file -> "guess".toCharArray()).chain(whole))
        .hasMessageContaining("password of " + whole + " is wrong")
        .message()
        .doesNotContain("guess");
    assertThatThrownBy(() -> new KeyFiles(file -> null).chain(whole))
        .hasMessageContainingAll("needs its password", "PQBENCH_STOREPASS");
    assertThatThrownBy(() -> KNOWING.chain(cut)).hasMessageContaining("cut.p12 is damaged");
    assertThatThrownBy(
            () ->
                KNOWING.chain(
                    Files.writeString(folder.resolve("cut.pem"), pem(0, 1).substring(0, 1500))))
        .hasMessageContaining("cut.pem is damaged");
    assertThatThrownBy(
            () ->
                KNOWING.chain(
                    Files.writeString(folder.resolve("key.pem"), pem("PRIVATE KEY", new byte[9]))))
        .hasMessageContaining("has no certificate");
    assertThat(
            Shell.run(
                    folder,
                    "PQBENCH_STOREPASS=%s %s inventory '%s'"
                        .formatted(Keystores.PASSWORD, Shell.PQBENCH, whole))
                .out())
        .contains("certificate chain", "RSA-2048, P-384, RSA-3072")
        .doesNotContain("planted");
  }

  @Test
  void aStoredFileOpensWhole() {
    assertThat(Invocation.of("inventory", STORED).out())
        .contains("Of 16 uses, 1 is weak already, 10 are quantum-vulnerable and 5 are fine.");
  }

  @Test
  void thePeaksOfJvmsSideBySideAddUp_andThoseOfARestartDoNot() throws Exception {
    assertThat(md5(jvm("a", 0), jvm("b", 1000))).containsExactly("200", "18.18", "60");
    assertThat(md5(jvm("a", 0), jvm("c", 3_600_000))).containsExactly("200", "10.00", "30");
    assertThat(md5(jvm("a", 0), jvm("copy", 0))).containsExactly("100", "10.00", "30");
  }

  @Test
  void aDamagedRecordingIsReadOrRefused_andNeverCrashes() throws Exception {
    String whole = Files.readString(STORED);
    List<MatchResult> values =
        Pattern.compile("\"[^\"]*\"|\\d+|\\[[^\\[\\]]*]").matcher(whole).results().toList();
    List<String> others =
        List.of("null", "\"x\"", "-1", "0", "[]", "[null]", "{}", "\"\\n[x]\"", "99999999999");
    Random random = new Random(1);
    int refused = 0;
    for (int trial = 0; trial < 400; trial++) {
      MatchResult value = values.get(random.nextInt(values.size()));
      Path file =
          Files.writeString(
              folder.resolve("damaged.inventory"),
              whole.substring(0, value.start())
                  + others.get(random.nextInt(others.size()))
                  + whole.substring(value.end()));
      try {
        Inventories read = new Inventories(KNOWING).add(List.of(file));
        assertThat(AdviceText.terminal(List.of(new InventoryReport(read.inventory()).part())))
            .contains("Inventory");
        CapacityStudy.parse("", read.service("shop"), folder, KNOWING);
      } catch (BadInputException clear) {
        assertThat(clear).as(Files.readString(file)).isNotInstanceOf(ServiceMistake.class);
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 399);
  }

  @Test
  void capacityTakesAChainFromBesideItsFile_andItsSchemesFromThatChain() throws Exception {
    Files.writeString(folder.resolve("chain.pem"), pem(0, 1));
    Path service =
        Files.writeString(
            folder.resolve("my.service"),
            "today = tls:X25519+RSA-2048\nrate = 5\ncertificates = chain.pem");

    assertThat(Invocation.of("capacity", service, "--dry-run", "--results", folder).out())
        .containsIgnoringWhitespaces("is read as tls:X25519+RSA-2048+ECDSA-P384+RSA-3072+2certs");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      tls:X25519+RSA-2048+2certs  | certificates = 1310         | today sends 2 certificates
      tls:X25519+RSA-2048+2certs  | certificates = 1310, 1120   | Join several with +
      tls:X25519+RSA-2048         | certificates = absent.pem   | cannot read
      tls:X25519+RSA-2048+resumed | certificates = 1500         | full handshakes alone
      tls:X25519+RSA-2048         | ticket = 2                  | the bytes of one, from 40
      tls:X25519+RSA-2048+resumed | ticket = none               | cannot resume without
      tls:X25519+RSA-2048         | client-hello = 1480 +       | '1480 +' is not a size
      tls:X25519+RSA-2048         | client-hello = 1480, 330    | as in 1480 + 330
      tls:X25519+RSA-2048         | hybrid-hellos = 50%         | with a client-hello
      tls:X25519+RSA-2048         | client-hello = 300+300+300  | one hello or two
      jwt:ES256                   | ticket = 200                | tls: job alone
      jwt:ES256                   | certificates = 900          | tls: or chain: job alone
      jwt:ES256                   | runs-on = accp              | not among the service's providers
      """,
      quoteCharacter = '"')
  void aSettingThatDoesNotFitIsRefusedWithItsLine(String today, String line, String cause) {
    assertThatThrownBy(
            () ->
                CapacityStudy.parse(
                    "", "today = %s\nrate = 5\n%s".formatted(today, line), folder, KNOWING))
        .hasMessageContainingAll("ine 3", cause);
  }

  @Test
  void aVeryLongLineOfSizesIsRefusedToo() {
    aSettingThatDoesNotFitIsRefusedWithItsLine(
        "tls:X25519+RSA-2048", "certificates = 900" + " + 900".repeat(325), "today sends");
  }

  private Path jvm(String name, long startMillis) throws IOException {
    return Files.writeString(
        folder.resolve(name + ".inventory"),
        """
        {"pqbenchInventory": 1, "java": 17, "javaHome": "", "startMillis": %s, "millis": 10000, "ended": true, "missed": 0, "unseen": [],
         "uses": [{"use": {"operation": "digest", "algorithm": "MD5", "provider": "SUN", "key": ""},
                   "counts": {"calls": 100, "peakPerSecond": 30, "bytes": [0], "callers": []}}]}
        """
            .formatted(startMillis));
  }

  /** Its count, mean and peak. */
  private static List<String> md5(Path... files) {
    List<String> row =
        new InventoryReport(new Inventories(KNOWING).add(List.of(files)).inventory())
            .data()
            .rows()
            .get(0);
    return List.of(
        row.get(8),
        String.format(Locale.ROOT, "%.2f", Double.valueOf(row.get(9))),
        String.valueOf(Math.round(Double.valueOf(row.get(10)))));
  }

  private Path saved(KeyStore store, String name) throws Exception {
    try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
      store.store(out, Keystores.PASSWORD.toCharArray());
    }
    return folder.resolve(name);
  }

  private static String pem(int... levels) throws Exception {
    Certificate[] chain = Keystores.open(Keystores.server()).getCertificateChain("leaf");
    StringBuilder text = new StringBuilder();
    for (int level : levels) {
      text.append(pem("CERTIFICATE", chain[level].getEncoded()));
    }
    return text.toString();
  }

  private static String pem(String kind, byte[] der) {
    return "-----BEGIN %s-----\n%s\n-----END %1$s-----\n"
        .formatted(kind, Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der));
  }
}

package dev.pqbench.pqc.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.testing.FaultyProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.Main;

/** The folder in which processes share their inputs. */
class SharedCacheTest {
  private static final int PROCESSES = 3;

  @TempDir Path folder;
  private final List<Process> started = new ArrayList<>();

  /** Makes one entry at the same time as the other processes, and then a whole pool. */
  static final class CacheUser {
    public static void main(String[] args) throws GeneralSecurityException {
      TrialContext trial = new TrialContext(Backends.of("ML-KEM-512", "bc"), Integer.MAX_VALUE);
      Scanner parent = new Scanner(System.in, UTF_8);
      List<byte[]> contested =
          InputCache.get(
              "contested",
              () -> {
                System.out.println("making");
                return List.of(parent.nextLine().getBytes(UTF_8));
              });
      System.out.println(new String(contested.get(0), UTF_8));
      parent.nextLine();
      KemInputs in = PreparedInputs.of(new KemInputs(), trial, Map.of());
      List<byte[]> all = new ArrayList<>();
      for (int index = 0; index < trial.sampleCount(0); index++) {
        KeyedSample sample = in.samples.get(index);
        TrialContext.require(
            Arrays.equals(
                sample.secret(), in.kem.decapsulate(sample.privateKey(), sample.output())),
            "secrets agree");
        all.addAll(List.of(sample.publicKey().getEncoded(), sample.output()));
      }
      System.out.println("valid " + InputCache.checksum(all));
    }
  }

  /** Sets up a hash on a provider that gets it wrong. */
  static final class WrongHashUser {
    public static void main(String[] args) {
      try {
        TrialContext.checked("SHA-256", FaultyProvider.class.getName(), null);
        System.out.println("not checked");
      } catch (GeneralSecurityException e) {
        System.out.println(e.getMessage());
      }
    }
  }

  @BeforeEach
  void share() {
    System.setProperty(ForkSettings.CACHE_FOLDER, folder.toString());
  }

  @AfterEach
  void stop() {
    System.clearProperty(ForkSettings.CACHE_FOLDER);
    started.forEach(Process::destroyForcibly);
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void processesThatFillOneCacheAtOnceAllGetTheSameValidInputs() throws IOException {
    List<BufferedReader> outputs = new ArrayList<>();
    for (int process = 0; process < PROCESSES; process++) {
      outputs.add(start(CacheUser.class));
    }
    for (BufferedReader output : outputs) {
      assertThat(output.readLine()).isEqualTo("making");
    }
    for (int process = 0; process < PROCESSES; process++) {
      tell(started.get(process), "made by " + process);
      assertThat(outputs.get(process).readLine()).isEqualTo("made by 0");
    }

    for (Process process : started) {
      tell(process, "go");
    }
    List<String> pools = new ArrayList<>();
    for (BufferedReader output : outputs) {
      pools.add(output.readLine());
    }
    assertThat(pools.get(0)).startsWith("valid ");
    assertThat(pools).containsOnly(pools.get(0));
    assertThat(files("draft")).isEmpty();
  }

  @Test
  void aKeyThatIsMadeAgainGetsNewCiphertexts() throws Exception {
    TrialContext kem = PreparedInputs.trial("ML-KEM-512");
    TrialContext hybrid = PreparedInputs.trial("hybrid:ML-KEM-512+AES-128-CTR");
    byte[] before = PreparedInputs.of(new KemInputs(), kem, Map.of()).samples.get(0).output();
    PreparedInputs.of(new HybridKeys(), hybrid, Map.of());
    assertThat(files("key")).hasSize(PreparedInputs.POOL);
    for (Path key : files("key")) {
      Files.delete(key);
    }

    KemInputs after = PreparedInputs.of(new KemInputs(), kem, Map.of());
    assertThat(after.samples.get(0).output()).isNotEqualTo(before);
    after.validate(kem);
    PreparedInputs.of(new HybridKeys(), hybrid, Map.of()).validate(hybrid);
  }

  @Test
  void aFileThatIsEditedGetsNewSignatures(@TempDir Path documents) throws Exception {
    TrialContext trial = PreparedInputs.trial("Ed25519");
    Path letter = documents.resolve("letter.txt");
    for (String text : List.of("Dear Ann", "Dear Bob")) {
      Files.writeString(letter, text);
      SignatureInputs in =
          PreparedInputs.of(
              new SignatureInputs(), trial, Map.of("payload", "8", "file", letter.toString()));
      KeyedSample sample = in.samples.next();
      assertThat(in.signer.verify(sample.publicKey(), text.getBytes(UTF_8), sample.output()))
          .isTrue();
    }
  }

  @Test
  void anEntryWithAnyByteChangedOrMissingIsRefused() throws Exception {
    InputCache.Maker maker = () -> List.of(new byte[] {1, 2, 3}, new byte[0], new byte[] {4});
    InputCache.get("entry", maker);
    Path file = folder.resolve("entry");
    byte[] sound = Files.readAllBytes(file);
    for (int at = 0; at < sound.length; at++) {
      byte[] changed = ByteBuffer.wrap(sound.clone()).put(at, (byte) ~sound[at]).array();
      for (byte[] damaged : List.of(changed, Arrays.copyOf(sound, at))) {
        Files.write(file, damaged);
        assertThatThrownBy(() -> InputCache.get("entry", maker))
            .hasMessageContaining("'entry' was damaged");
      }
    }
    InputCache.get("other", maker);
    Files.copy(folder.resolve("other"), file, StandardCopyOption.REPLACE_EXISTING);
    assertThatThrownBy(() -> InputCache.get("entry", maker)).hasMessageContaining("was damaged");
  }

  @Test
  void aCacheDoesNotTurnTheChecksOff() throws IOException {
    String jars = "-Dpqbench.provider.jars=target/test-classes";
    String checked = "-D" + ForkSettings.CHECKED + "=true";
    assertThat(start(WrongHashUser.class, jars, "-Dfault=wrong-hash").readLine())
        .contains("the known answer matches");
    assertThat(start(WrongHashUser.class, jars, "-Dfault=wrong-hash", checked).readLine())
        .isEqualTo("not checked");
  }

  @Test
  void aTrialFailsAfterItsLastCallIfItsSecretsWereSilentlyWrong() throws IOException {
    assertThat(decapsulateUnderJmh("none")).contains(" us/op").doesNotContain("check failed");
    assertThat(decapsulateUnderJmh("own-dialect"))
        .contains("check failed: secrets agree")
        .doesNotContain(" us/op");
  }

  private String decapsulateUnderJmh(String fault) throws IOException {
    List<String> flags =
        List.of(
            "-Djmh.ignoreLock=true",
            "-Dpqbench.provider.jars=target/test-classes",
            "-D" + ForkSettings.CHECKED + "=true",
            ForkSettings.COLD_FLAG,
            "-Dfault=" + fault);
    String options = "EcdhBenchmark.decapsulate -f 0 -bm ss -wi 0 -i 1 -p algorithm=X25519";
    List<String> arguments = new ArrayList<>(List.of(options.split(" ")));
    arguments.addAll(List.of("-p", "provider=" + FaultyProvider.class.getName()));
    return start(Main.class, flags, arguments).lines().collect(Collectors.joining("\n"));
  }

  private BufferedReader start(Class<?> main, String... flags) throws IOException {
    return start(main, List.of(flags), List.of());
  }

  private BufferedReader start(Class<?> main, List<String> flags, List<String> arguments)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(JvmSpec.executable("").toString());
    command.addAll(flags);
    command.add("-D" + ForkSettings.CACHE_FOLDER + "=" + folder);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(arguments);
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    started.add(process);
    return new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8));
  }

  private static void tell(Process process, String line) throws IOException {
    process.getOutputStream().write((line + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  private List<Path> files(String word) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(file -> file.getFileName().toString().contains(word)).toList();
    }
  }
}

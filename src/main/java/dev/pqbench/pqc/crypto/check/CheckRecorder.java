package dev.pqbench.pqc.crypto.check;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.pqc.crypto.Backend.Attempt;
import dev.pqbench.pqc.crypto.Backend.Steps;
import dev.pqbench.pqc.crypto.ExceptionText;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Collects the results of one algorithm's checks, and the keys and outputs that they used. */
public final class CheckRecorder {
  private final Consumer<CheckResult> listener;
  private final List<CheckResult> results = new ArrayList<>();
  private final Map<String, byte[]> artifacts = new LinkedHashMap<>();

  public CheckRecorder(Consumer<CheckResult> listener) {
    this.listener = listener;
  }

  public List<CheckResult> results() {
    return List.copyOf(results);
  }

  /** Keys, payloads and outputs by name, such as {@code public-key} or {@code signature}. */
  public Map<String, byte[]> artifacts() {
    return Collections.unmodifiableMap(artifacts);
  }

  /** Runs checks. An exception is recorded as an unsupported or failed check named {@code what}. */
  public void attempt(String what, Steps steps) {
    try {
      steps.run();
    } catch (NoSuchAlgorithmException lacking) {
      add(what, CheckStatus.UNSUPPORTED, String.valueOf(lacking.getMessage()));
    } catch (GeneralSecurityException | RuntimeException | LinkageError thrown) {
      add(what, CheckStatus.FAILED, "threw " + ExceptionText.describe(thrown));
    }
  }

  public void expect(String check, boolean holds, String otherwise) {
    add(check, holds ? CheckStatus.PASSED : CheckStatus.FAILED, holds ? "" : otherwise);
  }

  public void expectSize(String what, long actual, long least, long most) {
    String expected = least == most ? String.valueOf(most) : least + " to " + most;
    add(
        what + " has the catalog's size",
        actual >= least && actual <= most ? CheckStatus.PASSED : CheckStatus.FAILED,
        actual + " bytes, expected " + expected);
  }

  /** A provider may reject tampered input by returning false or by throwing. */
  public void expectRejected(String what, Attempt<Boolean> accepted) {
    expect(what + " is rejected", !succeeds(accepted), "it was accepted");
  }

  /** For calls that can reject tampered input only by throwing. */
  public void expectThrows(String what, Steps steps) {
    expectRejected(what, () -> completes(steps));
  }

  public static boolean completes(Steps steps) {
    return succeeds(
        () -> {
          steps.run();
          return true;
        });
  }

  public void note(String check, String detail) {
    add(check, CheckStatus.NOTED, detail);
  }

  public byte[] keep(String name, byte[] bytes) {
    artifacts.put(name, bytes);
    return bytes;
  }

  public static boolean succeeds(Attempt<Boolean> attempt) {
    try {
      return attempt.run();
    } catch (GeneralSecurityException | RuntimeException refused) {
      return false;
    }
  }

  /** A copy with one bit flipped in the middle, away from bits that an encoding may ignore. */
  public static byte[] tampered(byte[] bytes) {
    byte[] copy = bytes.clone();
    copy[copy.length / 2] ^= 1;
    return copy;
  }

  private void add(String check, CheckStatus status, String detail) {
    CheckResult result = new CheckResult(check, status, detail);
    results.add(result);
    listener.accept(result);
  }
}

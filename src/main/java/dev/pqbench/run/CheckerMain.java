package dev.pqbench.run;

import dev.pqbench.benchmarks.Rehearsal;
import dev.pqbench.catalog.Operation;
import dev.pqbench.crypto.Causes;
import dev.pqbench.crypto.CrossChecks;
import dev.pqbench.crypto.Examination;
import dev.pqbench.crypto.Finding;
import dev.pqbench.crypto.Toolkit;
import dev.pqbench.crypto.VectorFile;
import dev.pqbench.fork.Link;
import dev.pqbench.workload.Conversation;
import dev.pqbench.workload.Examiner;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The entry point of a JVM that checks and rehearses, with the flags and providers of the timed
 * ones. It is a process of its own so that a provider that crashes or hangs costs only its rows.
 */
public final class CheckerMain {
  static final String FINDING = "FINDING";
  static final String DONE = "DONE";

  /** What the runner can ask. Each order names an algorithm and a provider, and then the rest. */
  enum Order {
    /**
     * Runs the checks; then the URI of a folder for the specimens, or nothing. Answers with the
     * provider's version.
     */
    CHECK,
    /** As {@code CHECK}, but where that is slow it only makes the adapters. */
    PROBE,
    /** Then another provider. */
    CROSS,
    /**
     * Then an operation, and JMH parameters in pairs. Answers with the retained bytes and, for a
     * handshake, the bytes that the client and the server send.
     */
    REHEARSE,
    /** Names the URI of an ACVP file in place of the algorithm. */
    VECTORS
  }

  private static final double CHEAP_MILLIS = 10;

  private final Link link = Link.open();

  private CheckerMain() {}

  public static void main(String[] args) {
    new CheckerMain().serve();
  }

  @SuppressWarnings("InfiniteLoopStatement") // the link ends this JVM when the parent goes
  private void serve() {
    link.send(Link.jvmName());
    while (true) {
      List<String> fields = List.of(link.receive().split("\t", -1));
      String answer = "";
      try {
        answer =
            obey(
                Order.valueOf(fields.get(0)),
                fields.get(1),
                fields.get(2),
                fields.subList(3, fields.size()));
      } catch (NoSuchAlgorithmException lacking) {
        report(
            new Finding(
                "availability", Finding.Result.UNSUPPORTED, String.valueOf(lacking.getMessage())));
      } catch (GeneralSecurityException | IOException | RuntimeException | Error thrown) {
        thrown.printStackTrace();
        report(
            new Finding("a trial call", Finding.Result.FAILED, "threw " + Causes.describe(thrown)));
      }
      link.send(DONE, answer);
    }
  }

  private String obey(Order order, String subject, String provider, List<String> rest)
      throws GeneralSecurityException, IOException {
    return switch (order) {
      case CHECK -> check(Toolkit.of(subject, provider), rest.get(0));
      case PROBE -> probe(Toolkit.of(subject, provider));
      case REHEARSE -> rehearse(Toolkit.of(subject, provider), rest);
      case CROSS -> {
        CrossChecks.run(
            Toolkit.of(subject, provider), Toolkit.of(subject, rest.get(0)), this::report);
        yield "";
      }
      case VECTORS -> {
        new VectorFile(Path.of(URI.create(subject))).run(provider, this::report);
        yield "";
      }
    };
  }

  private String check(Toolkit toolkit, String samples)
      throws IOException, GeneralSecurityException {
    Examination exam = Examiner.run(toolkit, this::report);
    boolean lacking =
        exam.findings().stream()
            .allMatch(finding -> finding.result() == Finding.Result.UNSUPPORTED);
    if (!samples.isEmpty() && !lacking) {
      Artifacts.write(Path.of(URI.create(samples)), toolkit.algorithm(), exam);
    }
    return toolkit.version();
  }

  private String probe(Toolkit toolkit) throws GeneralSecurityException {
    if (toolkit.algorithm().cost().total() < CHEAP_MILLIS) {
      Examiner.run(toolkit, this::report);
    } else {
      Examiner.instantiate(toolkit);
    }
    return "";
  }

  private static String rehearse(Toolkit toolkit, List<String> rest)
      throws GeneralSecurityException {
    Map<String, String> params = new HashMap<>();
    for (int i = 1; i < rest.size(); i += 2) {
      params.put(rest.get(i), rest.get(i + 1));
    }
    long retained = Rehearsal.run(toolkit, Operation.valueOf(rest.get(0)), params);
    if (!toolkit.algorithm().isHandshake()) {
      return String.valueOf(retained);
    }
    Conversation.Traffic sent = Rehearsal.traffic(toolkit);
    return retained + " " + sent.client() + " " + sent.server();
  }

  private void report(Finding finding) {
    link.send(FINDING, finding.check(), finding.result(), finding.detail());
  }
}

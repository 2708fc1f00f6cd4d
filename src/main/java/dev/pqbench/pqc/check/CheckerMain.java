package dev.pqbench.pqc.check;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.engine.fork.ParentChannel;
import dev.pqbench.plan.Check;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.ExceptionText;
import dev.pqbench.pqc.crypto.NotLoadedException;
import dev.pqbench.pqc.crypto.acvp.VectorFile;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.check.CheckRecorder;
import dev.pqbench.pqc.crypto.check.CheckResult;
import dev.pqbench.pqc.crypto.check.CrossChecks;
import dev.pqbench.pqc.inputs.DryRun;
import dev.pqbench.pqc.workload.Conversation;
import dev.pqbench.pqc.workload.check.WorkloadChecks;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;

/**
 * The entry point of a JVM that does checks and dry runs, with the flags and providers of the timed
 * ones. It is a process of its own so that a provider that crashes or hangs costs only its rows.
 */
public final class CheckerMain {
  private static final double CHEAP_MILLIS = 10;

  private final ParentChannel parent = ParentChannel.open();

  private CheckerMain() {}

  public static void main(String[] args) {
    new CheckerMain().serve();
  }

  @SuppressWarnings("InfiniteLoopStatement") // the channel ends this JVM when the parent goes
  private void serve() {
    parent.send(new CheckReply.Started(ParentChannel.jvmName()));
    while (true) {
      CheckRequest request = parent.receive(CheckRequest.class);
      CheckReply.Done done = CheckReply.Done.EMPTY;
      try {
        done = answer(request);
      } catch (NoSuchAlgorithmException lacking) {
        boolean unloaded =
            request instanceof CheckRequest.Probe
                && lacking instanceof NotLoadedException missing
                && missing.provider().equals(request.provider());
        report(
            new CheckResult(
                unloaded ? Check.LOADING : "availability",
                CheckStatus.UNSUPPORTED,
                String.valueOf(lacking.getMessage())));
      } catch (GeneralSecurityException | IOException | RuntimeException | Error thrown) {
        thrown.printStackTrace();
        report(
            new CheckResult(
                "a trial call", CheckStatus.FAILED, "threw " + ExceptionText.describe(thrown)));
      }
      parent.send(done);
    }
  }

  private CheckReply.Done answer(CheckRequest request)
      throws GeneralSecurityException, IOException {
    if (request instanceof CheckRequest.Vectors) {
      new VectorFile(Path.of(URI.create(request.subject()))).run(request.provider(), this::report);
      return CheckReply.Done.EMPTY;
    }
    Backend backend = Backends.of(request.subject(), request.provider());
    if (request instanceof CheckRequest.Verify verify) {
      return verify(backend, verify.artifacts());
    }
    if (request instanceof CheckRequest.Identify) {
      return identity(backend);
    }
    if (request instanceof CheckRequest.Prepare prepare) {
      return prepare(backend, prepare);
    }
    if (request instanceof CheckRequest.CrossCheck cross) {
      CrossChecks.run(backend, Backends.of(cross.subject(), cross.otherProvider()), this::report);
    } else if (backend.algorithm().cost().total() < CHEAP_MILLIS) {
      WorkloadChecks.run(backend, this::report);
    } else {
      WorkloadChecks.instantiate(backend);
    }
    return CheckReply.Done.EMPTY;
  }

  private CheckReply.Done verify(Backend backend, String artifacts)
      throws IOException, GeneralSecurityException {
    CheckRecorder checks = WorkloadChecks.run(backend, this::report);
    boolean lacking =
        checks.results().stream().allMatch(finding -> finding.result() == CheckStatus.UNSUPPORTED);
    if (!artifacts.isEmpty() && !lacking) {
      Artifacts.write(Path.of(URI.create(artifacts)), backend.algorithm(), checks);
    }
    return identity(backend);
  }

  private static CheckReply.Done identity(Backend backend) throws GeneralSecurityException {
    return new CheckReply.Done(
        backend.version(), backend.cpuFeatures(), null, null, null, null, null);
  }

  private static CheckReply.Done prepare(Backend backend, CheckRequest.Prepare request)
      throws GeneralSecurityException {
    DryRun.Findings found = DryRun.run(backend, request.operation(), request.params());
    long retained = found.retainedBytes();
    if (!backend.algorithm().isHandshake()) {
      Long chain = backend.algorithm().is(Primitive.CHAIN) ? DryRun.chainBytes(backend) : null;
      return new CheckReply.Done("", "", retained, null, null, chain, found.bindingNanos());
    }
    Conversation.Traffic sent = DryRun.traffic(backend);
    return new CheckReply.Done(
        "", "", retained, sent.client(), sent.server(), null, found.bindingNanos());
  }

  private void report(CheckResult finding) {
    parent.send(new CheckReply.Checked(finding));
  }
}

package dev.pqbench.pqc.check;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.process.ChildJvm;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.Check;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.crypto.check.CheckResult;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** pqbench's end of a {@link CheckerMain}. One that has died is replaced at the next request. */
final class Checker implements AutoCloseable {
  private final JvmLauncher launcher;
  private final JvmChoice choice;
  private final JvmSpec jvm;
  private final Consumer<String> log;
  private @Nullable ChildJvm child;
  private String jvmName = "";
  private String tlsWorkload = "";

  /**
   * What came of one request.
   *
   * @param failure why the checker did not get to the end; that is also the last of the checks
   */
  record Answer(List<Check> checks, CheckReply.Done done, @Nullable ChildFailure failure) {
    Optional<Check> first(CheckStatus result) {
      return checks.stream().filter(check -> check.result() == result).findFirst();
    }
  }

  Checker(CaseJvms jvms, JvmChoice choice, Consumer<String> log) {
    this.launcher = jvms.launcher();
    this.choice = choice;
    // Its collections leave nothing dead behind, so the live heap can be counted.
    this.jvm = ProviderJvms.checking(choice, jvms).with(List.of("-XX:MarkSweepDeadRatio=0"));
    this.log = log;
  }

  /** The JVM's name as seen from inside, once it has answered. */
  String jvmName() {
    return jvmName;
  }

  /** Asks, and asks again if the checker is killed from outside. */
  Answer ask(CheckRequest request, Duration timeout) {
    restartFor(request);
    Answer answer = askOnce(request, timeout);
    boolean killed =
        answer.failure() != null && answer.failure().kind() == ChildFailure.Kind.KILLED;
    return killed ? askOnce(request, timeout) : answer;
  }

  @Override
  public void close() {
    if (child != null) {
      child.close();
      child = null;
    }
  }

  private Answer askOnce(CheckRequest request, Duration timeout) {
    List<Check> checks = new ArrayList<>();
    try {
      if (child == null) {
        child = launcher.start(jvm, CheckerMain.class, log);
        jvmName =
            choice.nameInRows(
                child
                    .receive(CheckReply.Started.class, timeout.plus(ChildJvm.START_TIMEOUT))
                    .jvm());
      }
      child.send(request);
      CheckReply reply = child.receive(CheckReply.class, timeout);
      while (reply instanceof CheckReply.Checked checked) {
        checks.add(check(request, checked.finding()));
        reply = child.receive(CheckReply.class, timeout);
      }
      return new Answer(checks, (CheckReply.Done) reply, null);
    } catch (ChildFailure failure) {
      close();
      checks.add(
          check(request, new CheckResult(Check.COMPLETION, CheckStatus.FAILED, failure.reason())));
      return new Answer(checks, CheckReply.Done.EMPTY, failure);
    }
  }

  private Check check(CheckRequest request, CheckResult finding) {
    return new Check(
        request.subject(),
        request.provider(),
        jvmName,
        finding.check(),
        finding.result(),
        finding.detail());
  }

  /** The JDK's TLS keeps the first group that it is given for as long as its JVM lives. */
  private void restartFor(CheckRequest request) {
    if (request.provider().equals("jdk")
        && Catalog.find(request.subject()).filter(one -> one.is(Primitive.TLS)).isPresent()) {
      if (!tlsWorkload.isEmpty() && !tlsWorkload.equals(request.subject())) {
        close();
      }
      tlsWorkload = request.subject();
    }
  }
}

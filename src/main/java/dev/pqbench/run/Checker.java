package dev.pqbench.run;

import dev.pqbench.catalog.Catalog;
import dev.pqbench.catalog.Primitive;
import dev.pqbench.results.RunInfo.Check;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The runner's end of a {@link CheckerMain}. One that has died is replaced at the next order. */
final class Checker implements AutoCloseable {
  private final Launcher launcher;
  private final String jvm;
  private final Consumer<String> log;
  private @Nullable Child child;
  private String jvmName = "";
  private String tlsWorkload = "";

  /** What came of one order; {@code value} is empty if it did not get to the end. */
  record Answer(List<Check> checks, String value) {
    Optional<Check> first(Check.Result result) {
      return checks.stream().filter(check -> check.result() == result).findFirst();
    }
  }

  Checker(Launcher launcher, String jvm, Consumer<String> log) {
    this.launcher = launcher;
    this.jvm = jvm;
    this.log = log;
  }

  /** The JVM's name as seen from inside, once it has answered. */
  String jvmName() {
    return jvmName;
  }

  Answer ask(
      CheckerMain.Order order,
      String algorithm,
      String provider,
      List<String> rest,
      Duration timeout) {
    renewFor(algorithm, provider);
    List<List<String>> found = new ArrayList<>();
    String value = "";
    try {
      if (child == null) {
        child = launcher.checker(jvm, log);
        jvmName = child.receive(timeout.plusSeconds(30)).get(0);
      }
      child.send(
          Stream.concat(Stream.of(order.name(), algorithm, provider), rest.stream()).toList());
      List<String> message = child.receive(timeout);
      for (; message.get(0).equals(CheckerMain.FINDING); message = child.receive(timeout)) {
        found.add(message.subList(1, message.size()));
      }
      value = message.get(1);
    } catch (ChildFailure failure) {
      close();
      found.add(
          List.of(
              "running to the end",
              Check.Result.FAILED.name(),
              String.valueOf(failure.getMessage())));
    }
    return new Answer(
        found.stream()
            .map(
                finding ->
                    new Check(
                        algorithm,
                        provider,
                        jvmName,
                        finding.get(0),
                        Check.Result.valueOf(finding.get(1)),
                        finding.get(2)))
            .toList(),
        value);
  }

  /** The JDK's TLS keeps the first group that it is given for as long as its JVM lives. */
  private void renewFor(String algorithm, String provider) {
    if (provider.equals("jdk")
        && Catalog.find(algorithm).filter(one -> one.is(Primitive.TLS)).isPresent()) {
      if (!tlsWorkload.isEmpty() && !tlsWorkload.equals(algorithm)) {
        close();
      }
      tlsWorkload = algorithm;
    }
  }

  @Override
  public void close() {
    if (child != null) {
      child.close();
      child = null;
    }
  }
}

package dev.pqbench.run.host;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.HeapSize;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Profiler;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.TurnGroup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToLongFunction;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.CompilerHints;

/** What can be found wrong with a request before anything is made or measured. */
public final class Preflight {
  private Preflight() {}

  /** Refuses a plan that cannot run here. */
  public static void check(Plan plan) {
    Request request = plan.request();
    if (Preflight.class.getResource(BenchmarkList.BENCHMARK_LIST) == null) {
      throw new BadInputException(
          "the benchmarks were compiled without JMH's annotation processor. Run `mvn clean compile`, or turn on annotation processing in the IDE and rebuild");
    }
    check(request.platforms());
    request
        .platforms()
        .jvmChoices()
        .forEach(jvm -> Jdks.requireStarts(jvm, request.platforms().jvmArgs(jvm)));
    request.suite().requireUsable(request.platforms());
    if (!HeapSize.isSetBy(request.platforms().allJvmArgs())) {
      requireMemory(plan, Host.memoryBytes());
    }
    for (Profiler profiler : request.profilers()) {
      Optional<String> problem = JmhProfilers.problem(profiler);
      if (problem.isPresent()) {
        throw new BadInputException(
            "the %s profiler cannot run here: %s", profiler.id(), problem.get());
      }
    }
  }

  /** What will not stop a plan here, but bears on its figures. */
  public static List<Message> warnings(Plan plan) {
    List<Message> warnings = new ArrayList<>();
    int threads = plan.cases().stream().mapToInt(Case::threads).max().orElse(1);
    threadWarning(threads, Host.cores(), Host.cpuQuota())
        .map(Message::text)
        .ifPresent(warnings::add);
    warnings.addAll(SharedClasses.warnings(plan.request().platforms()));
    for (String variable : ChildJvms.FLAG_VARIABLES) {
      if (!Objects.requireNonNullElse(System.getenv(variable), "").isBlank()) {
        warnings.add(
            Message.of(
                "%s is not passed on to the forks. To measure with a flag, use %s.",
                variable, Option.JVM_ARG));
      }
    }
    return warnings;
  }

  static Optional<String> threadWarning(int threads, int cores, OptionalDouble quota) {
    if (quota.isPresent() && quota.getAsDouble() < threads && quota.getAsDouble() <= cores) {
      return Optional.of(
          "This container may use %s cores, which is too few for %s. The times will include throttling; raise its CPU limit."
              .formatted(
                  Units.number(quota.getAsDouble()),
                  threads == 1 ? "even one thread" : threads + " threads"));
    }
    return threads > cores
        ? Optional.of(
            "%s threads are more than the %s cores here. Their times will include waiting for a core."
                .formatted(threads, cores))
        : Optional.empty();
  }

  /** The forks of a group are all alive at once, with their heaps touched. */
  static void requireMemory(Plan plan, long memoryBytes) {
    for (TurnGroup group : plan.groups()) {
      List<Case> cases = plan.forksAt(group.cases());
      ToLongFunction<Case> bytes = timed -> timed.traits().heap().residentBytes();
      Case largest = Collections.max(cases, Comparator.comparingLong(bytes));
      boolean fitsAlone = bytes.applyAsLong(largest) <= memoryBytes;
      long needed = fitsAlone ? cases.stream().mapToLong(bytes).sum() : bytes.applyAsLong(largest);
      if (needed > memoryBytes) {
        throw new BadInputException(
            "%s%s would take %s of memory, and there is %s here. Use a smaller %s or fewer %s%s",
            largest.label(),
            fitsAlone ? " and what it takes turns with" : "",
            Units.bytes((double) needed),
            Units.bytes((double) memoryBytes),
            Option.PAYLOAD,
            Option.THREADS,
            fitsAlone ? Message.of(", or %s", Option.NO_INTERLEAVE) : "");
      }
    }
  }

  /** Refuses JVMs and flags that cannot be used here. */
  public static void check(Request.Platforms platforms) {
    platforms.jvms().forEach(Jdks::require);
    for (String file : CompilerHints.getCompileCommandFiles(platforms.allJvmArgs())) {
      if (!Files.isRegularFile(Path.of(file))) {
        throw new BadInputException("-XX:CompileCommandFile=" + file + ": there is no such file");
      }
    }
  }
}

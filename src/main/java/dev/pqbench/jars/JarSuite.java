package dev.pqbench.jars;

import dev.pqbench.common.ClassPath;
import dev.pqbench.common.Option;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.NamedParameter;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.RequestBuilder;
import dev.pqbench.plan.Suite;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** A user's own JMH benchmarks. A case's subject is its class, and its build is a jar. */
public record JarSuite() implements Suite {
  public static RequestBuilder request() {
    return Request.of(new JarSuite());
  }

  @Override
  public String name() {
    return "jars";
  }

  @Override
  public Listing list(Request request) {
    JmhCases cases = new JmhCases(request);
    return new Listing(cases.all(), cases.notes());
  }

  /**
   * With several jars, a benchmark meets itself in the first. With one, it meets itself in another
   * JVM, or else with the first value of its {@link NamedParameter}, or else the first method of
   * its class, or else its first parameters, or its first threads.
   */
  @Override
  public List<Function<Case, Object>> baselineKeys(List<Case> cases) {
    if (cases.stream().map(Case::build).distinct().count() > 1) {
      return List.of(one -> List.of(one.task(), one.mode(), one.jvm()));
    }
    Function<Case, Object> row = one -> List.of(one.subject(), one.operation());
    Function<Case, SortedMap<String, String>> otherParams =
        NamedParameter.leftOut(cases, row, Case::params);
    return List.of(
        Case::task,
        one -> List.of(row.apply(one), otherParams.apply(one), one.threads()),
        one -> List.of(one.subject(), one.groupMethod(), one.mode(), one.params(), one.threads()),
        one -> List.of(row.apply(one), one.threads()),
        one -> List.of(row.apply(one), one.params()));
  }

  /** The benchmark keeps the collector and heap that it would have under plain JMH. */
  @Override
  public JvmSpec jvm(Case timed, CaseJvms jvms) {
    List<String> theirs =
        Stream.concat(
                timed.benchmark().jvmArgs().stream(),
                jvms.platforms().jvmArgs(timed.jvm()).stream())
            .toList();
    ClassPath jar = jvms.platforms().build(timed.build()).orElseThrow().classPath();
    return new JvmSpec(timed.jvm().home(), jvms.launcher().classPathAround(jar), List.of(), theirs);
  }

  @Override
  public void requireUsable(Request.Platforms platforms) {
    platforms.jmhBuilds().forEach(build -> build.classPath().requireReadable(Option.JMH));
  }
}

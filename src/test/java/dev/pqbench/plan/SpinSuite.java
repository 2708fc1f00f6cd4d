package dev.pqbench.plan;

import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.engine.round.KnownBenchmarks;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A suite that the core has never heard of: each name is a number of microseconds to spin for. */
public record SpinSuite() implements Suite {
  @Override
  public String name() {
    return "spin";
  }

  @Override
  public Listing list(Request request) {
    return new Listing(request.subjects().names().stream().map(this::spinning).toList(), List.of());
  }

  /** Those with the same last digit are compared, which nobody could guess from their rows. */
  @Override
  public List<Function<Case, Object>> baselineKeys(List<Case> cases) {
    return List.of(one -> one.subject().charAt(one.subject().length() - 1));
  }

  @Override
  public JvmSpec jvm(Case timed, CaseJvms jvms) {
    return new JvmSpec(
        timed.jvm().home(), JvmSpec.ownClassPath(), List.of("-XX:TieredStopAtLevel=1"), List.of());
  }

  @Override
  public Glossary glossary() {
    return new Terms();
  }

  @Override
  public CaseTraits traits(Case timed) {
    return new Traits(timed);
  }

  private Case spinning(String micros) {
    JmhBenchmark spin = JmhBenchmark.plain(KnownBenchmarks.class.getName() + ".spin");
    return new Case(
        this,
        spin,
        micros,
        "wait",
        null,
        1,
        TimingMode.AVERAGE,
        new TreeMap<>(),
        "own",
        JvmChoice.RUNNING,
        null);
  }

  private record Terms() implements Glossary {
    @Override
    public boolean knows(String subject, @Nullable String benchmark) {
      return subject.matches("\\d{3}");
    }

    @Override
    public String buildName(String build) {
      return "the spinner";
    }

    @Override
    public String defaultParam(String name) {
      return name.equals("clock") ? "wall" : "";
    }
  }

  private record Traits(Case timed) implements CaseTraits {
    @Override
    public Map<String, String> params() {
      return Map.of("micros", timed.subject());
    }

    @Override
    public String topic() {
      return timed.operation();
    }

    @Override
    public Sizes sizes() {
      return Sizes.NONE.withOutput(1000);
    }
  }
}

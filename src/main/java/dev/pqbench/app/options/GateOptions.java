package dev.pqbench.app.options;

import dev.pqbench.common.BadInputException;
import dev.pqbench.plan.Gate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make {@code run} or {@code compare} a gate. */
public final class GateOptions {
  @Option(
      names = "--fail-if-slower",
      paramLabel = "PERCENT",
      converter = Converters.Percent.class,
      description =
          "Exit with status 1 if a case is slower by more than this, failed or cannot run; with 3 if evidence is missing.")
  private @Nullable Double ifSlower;

  @Option(
      names = "--fail-unless-within",
      paramLabel = "PERCENT",
      converter = Converters.Percent.class,
      description =
          "Pass only if each case's interval rules out a larger slowdown. Status 1 is failed, and 3 undecided.")
  private @Nullable Double unlessWithin;

  @Option(
      names = "--fail-unless-faster",
      paramLabel = "PERCENT",
      converter = Converters.Percent.class,
      description =
          "Pass only if each case's interval shows that it takes this much less time. Status 1 is failed, and 3 undecided.")
  private @Nullable Double unlessFaster;

  public List<Gate> chosen() {
    if (unlessFaster != null && unlessFaster >= 1) {
      throw new BadInputException(
          "--fail-unless-faster must be below 100%: it is the share of the time that is saved, so twice as fast is 50%.");
    }
    return Stream.of(
            gate(Gate.Demand.NOT_SLOWER, ifSlower),
            gate(Gate.Demand.SHOWN_WITHIN, unlessWithin),
            gate(Gate.Demand.SHOWN_FASTER, unlessFaster))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<Gate> gate(Gate.Demand demand, @Nullable Double share) {
    return Optional.ofNullable(share).map(given -> new Gate(demand, given));
  }
}

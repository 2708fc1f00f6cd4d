package dev.pqbench.studies.capacity;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.workloads.TlsCodePoint;
import dev.pqbench.studies.advice.Bandwidth;
import dev.pqbench.studies.advice.Deployment;
import dev.pqbench.studies.advice.Step;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a step costs, in sentences. */
final class StepCost {
  /**
   * Another provider is worth a sentence if the cheaper takes less than this share of the cores.
   */
  private static final double WORTH_NAMING = 0.8;

  private static final double NEGLIGIBLE_CORES = 0.05;
  private static final double NEGLIGIBLE_BITS = 100e3;

  /** Providers differ by a few bytes in every handshake, and by more in their tickets. */
  private static final int NEGLIGIBLE_BYTES = 150;

  private StepCost() {}

  /** {@code added} are the providers that the service's plan brings in. */
  static String of(JobPlan.Move move, Set<String> added) {
    Load before = move.before();
    Load after = move.after();
    if (after == null) {
      return withoutFigure(move);
    }
    return before == null
        ? "It then takes %s cores.".formatted(CapacityWords.cores(after.cores()))
        : Names.join(
            " ",
            change(move, before, after),
            cheaperProvider(move.plan(), after, added),
            roundTrips(move, before, after),
            newGroup(move.plan().job().deployment(), before, after));
  }

  /** A warning where a provider that other jobs bring in would make this one dearer. */
  static String ofStaying(JobPlan plan, Set<String> added) {
    Load today = plan.today();
    if (today == null) {
      return "";
    }
    return plan.loadsOf(today.algorithm())
        .filter(one -> added.contains(one.provider()) && isMuchCheaper(plan, today, one))
        .map(
            one ->
                "Keep it on %s: on %s it would take %s cores more, so do not register that provider first."
                    .formatted(
                        CapacityWords.provider(today.provider()),
                        CapacityWords.provider(one.provider()),
                        CapacityWords.cores(one.cores() - today.cores())))
        .collect(Collectors.joining(" "));
  }

  static String ofFullHandshakes(JobPlan resumed, Load full) {
    return "%s resumes no session, so the handshakes of '%s' become full ones, and take %s cores and %s."
        .formatted(
            Names.capital(CapacityWords.provider(full.provider())),
            resumed.job().name(),
            CapacityWords.cores(full.cores()),
            Bandwidth.text(full.bitsPerSecond()));
  }

  /** What a change of provider does by itself is not credited to the algorithm. */
  private static String change(JobPlan.Move move, Load before, Load after) {
    JobPlan plan = move.plan();
    if (Math.max(before.cores(), after.cores()) < NEGLIGIBLE_CORES
        && after.bitsPerSecond() < NEGLIGIBLE_BITS) {
      return "At this rate it costs next to nothing."
          + (plan.job().kind().isSymmetric()
              ? ""
              : String.format(
                  Locale.ROOT,
                  " The bytes go from %,d to %,d each time.",
                  before.candidate().bytes(),
                  after.candidate().bytes()));
    }
    String provider = CapacityWords.provider(after.provider());
    Optional<Load> moved =
        plan.loadsOf(before.algorithm())
            .filter(one -> one.provider().equals(after.provider()))
            .findFirst();
    String alone = moved.map(one -> ofProvider(plan, before, one)).orElse("");
    if (alone.isEmpty()) {
      return (move.step().leaves() == null ? "This step " : "On " + provider + " this step ")
          + difference(plan, before, after);
    }
    return "%s alone %s, even with today's algorithm.%s On top of that, %s %s"
        .formatted(
            Names.capital(provider),
            alone,
            ticketsDiffer(before, moved.orElseThrow())
                ? " The bytes are those of session tickets."
                : "",
            move.step().subject(),
            difference(plan, moved.orElseThrow(), after));
  }

  /** What another provider changes with the same algorithm; empty if that is next to nothing. */
  private static String ofProvider(JobPlan plan, Load before, Load moved) {
    double cores = moved.cores() - before.cores();
    boolean coresDiffer = differ(plan, moved, before);
    if (ticketsDiffer(before, moved)) {
      return saving(coresDiffer ? cores : null, moved.bitsPerSecond() - before.bitsPerSecond());
    }
    return coresDiffer && Math.abs(cores) >= NEGLIGIBLE_CORES ? saving(cores, 0) : "";
  }

  private static boolean ticketsDiffer(Load one, Load other) {
    return Math.abs(one.candidate().bytes() - other.candidate().bytes()) >= NEGLIGIBLE_BYTES;
  }

  private static String difference(JobPlan plan, Load before, Load after) {
    return saving(after.cores() - before.cores(), after.bitsPerSecond() - before.bitsPerSecond())
        + (differ(plan, before, after) ? "." : ". The change in cores is within the noise.");
  }

  /** {@code cores} is null to leave them out. */
  private static String saving(@Nullable Double cores, double bits) {
    String coreWords = cores == null ? "" : CapacityWords.cores(Math.abs(cores)) + " cores";
    boolean fewer = cores != null && cores < 0;
    String bitWords = Bandwidth.text(Math.abs(bits));
    String saves = Names.join(" and ", fewer ? coreWords : "", bits < 0 ? bitWords : "");
    String costs = Names.join(" and ", fewer ? "" : coreWords, bits > 0 ? bitWords : "");
    return Names.join(
        ", and ",
        saves.isEmpty() ? "" : "saves " + saves,
        costs.isEmpty() ? "" : "costs " + costs + " more");
  }

  private static boolean differ(JobPlan plan, Load one, Load other) {
    return plan.ranking().isFaster(one.candidate(), other.candidate())
        || plan.ranking().isFaster(other.candidate(), one.candidate());
  }

  private static boolean isMuchCheaper(JobPlan plan, Load one, Load than) {
    return one.cores() < Math.min(WORTH_NAMING * than.cores(), than.cores() - NEGLIGIBLE_CORES)
        && plan.ranking().isFaster(one.candidate(), than.candidate());
  }

  private static String withoutFigure(JobPlan.Move move) {
    Step step = move.step();
    JobPlan plan = move.plan();
    if (plan.hasFailed(step.target())) {
      return "Its measurement failed, and is tried again next time. The run's rows say why.";
    }
    if (!plan.lacking().contains(step.target())) {
      return "No provider of this service runs it. Add one that does to its providers.";
    }
    return Names.join(
        " ",
        "Its cost is not measured yet.",
        step.newerJdk()
            .filter(row -> step.leaves() == null && CapacityWords.isJdk(plan.provider()))
            .map(
                row ->
                    "JDK %s has it, and an older JDK may need another provider."
                        .formatted(row.number()))
            .orElse(""));
  }

  private static String cheaperProvider(JobPlan plan, Load after, Set<String> added) {
    return plan.loadsOf(after.algorithm())
        .filter(one -> isMuchCheaper(plan, one, after))
        .findFirst()
        .map(
            one ->
                "%s would take %s cores fewer%s."
                    .formatted(
                        Names.capital(CapacityWords.provider(one.provider())),
                        CapacityWords.cores(after.cores() - one.cores()),
                        drawback(plan, one.provider(), added)))
        .orElse("");
  }

  private static String drawback(JobPlan plan, String provider, Set<String> added) {
    boolean present =
        added.contains(provider)
            || provider.equals(plan.provider())
            || CapacityWords.isJdk(provider);
    return plan.ranking().steps().stream()
        .filter(
            step -> plan.loadsOf(step.target()).noneMatch(one -> one.provider().equals(provider)))
        .findFirst()
        .map(step -> ", but cannot run the step to " + step.subject() + ", so you would move twice")
        .orElse(present ? "" : ", but is one more provider to maintain");
  }

  /** What another group does to the hellos of a job that has told of them. */
  private static String newGroup(Deployment real, Load before, Load after) {
    if (real.helloBytes().isEmpty()
        || TlsCodePoint.group(before.algorithm()).equals(TlsCodePoint.group(after.algorithm()))) {
      return "";
    }
    return Names.join(
        " ",
        before.candidate().roundTrips() > after.candidate().roundTrips()
            ? "It ends the second hello, which saves a round trip."
            : "",
        real.hybridShare() == 1
            ? ""
            : "That is once all clients offer the new group; %s send a hybrid key share today."
                .formatted(
                    real.hybridShare() == 0 ? "none" : Units.exactPercent(real.hybridShare())));
  }

  private static String roundTrips(JobPlan.Move move, Load before, Load after) {
    int more =
        after.candidate().network().extraRoundTrips()
            - before.candidate().network().extraRoundTrips();
    return more <= 0 || move.plan().job().network().isNone()
        ? ""
        : "It adds %s, so the median latency goes from %s to %s."
            .formatted(
                more == 1 ? "a round trip" : more + " round trips",
                Units.time(before.candidate().medianLatencyNs()),
                Units.time(after.candidate().medianLatencyNs()));
  }
}

package dev.pqbench.app;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Option;
import dev.pqbench.common.Secrets;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.SavedRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Gives a saved run back the secrets that were masked in its JVM flags. */
public final class ResumeSecrets {
  private ResumeSecrets() {}

  /** A resume needs secrets that only the user has. */
  public static final class Missing extends BadInputException {
    private static final long serialVersionUID = 1L;

    private final transient List<String> flags;

    private Missing(List<String> flags) {
      super(
          "secrets are not saved with a run. Give them again beside %s, with the real value in the place of each %s: %s",
          Option.RESUME,
          Secrets.MASK,
          flags.stream()
              .map(flag -> "\"%s=%s\"".formatted(Option.JVM_ARG, flag))
              .collect(Collectors.joining(" ")));
      this.flags = flags;
    }

    /** The flags, as they were saved. */
    public List<String> flags() {
      return flags;
    }
  }

  /** Takes the real flags from those that are given, and a benchmark's own from its jar. */
  static SavedRun restore(SavedRun run, List<String> given) {
    Plan saved = run.info().plan();
    List<String> known = Secrets.mask(saved.allJvmArgs());
    for (String flag : given) {
      if (!known.contains(Secrets.mask(flag))) {
        throw new BadInputException(
            "%s is not one of this run's flags, and a resume adds none: leave it out, or start a new run",
            Secrets.mask(flag));
      }
    }
    Map<List<String>, List<String>> declared = declared(saved);
    Plan plan =
        saved.withJvmArgs(
            flags -> filled(flags, given),
            timed ->
                hasMaskedFlag(timed)
                    ? filled(
                        filled(timed.benchmark().jvmArgs(), given),
                        declared.getOrDefault(key(timed), List.of()))
                    : timed.benchmark().jvmArgs());
    List<String> missing = plan.allJvmArgs().stream().filter(Secrets::isMasked).toList();
    if (!missing.isEmpty()) {
      throw new Missing(missing);
    }
    return plan.equals(saved) ? run : new SavedRun(run.info().with(plan), run.cases());
  }

  /** The flags that the benchmarks declare now. They are listed only if one of them is needed. */
  private static Map<List<String>, List<String>> declared(Plan plan) {
    Map<List<String>, List<String>> flags = new HashMap<>();
    if (plan.cases().stream().anyMatch(ResumeSecrets::hasMaskedFlag)) {
      for (Case now : plan.request().suite().list(plan.request()).cases()) {
        flags.putIfAbsent(key(now), now.benchmark().jvmArgs());
      }
    }
    return flags;
  }

  private static List<String> key(Case timed) {
    return List.of(timed.build(), timed.benchmark().name());
  }

  private static boolean hasMaskedFlag(Case timed) {
    return timed.benchmark().jvmArgs().stream().anyMatch(Secrets::isMasked);
  }

  /** Flags that look alike when they are masked are filled in their order. */
  private static List<String> filled(List<String> flags, List<String> real) {
    List<String> filled = new ArrayList<>(flags);
    List<String> open = new ArrayList<>(Secrets.mask(flags));
    for (String flag : real) {
      int at = open.indexOf(Secrets.mask(flag));
      if (at >= 0) {
        filled.set(at, flag);
        open.set(at, "");
      }
    }
    return List.copyOf(filled);
  }
}

package dev.pqbench.pqc.check;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.plan.Check;
import dev.pqbench.plan.Prepared;
import dev.pqbench.pqc.catalog.ProviderName;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The checks of one algorithm in one JVM: each provider alone, then each pair against each other.
 *
 * @param loaded what each provider said of itself
 * @param faults why a provider may not be timed
 */
record ProviderCheckResults(
    List<Check> checks, Map<String, CheckReply.Done> loaded, Map<String, Prepared.Failed> faults) {

  private static final String REFERENCE = "bc";

  /**
   * Checks; {@code artifactFolders} gives the folder for a provider's sample files, or an empty
   * name.
   */
  static ProviderCheckResults of(
      Checker checker,
      String algorithm,
      List<String> providers,
      UnaryOperator<String> artifactFolders,
      Duration timeout) {
    ProviderCheckResults results =
        new ProviderCheckResults(new ArrayList<>(), new HashMap<>(), new HashMap<>());
    List<String> sound = new ArrayList<>();
    for (String provider : providers) {
      Checker.Answer alone =
          checker.ask(
              new CheckRequest.Verify(algorithm, provider, artifactFolders.apply(provider)),
              timeout);
      results.record(provider, alone, "");
      results.loaded.put(provider, alone.done());
      if (results.faults.containsKey(provider) || alone.first(CheckStatus.PASSED).isEmpty()) {
        continue;
      }
      // Where two disagree, the one named first is taken to be right. A native library may have
      // another revision of a scheme under the same name, so it always meets the one that the
      // catalog describes.
      Set<String> others = new LinkedHashSet<>(isNative(provider) ? List.of(REFERENCE) : List.of());
      others.addAll(sound);
      others.removeIf(other -> provider.equals(REFERENCE) && isNative(other));
      for (String other : others) {
        results.record(
            provider,
            checker.ask(new CheckRequest.CrossCheck(algorithm, provider, other), timeout),
            isNative(provider) ? ". It may have another revision of the scheme than " + other : "");
      }
      if (!results.faults.containsKey(provider)) {
        sound.add(provider);
      }
    }
    return results;
  }

  private static boolean isNative(String provider) {
    return ProviderName.Library.of(provider).isNative();
  }

  private void record(String provider, Checker.Answer answer, String hint) {
    checks.addAll(answer.checks());
    answer
        .first(CheckStatus.FAILED)
        .ifPresent(
            check ->
                faults.putIfAbsent(
                    provider,
                    new Prepared.Failed(
                        "check failed (" + check.name() + "): " + check.detail() + hint,
                        check.name().equals(Check.COMPLETION) ? answer.failure() : null)));
  }
}

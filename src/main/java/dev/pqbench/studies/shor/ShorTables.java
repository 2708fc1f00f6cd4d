package dev.pqbench.studies.shor;

import dev.pqbench.common.Units;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What was factored and how, and what the same circuit would need for RSA keys. */
public final class ShorTables {
  private static final List<Integer> RSA_BITS = List.of(2048, 3072);

  private record Try(Factoring factoring, int position) {
    Attempt attempt() {
      return factoring.attempts().get(position);
    }
  }

  /** {@code depth} is null where the source's is not comparable. */
  private record Estimate(
      int bits, String source, long qubits, String gates, @Nullable Long depth, String machine) {}

  private ShorTables() {}

  /** The tables that have rows, for people. */
  public static List<Table> all(ShorRun run) {
    return run.factorings().isEmpty() ? List.of() : List.of(summary(run), attempts(run), rsa());
  }

  public static Table summary(ShorRun run) {
    return new TableBuilder<>(run.factorings())
        .exact("N", Factoring::number)
        .text("Factors", one -> one.factors().get(0) + " × " + one.factors().get(1))
        .exact("Base", one -> one.last().base())
        .exact("Order", one -> one.last().order())
        .exact("Attempts", one -> one.attempts().size())
        .exact("Qubits", one -> one.circuit().qubits())
        .number("Gates", one -> one.circuit().gates(), ShorTables::whole)
        .number("Depth", one -> one.circuit().depth(), ShorTables::whole)
        .number("Time", Factoring::nanos, Units::time)
        .number("Memory", one -> one.circuit().stateBytes(), Units::bytes)
        .build(
            List.of(
                "Gates and depth are of one attempt, and the time of all. Memory is the state vector. The seed was %d."
                    .formatted(run.seed())))
        .titled("Factors");
  }

  static Table attempts(ShorRun run) {
    return new TableBuilder<>(tries(run))
        .exact("N", one -> one.factoring().number())
        .exact("Attempt", one -> one.position() + 1)
        .exact("Base", one -> one.attempt().base())
        .number("Outcome", one -> one.attempt().shot().outcome() + "/" + one.factoring().outcomes())
        .number("Near", one -> one.attempt().numerator() + "/" + one.attempt().denominator())
        .text("Result", ShorTables::result)
        .build(
            List.of(
                "An outcome lies near some multiple of 1/order. The order is that fraction's denominator, or a small multiple of it."))
        .titled("Attempts");
  }

  /** For programs: a line for each attempt. */
  public static Table exact(ShorRun run) {
    return new TableBuilder<>(tries(run))
        .exact("n", one -> one.factoring().number())
        .exact("seed", one -> run.seed())
        .exact("attempt", one -> one.position() + 1)
        .exact("base", one -> one.attempt().base())
        .exact("outcome", one -> one.attempt().shot().outcome())
        .exact("probability", one -> one.attempt().shot().probability())
        .exact("order", one -> one.attempt().order() == 0 ? null : one.attempt().order())
        .exact("factor", one -> one.attempt().factor() == 0 ? null : one.attempt().factor())
        .exact("qubits", one -> one.factoring().circuit().qubits())
        .exact("gates", one -> one.factoring().circuit().gates())
        .exact("depth", one -> one.factoring().circuit().depth())
        .exact("time_ns", one -> one.attempt().shot().nanos())
        .exact("state_bytes", one -> (long) one.factoring().circuit().stateBytes())
        .buildWithAllColumns();
  }

  /** The published figures are from arXiv:1905.09749, whose formulas are used, and 2505.15917. */
  static Table rsa() {
    List<Estimate> rows = new ArrayList<>();
    for (int bits : RSA_BITS) {
      CircuitSize ours = CircuitSize.of(bits);
      double log = Math.log(bits) / Math.log(2);
      rows.add(
          new Estimate(
              bits,
              "This circuit, counted",
              ours.qubits(),
              power((double) ours.gates()),
              ours.depth(),
              "its state: " + ours.stateInWords()));
      rows.add(
          new Estimate(
              bits,
              "Gidney and Ekerå, 2021",
              Math.round(bits * (3 + 0.002 * log)),
              power(Math.pow(bits, 3) * (0.3 + 0.0005 * log)) + " Toffoli",
              null,
              bits == 2048 ? "20 million noisy qubits, 8 hours" : ""));
      if (bits == 2048) {
        rows.add(
            new Estimate(
                bits,
                "Gidney, 2025",
                1399,
                power(6.5e9) + " Toffoli",
                null,
                "under 1 million noisy qubits, under a week"));
      }
    }
    return new TableBuilder<>(rows)
        .text("Key", one -> "RSA-" + one.bits())
        .text("Source", Estimate::source)
        .number("Logical qubits", Estimate::qubits, ShorTables::whole)
        .text("Gates", Estimate::gates)
        .number("Depth", Estimate::depth, ShorTables::power)
        .text("Machine", Estimate::machine)
        .build(
            List.of(
                "None of these was simulated. This circuit assumes perfect qubits and exact rotations, and counts every gate.",
                "Its gates grow with the fourth power of the bits, because each addition takes four Fourier transforms.",
                "The published designs add with Toffoli gates and table lookups, and count only those, as they cost the most.",
                "They also correct errors, which takes hundreds or thousands of noisy qubits for each logical one."))
        .titled("RSA keys");
  }

  private static List<Try> tries(ShorRun run) {
    return run.factorings().stream()
        .flatMap(one -> IntStream.range(0, one.attempts().size()).mapToObj(i -> new Try(one, i)))
        .toList();
  }

  private static String result(Try one) {
    Attempt attempt = one.attempt();
    int order = attempt.order();
    String half = attempt.base() + "^" + order / 2;
    if (order == 0) {
      return "gives no order";
    } else if (order % 2 == 1) {
      return "order %d, which is odd".formatted(order);
    }
    return attempt.factor() == 0
        ? "order %d, but %s is -1 modulo N".formatted(order, half)
        : "order %d, and gcd(%s - 1, %d) = %d"
            .formatted(order, half, one.factoring().number(), attempt.factor());
  }

  private static String whole(double count) {
    return String.format(Locale.ROOT, "%,.0f", count);
  }

  private static String power(double count) {
    return String.format(Locale.ROOT, "%.1e", count).replaceFirst("e\\+0?", " × 10^");
  }
}

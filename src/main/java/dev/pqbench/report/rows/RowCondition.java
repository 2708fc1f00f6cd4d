package dev.pqbench.report.rows;

import dev.pqbench.common.Message;
import dev.pqbench.report.table.Tone;
import dev.pqbench.results.Disturbance;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * How far a row's figure can be trusted, in a word. Only one with nothing against it is a green
 * "ok".
 */
public record RowCondition(String word, Tone tone, List<Message> reasons) {
  /**
   * An interval that reaches this far from its mean says little more than the order of magnitude.
   */
  private static final double IMPRECISE = 0.5;

  public static RowCondition of(Row row) {
    Status status = row.outcome().status();
    List<Message> reasons = new ArrayList<>();
    if (!row.outcome().note().isEmpty()) {
      reasons.add(row.outcome().explanation());
    }
    Disturbance met = row.timing().disturbance();
    boolean disturbed = met != null && met.hitMostTurns();
    boolean imprecise =
        Margins.of(row).filter(one -> Math.max(one.above(), one.below()) >= IMPRECISE).isPresent();
    if (imprecise && !row.isRough()) {
      reasons.add(Message.text("its interval is so wide that the time is only a rough guide"));
    }
    if (disturbed) {
      reasons.add(Message.text("other work on the machine disturbed most of its turns"));
    }
    if (status != Status.OK) {
      return new RowCondition(
          status.id(),
          Tone.of(status),
          reasons.isEmpty() ? List.of(Message.text(status.id())) : reasons);
    }
    if (imprecise || disturbed) {
      return new RowCondition(imprecise ? "imprecise" : "disturbed", Tone.WARNING, reasons);
    }
    return new RowCondition(
        reasons.isEmpty() ? status.id() : "see note",
        reasons.isEmpty() ? Tone.GOOD : Tone.PLAIN,
        reasons);
  }

  /** The reasons as one cell. */
  public String note(Function<Message, String> words) {
    return reasons.stream().map(words).collect(Collectors.joining("; "));
  }
}

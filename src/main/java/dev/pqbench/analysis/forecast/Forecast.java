package dev.pqbench.analysis.forecast;

import java.util.List;

/**
 * The answer to a {@link Question}.
 *
 * @param warnings sentences on what was left out, and on what not to rely on
 */
public record Forecast(
    Question question, List<Modelled> models, List<Prediction> predictions, List<String> warnings) {
  /** The predictions that have an allocation or a retained heap. */
  public List<Prediction> withMemory() {
    return predictions.stream()
        .filter(one -> Expense.MEMORY.stream().anyMatch(one.bands()::containsKey))
        .toList();
  }
}

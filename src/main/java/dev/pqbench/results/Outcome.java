package dev.pqbench.results;

import dev.pqbench.common.Message;
import dev.pqbench.common.NextStep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a row was measured, and whether that succeeded.
 *
 * @param effort empty where it is not known
 * @param forks how many forks were measured
 * @param note why there is no result, or what to know about it; often empty
 * @param steps what a user can do about the note
 * @param benchmark the full name of the user's own JMH benchmark that pqbench ran; otherwise null
 * @param label what the user called the run; null for nothing
 * @param plannedCases how many cases its run was to measure, those of other shards included. It
 *     tells a reader of the rows alone whether any are missing.
 * @param bindingNs what calling a native library from Java adds to each call
 */
public record Outcome(
    String effort,
    @Nullable Integer forks,
    Status status,
    String note,
    List<NextStep> steps,
    @Nullable String benchmark,
    @Nullable String label,
    @Nullable Integer plannedCases,
    @Nullable JvmSettings jvmSettings,
    @Nullable Double bindingNs) {
  public static final String SMOKE_NOTE = "smoke test: not for quoting";

  /** The note for people, with what they can do about it. */
  public Message explanation() {
    return NextStep.after(note, steps);
  }

  /** The statements that the note lists. */
  public List<String> remarks() {
    return note.isEmpty() ? List.of() : List.of(note.split("; ", -1));
  }

  /** The same with another status and note. */
  public Outcome with(Status other, String otherNote, List<NextStep> otherSteps) {
    return new Outcome(
        effort,
        forks,
        other,
        otherNote,
        otherSteps,
        benchmark,
        label,
        plannedCases,
        jvmSettings,
        bindingNs);
  }

  /** The same with what is known of its run. */
  public Outcome inRun(@Nullable Integer cases, @Nullable JvmSettings settings) {
    return new Outcome(
        effort, forks, status, note, steps, benchmark, label, cases, settings, bindingNs);
  }
}

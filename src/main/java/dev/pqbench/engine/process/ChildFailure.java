package dev.pqbench.engine.process;

import dev.pqbench.common.Message;
import dev.pqbench.common.NextStep;
import java.util.List;

/** A child JVM did not do its work. Its {@link #reason} is fit for a row's note. */
public final class ChildFailure extends Exception {
  private static final long serialVersionUID = 1L;

  /** Why. */
  public enum Kind {
    /** It threw, crashed or refused its flags, and would do so again. */
    FAULT,
    /** It did not answer in time, which an overloaded machine can cause too. */
    HUNG,
    /** It had not answered when the job's time was over. It may have hung, or only be slow. */
    OUT_OF_TIME,
    /** Another process or the system ended it, or did not let it start. */
    KILLED,
    /** The machine slept or pqbench was stopped while it was being timed. */
    PAUSED
  }

  private final Kind kind;

  public ChildFailure(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  /** Whether the cause may lie outside the child, so that another try could succeed. */
  public boolean mayBeExternal() {
    return kind != Kind.FAULT;
  }

  public String reason() {
    return String.valueOf(super.getMessage());
  }

  /** What would give a slow child the time that it needs. */
  public List<NextStep> steps() {
    return switch (kind) {
      case HUNG -> List.of(NextStep.RAISE_TIMEOUT);
      case OUT_OF_TIME -> List.of(NextStep.RAISE_TIME_LIMIT);
      case FAULT, KILLED, PAUSED -> List.of();
    };
  }

  public Message message() {
    return NextStep.after(reason(), steps());
  }

  @Override
  public String getMessage() {
    return message().toString();
  }
}

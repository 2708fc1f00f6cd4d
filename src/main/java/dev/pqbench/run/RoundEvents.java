package dev.pqbench.run;

import dev.pqbench.common.Message;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.protocol.ForkMessage;
import dev.pqbench.engine.round.RoundListener;
import dev.pqbench.plan.GroupRound;
import dev.pqbench.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Passes on what the engine says about a round, as events about the plan's cases. */
final class RoundEvents implements RoundListener {
  private final Plan plan;
  private final Consumer<RunEvent> events;

  /** For each fork, the positions in the plan of the cases that it times, with its own first. */
  private final List<List<Integer>> members;

  /** A case may warm up for several rounds at once. Its log still has one fork after another. */
  private final List<RunEvent> heldLines = new ArrayList<>();

  private boolean holdsLines;

  /** {@code first} says whether the round is the first of its wave. */
  RoundEvents(Plan plan, GroupRound step, boolean first, Consumer<RunEvent> events) {
    this.plan = plan;
    this.events = events;
    this.holdsLines = !first;
    this.members =
        plan.forksAt(step.cases()).stream()
            .map(
                fork ->
                    step.group().cases().stream()
                        .filter(index -> plan.cases().get(index).forked().equals(fork))
                        .toList())
            .toList();
  }

  @Override
  public void warmingUp(int fork) {
    members
        .get(fork)
        .forEach(index -> events.accept(new RunEvent.Moved(index, RunEvent.Stage.WARMING_UP)));
  }

  @Override
  public synchronized void measuring() {
    heldLines.forEach(events);
    holdsLines = false;
    moveAll(RunEvent.Stage.MEASURING);
  }

  void moveAll(RunEvent.Stage stage) {
    members.stream()
        .flatMap(List::stream)
        .forEach(index -> events.accept(new RunEvent.Moved(index, stage)));
  }

  @Override
  public void turnEnded(int fork, double nsPerCall, ForkMessage.TurnEnded meters) {
    events.accept(
        new RunEvent.Turn(
            members.get(fork).get(0), nsPerCall, meters.cpuPercent(), meters.peakResidentBytes()));
  }

  @Override
  public void referenceFailed(ChildFailure cause) {
    events.accept(
        new RunEvent.Warned(
            Message.of(
                "The reference work failed in one round, so that round's cases cannot be corrected for the machine's speed: %s.",
                cause.message())));
  }

  @Override
  public synchronized void logged(int fork, String line) {
    RunEvent logged = new RunEvent.Logged(plan.cases().get(members.get(fork).get(0)).label(), line);
    if (holdsLines) {
      heldLines.add(logged);
    } else {
      events.accept(logged);
    }
  }
}

package dev.pqbench.results.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.FlameGraph;
import dev.pqbench.report.profile.MethodTables;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Callers, searches, and flame graphs that zoom together. */
class ExploringTest {
  private final Profile before =
      profile(Map.of("run parse copy", 6, "run hash copy", 2, "run parse tidy parse", 2));
  private final Profile after = profile(Map.of("run hash", 5, "run wrap parse", 5));

  @Test
  void aMethodsSamplesAreSplitAmongItsCallers_andARecursionCountsOnce() {
    assertThat(MethodTables.callers(List.of(before), false, frame("copy")).table().rows())
        .containsExactly(List.of("parse", "60.0%"), List.of("hash", "20.0%"));
    assertThat(before.time().inclusiveShares().get(frame("parse"))).isEqualTo(0.8);
    assertThat(MethodTables.callers(List.of(before), false, frame("run")).methods()).isEmpty();
  }

  @Test
  void aSearchFindsAMethodThatHasNoSamplesOfItsOwn() {
    assertThat(MethodTables.matching(List.of(before, after), " WRA", 10).table().rows())
        .containsExactly(List.of("wrap", "50.0%"));
  }

  @Test
  void theOtherGraphZoomsToTheSameMethod_orElseToTheNearestCallerThatItHas() {
    assertThat(zoomAfterClickOn("parse")).containsExactly("all run parse", "all run wrap parse");
    assertThat(zoomAfterClickOn("tidy"))
        .containsExactly("all run parse tidy", "all run wrap parse");
    assertThat(zoomAfterClickOn("all")).containsExactly("all", "all");
  }

  private List<String> zoomAfterClickOn(String method) {
    FlameGraph graph =
        new FlameGraph(
            List.of(FlameGraph.Side.of("before", before), FlameGraph.Side.of("after", after)),
            Theme.LIGHT);
    for (int y = 0; y < graph.heightAt(1000); y += 6) {
      for (int x = 20; x < 490; x += 20) {
        if (graph.tipAt(1000, x, y).filter(tip -> tip.lines().get(0).equals(method)).isPresent()) {
          return graph.clickedAt(1000, x, y).sides().stream()
              .map(
                  side ->
                      side.zoom().stream()
                          .map(call -> call.frame().name())
                          .collect(Collectors.joining(" ")))
              .toList();
        }
      }
    }
    throw new AssertionError(method + " is not in the graph");
  }

  private static Profile profile(Map<String, Integer> stacks) {
    CallTree time = new CallTree(frame("all"));
    stacks.forEach(
        (stack, weight) ->
            time.add(Stream.of(stack.split(" ")).map(ExploringTest::frame).toList(), weight));
    return new Profile(time, new CallTree(frame("all")));
  }

  private static StackFrame frame(String name) {
    return new StackFrame("", name);
  }
}

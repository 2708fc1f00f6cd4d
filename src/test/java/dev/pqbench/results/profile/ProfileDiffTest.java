package dev.pqbench.results.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.Metric;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which method is named, given profiles whose samples are each a microsecond. */
class ProfileDiffTest {
  private static final String SPLIT = "B.run java.String.split 200";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a new method, and not what it calls | | B.run T.tidy T.isSpace 600 | T.tidy",
        "the innermost that has grown | B.run T.load T.parse 100 | B.run T.load T.parse 500 | T.parse",
        "not the library below it | B.run T.load org.json.P.read 100 | B.run T.load org.json.P.read 500 | T.load",
        "the caller of two that grew | B.run T.load T.a 50; B.run T.load T.b 50 | B.run T.load T.a 250; B.run T.load T.b 250 | T.load",
        "not a new wrapper | B.run T.old 900 | B.run T.wrap T.old 900; B.run T.wrap T.tidy 300 | T.tidy",
        "a replacement | B.run T.old 300 | B.run T.fresh 500 | T.fresh",
        "a method that is gone | B.run T.tidy 600 | | T.tidy",
        "the JDK's, if no own one changed | | B.run java.Regex.compile java.Regex.parse 300 | Regex.compile",
        "the benchmark's own lines | | B.run 300 | B.run",
        "through a lambda | | B.run java.List.forEach T$$Lambda.accept T.check 300 | T.check",
        "in a library that is itself under test | B.run org.json.P.read org.json.P.skip 100 | B.run org.json.P.read org.json.P.skip 500 | P.skip"
      })
  void theLikeliestCauseComesFirst(String what, String before, String after, String cause) {
    assertThat(diff(before, after))
        .as(what)
        .first()
        .extracting(one -> one.method().name())
        .isEqualTo(cause);
  }

  @Test
  void itsPartsFollow_andThenTheUsersOtherMethods_butNotItsCallers() {
    List<MethodChange> changes =
        diff(
            "B.run T.load T.old 100",
            "B.run T.load T.tidy java.Regex.replace 600; B.run java.Map.get 150");

    assertThat(changes)
        .map(one -> one.method().name() + " " + one.kind() + " " + Math.round(one.change()))
        .containsExactly(
            "T.tidy OWN 600",
            "Regex.replace PART_OF_CAUSE 600",
            "T.old OWN -100",
            "Map.get LIBRARY 150");
  }

  @Test
  void aChangeThatIsWithinChanceNamesNothing() {
    assertThat(diff("B.run T.a 100; B.run T.b 100", "B.run T.a 108; B.run T.b 98")).isEmpty();
  }

  @Test
  void newAllocationGoesToTheMethodThatAllocates_andNotToItsCallers() {
    CallTree none = new CallTree(new StackFrame("", "all"));

    assertThat(
            ProfileDiff.between(
                new ProfileDiff.Side(none, 1), side("B.run T.load T.copy 900"), Metric.ALLOCATION))
        .first()
        .matches(one -> one.method().name().equals("T.copy") && one.before() == 0);
    assertThat(
            ProfileDiff.between(
                new ProfileDiff.Side(none, 1), new ProfileDiff.Side(none, 24), Metric.ALLOCATION))
        .isEmpty();
  }

  private static List<MethodChange> diff(String before, String after) {
    return ProfileDiff.between(side(before), side(after), Metric.MEAN);
  }

  /** Stacks with their samples. A frame without a package is in the benchmark's. */
  private static ProfileDiff.Side side(String stacks) {
    CallTree tree = new CallTree(new StackFrame("", "all"));
    for (String stack : (stacks == null ? SPLIT : SPLIT + "; " + stacks).split("; ")) {
      List<String> words = List.of(stack.split(" "));
      List<StackFrame> frames =
          words.subList(0, words.size() - 1).stream().map(ProfileDiffTest::frame).toList();
      IntStream.range(0, Integer.parseInt(words.get(words.size() - 1)))
          .forEach(sample -> tree.add(frames, 1));
    }
    return new ProfileDiff.Side(tree, tree.total());
  }

  private static StackFrame frame(String name) {
    String place = name.replaceFirst("\\.?[A-Z].*", "");
    return new StackFrame(
        place.isEmpty() ? "com.acme" : place.replace("java", "java.util"),
        name.substring(place.isEmpty() ? 0 : place.length() + 1));
  }
}

package dev.pqbench.report.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pqbench.common.Message;
import dev.pqbench.report.table.ColumnUnits;
import dev.pqbench.report.table.Footnotes;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.report.table.TableWriter;
import dev.pqbench.report.table.Tone;
import dev.pqbench.report.table.WideTable;
import dev.pqbench.testing.Rows;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RowConditionTest {
  @Test
  void onlyARowWithNothingAgainstItIsAGreenOk() {
    assertThat(
            Stream.of(
                    Rows.of("A").disturbed(10, 5).near(100),
                    Rows.of("A").disturbed(10, 6).near(100),
                    Rows.of("A").means(100, 300, 150),
                    Rows.of("A").failed())
                .map(RowCondition::of))
        .extracting(RowCondition::word, RowCondition::tone)
        .containsExactly(
            tuple("ok", Tone.GOOD),
            tuple("disturbed", Tone.WARNING),
            tuple("imprecise", Tone.WARNING),
            tuple("failed", Tone.BAD));
  }

  @Test
  void anExcerptKeepsARowsWarningAsAFootnote_whicheverColumnsItHas() {
    WideTable wide =
        ReadableResults.wide(
            List.of(
                Rows.set("run", Rows.of("A").near(1_234_000), Rows.of("B").means(100, 300, 150))),
            Message::toString);

    Table excerpt = wide.excerpt(Set.of("Algorithm", "Time")::contains, List.of(1, 0));

    assertThat(excerpt.rows())
        .containsExactly(List.of("B", "183 ns", "[1]"), List.of("A", "1.23 ms", ""));
    assertThat(excerpt.notes().get(0))
        .hasToString("[1] its interval is so wide that the time is only a rough guide");
    assertThat(
            TableWriter.printed(ColumnUnits.bare(Footnotes.spelledOut(excerpt)), TableFormat.CSV))
        .isEqualTo(
            "Algorithm,Time (ns),Note\nB,183,its interval is so wide that the time is only a rough guide\nA,1230000,\n");
    assertThat(excerpt.withoutNotes().titles()).containsExactly("Algorithm", "Time");
  }
}

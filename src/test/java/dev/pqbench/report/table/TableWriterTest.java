package dev.pqbench.report.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.Message;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableWriterTest {
  private static String print(TableFormat format, String name, String number) {
    StringWriter out = new StringWriter();
    Table table =
        new TableBuilder<>(List.of(name))
            .text("Name", row -> name)
            .number("n", row -> number)
            .buildWithAllColumns()
            .withNotes(List.of(Message.text("5% <off>")));
    TableWriter.write(table, format, new PrintWriter(out));
    return out.toString();
  }

  @Test
  void terminal_getsNoControlCharacters() {
    assertThat(print(TableFormat.TABLE, "a\u001b[2J\nb", "12"))
        .isEqualTo("Name      n\n-------  --\na\uFFFD[2J b  12\n\n5% <off>\n");
  }

  @Test
  void csv_guardsFormulasButNotNumbers() {
    assertThat(print(TableFormat.CSV, "=SUM(1,2)", "-1.5"))
        .isEqualTo("Name,n\n\"'=SUM(1,2)\",-1.5\n");
  }

  @Test
  void json_hasNumbersOnlyInNumericColumns() {
    assertThat(print(TableFormat.JSON, "12", "12"))
        .isEqualTo("[\n  {\"Name\": \"12\", \"n\": 12}\n]\n");
    assertThat(print(TableFormat.JSON, "\"", "")).contains("{\"Name\": \"\\\"\", \"n\": null}");
  }

  @Test
  void markdown_keepsTagsLinksAndBarsAsText() {
    assertThat(print(TableFormat.MD, "<b>|[a](b)", "1"))
        .contains("| &lt;b&gt;\\|\\[a\\](b) | 1 |", "--:|", "\n5% &lt;off&gt;\n");
  }

  @Test
  void latex_keepsCommandsAsText() {
    assertThat(print(TableFormat.LATEX, "\\input{a_b}&", "2 µs"))
        .contains(
            "\\begin{tabular}{lr}",
            "\\textbackslash{}input\\{a\\_b\\}\\& & 2 $\\mu$s \\\\",
            "5\\% \\textless{}off");
  }
}

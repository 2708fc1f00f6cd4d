package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.app.ResultFiles;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.common.BadInputException;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.ResultFile;
import dev.pqbench.testing.Rows;
import dev.pqbench.ui.kit.Widgets;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JTable;
import javax.swing.MenuSelectionManager;
import javax.swing.TransferHandler;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;

class GraphWindowTest extends WindowTestBase {
  private Path saved(String name, double factor) {
    return Rows.saved(
        home.resolve(name),
        Rows.of("ML-DSA-65").near(900_000 * factor),
        Rows.of("Falcon-512").near(2_000_000 * factor),
        Rows.of("Ed25519").near(50_000 * factor));
  }

  @Test
  void atFirstStart_theProvidersCanBeCompared() {
    user.click("Providers compared");
    user.seesColumn("Series", "Series", "reference-providers");
    user.seesFigure("Time per call");
  }

  @Test
  void atFirstStart_theReferenceResultsOpen_withNtruAmongThem() {
    user.click("Reference results");
    user.seesColumn("Series", "Series", "reference");
    user.seesFigure("Time per call");
    user.tab("Table");
    Driver.until(
        "NTRU is in the table",
        () ->
            Driver.showing()
                .anyMatch(
                    one ->
                        one instanceof JTable table
                            && table.getColumnCount() > 4
                            && Driver.column(table, "Algorithm").contains("NTRU-HPS-2048-677")));
  }

  @Test
  void twoFiles_areCompared_andSavedAsPng() throws IOException {
    user.click("Graph results");
    user.sees("No results yet");
    user.click("Add File…");
    user.pick(saved("before", 1), saved("after", 2));
    user.seesColumn("Series", "Series", "before", "after");
    user.sees("6 rows");
    user.seesFigure("Time per call");

    user.export("Save Graph…", home.resolve("figure.png"));
    user.sees("Saved figure.png");
    assertThat(ImageIO.read(home.resolve("figure.png").toFile()).getWidth()).isGreaterThan(700);
    Files.writeString(home.resolve("mine.svg"), "mine");
    user.export("Save Graph…", home.resolve("mine.svg"));
    user.sees("is there already");
    user.click("Cancel");

    user.tab("Compare");
    user.seesColumn("Comparisons", "Verdict", "slower", "slower", "slower");
    JTable ratios = user.find(JTable.class, "Comparisons");
    List<String> shown = Driver.read(() -> Driver.column(ratios, "Ratio"));
    assertThat(shown)
        .hasSize(3)
        .allSatisfy(ratio -> assertThat(Double.valueOf(ratio)).isCloseTo(2, within(0.05)));
    user.choose("Baseline", "Series: after");
    user.seesColumn("Comparisons", "Verdict", "faster", "faster", "faster");
    assertThat(home.resolve("mine.svg")).hasContent("mine");
  }

  @Test
  void twoFilesAreGraphed_whateverWasOpenBefore() {
    add(Rows.saved(home.resolve("earlier"), Rows.of("Falcon-1024").disturbed(20, 15).near(1e3)));
    user.sees("Other work disturbed most turns of 1 case");
    user.tab("Details");
    user.menu("Home");

    user.click("Graph results");
    user.click("Add File…");
    user.pick(saved("before", 1), saved("after", 2));

    user.seesFigure("Time per call");
    user.tab("Compare");
    user.seesColumn("Comparisons", "Verdict", "slower", "slower", "slower");
  }

  @Test
  void aSlowerMachineIsTakenOutOfTheRatios_unlessTheUserUnticksThat() {
    add(Rows.saved(home.resolve("before"), Rows.of("Ed25519").reference(1000, 1000).near(1e5)));
    add(Rows.saved(home.resolve("after"), Rows.of("Ed25519").reference(1200, 1200).near(1.2e5)));

    user.tab("Compare");
    user.sees("The machine's speed alone changed the times in after by +20.0%");
    user.seesColumn("Comparisons", "Machine", "1.200");
    user.seesColumn("Comparisons", "Verdict", "inconclusive");
    user.click("Correct for machine speed");
    user.seesColumn("Comparisons", "Verdict", "slower");
  }

  @Test
  void rows_sortByValue_filter_andExport() throws IOException {
    add(saved("run", 1));
    JComponent figure = user.seesFigure("Time per call");
    assertThat(
            Driver.read(
                () ->
                    IntStream.range(0, figure.getHeight() / 8)
                        .mapToObj(
                            y ->
                                figure.getToolTipText(
                                    new MouseEvent(
                                        figure,
                                        MouseEvent.MOUSE_MOVED,
                                        0,
                                        0,
                                        figure.getWidth() / 2,
                                        8 * y,
                                        0,
                                        false)))
                        .filter(Objects::nonNull)
                        .toList()))
        .anyMatch(tip -> tip.contains("Falcon-512") && tip.contains(" ms"));

    user.tab("Table");
    user.seesColumn("Results", "Algorithm", "ML-DSA-65", "Falcon-512", "Ed25519");
    JTable table = user.find(JTable.class, "Results");
    Driver.act(() -> table.getRowSorter().toggleSortOrder(table.getColumn("Time").getModelIndex()));
    user.seesColumn("Results", "Algorithm", "Ed25519", "ML-DSA-65", "Falcon-512");
    user.press("Filters", "ML-DSA-65");
    user.seesColumn("Results", "Algorithm", "Ed25519", "Falcon-512");
    user.type("Search the rows", "falcon");
    user.sees("1 of 3 rows");
    user.export("Export Table…", home.resolve("some.csv"));
    user.sees("Saved some.csv");
    assertThat(Files.readAllLines(home.resolve("some.csv")))
        .hasSize(2)
        .last()
        .asString()
        .startsWith("Falcon-512,");
    user.type("Search the rows", "nothing like it");
    user.sees("No row passes the filters");

    user.click("More for the series");
    user.click("Rename…");
    user.type("Name", "laptop");
    user.click("Rename");
    user.seesColumn("Series", "Series", "laptop");
    user.click("More for the series");
    user.click("Remove");
    user.sees("No results yet");
  }

  @Test
  void badFile_givesItsCause_andWhatIsLoadedStays() throws IOException {
    add(saved("good", 1));
    user.sees("3 rows");
    add(Files.writeString(home.resolve("notes.txt"), "a shopping list\n"), saved("next", 1));

    assertThat(user.sees("notes.txt:1"))
        .contains("not results that pqbench can read")
        .doesNotContain("Exception");
    user.click("OK");
    user.seesColumn("Series", "Series", "good", "next");
    user.seesFigure("Time per call");
  }

  @Test
  void aProblemThatOnlyQuotesAnOption_asksNoQuestion() throws IOException {
    for (String option : List.of("--unit", "--encoding")) {
      add(
          Files.writeString(
              home.resolve("sheet.csv"), "Benchmark,Score,Unit\na.b," + option + ",us/op\n"));
      user.sees("'" + option + "' is not a number");
      user.click("OK");
    }
  }

  @Test
  void tooManyRows_namesTheFilters_notTheOptions() throws IOException {
    String rows =
        IntStream.rangeClosed(0, 1000)
            .mapToObj(i -> "a" + i + ".run,4,us/op\n")
            .collect(Collectors.joining());
    add(Files.writeString(home.resolve("many.csv"), "Benchmark,Score,Unit\n" + rows));

    assertThat(user.sees("not 1,001.")).endsWith("Narrow them with the filters on the left.");
  }

  @Test
  void droppedFile_withNoUnit_inAnotherEncoding_opensOnceBothAreGiven() throws IOException {
    Path file =
        Files.writeString(
            home.resolve("sheet.csv"),
            "Benchmark,Score\nCafé.run,4\n",
            Charset.forName("windows-1252"));
    Transferable files =
        new Transferable() {
          @Override
          public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.javaFileListFlavor};
          }

          @Override
          public boolean isDataFlavorSupported(DataFlavor flavor) {
            return DataFlavor.javaFileListFlavor.equals(flavor);
          }

          @Override
          public Object getTransferData(DataFlavor flavor) {
            return List.of(file.toFile());
          }
        };
    Driver.act(
        () ->
            user.window()
                .getTransferHandler()
                .importData(new TransferHandler.TransferSupport(user.window(), files)));
    assertThat(user.sees("not UTF-8 text"))
        .endsWith("choose its encoding.")
        .doesNotContain("--encoding");
    user.choose("Encoding", "windows-1252");
    user.click("Open");
    assertThat(user.sees("has no unit"))
        .endsWith("Choose the unit of the scores.")
        .doesNotContain("--unit");
    user.choose("Unit of the scores", "ms/op");
    user.click("Open");

    user.tab("Table");
    user.seesColumn("Results", "Algorithm", "Café");
    user.seesColumn("Results", "Time", "4.00 ms");
  }

  @Test
  void everyKindOfChart_isDrawn_orSaysWhyNot() {
    Path run = saved("run", 1);
    List<ResultFile> sets = List.of(ResultFiles.open(run, ReadOptions.DEFAULT));
    add(run);
    user.menu("Dark theme");
    for (ChartKind kind :
        Stream.of(ChartKind.Topic.values()).flatMap(topic -> topic.kinds().stream()).toList()) {
      Driver.settle();
      user.click("Kind of chart");
      JMenuItem item =
          Driver.read(
              () ->
                  (JMenuItem)
                      Driver.showing()
                          .filter(one -> kind.title().equals(one.getName()))
                          .findFirst()
                          .orElseThrow());
      try {
        String title = ChartFactory.of(sets, ChartOptions.of(kind)).title();
        user.click(kind.title());
        user.seesFigure(title);
      } catch (BadInputException lacking) {
        assertThat(Driver.read(item::isEnabled)).isFalse();
        assertThat(Driver.<String>read(item::getToolTipText))
            .startsWith(lacking.getMessage().substring(0, 20));
      }
      Driver.act(MenuSelectionManager.defaultManager()::clearSelectedPath);
    }
  }

  @Test
  void namesFromFiles_areNeverHtml() {
    String markup = "<html><b>bold";
    add(Rows.saved(home.resolve("run"), Rows.of(markup).near(1000), Rows.of("plain").near(2000)));
    user.choose("Baseline", "Algorithm: " + markup);
    user.tab("Table");
    user.seesColumn("Results", "Algorithm", markup, "plain");
    JTable table = user.find(JTable.class, "Results");

    JLabel cell =
        Driver.read(() -> (JLabel) table.prepareRenderer(table.getCellRenderer(0, 0), 0, 0));
    assertThat(cell.getText()).isEqualTo(markup);
    assertThat(cell.getClientProperty(BasicHTML.propertyKey)).isNull();
    assertThat(BasicHTML.isHTMLString(Widgets.tip(markup))).isFalse();
  }
}

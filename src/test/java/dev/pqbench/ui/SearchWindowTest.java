package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Rows;
import java.awt.Component;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;

class SearchWindowTest extends WindowTestBase {
  @Test
  void enter_takesTheSetThatTheNameSelectsOnTheCommandLine() {
    Map<String, String> expected = new LinkedHashMap<>();
    Catalog.algorithms().stream()
        .flatMap(set -> Catalog.namesOf(set).stream())
        .forEach(name -> expected.put(name, Catalog.sets(name, false).algorithms().get(0).name()));
    assertThat(expected)
        .containsEntry("AES", "AES-128-GCM")
        .containsEntry("SHA-3", "SHA3-256")
        .containsEntry("HQC-192", "HQC-3");
    expected.putAll(
        Map.of(
            "aes 256", "AES-256-GCM",
            "rsa 3072", "RSA-3072",
            "sha", "SHA-256",
            "shake", "SHAKE128",
            "sphincs", "SLH-DSA-SHA2-128s",
            "frodo aes", "FrodoKEM-976-AES"));
    user.click("One algorithm");
    JTextField search = user.find(JTextField.class, "Search: Algorithm");
    JTextArea heading =
        user.find(JTextArea.class, "the heading", one -> isHeading(one, "Algorithm: "));

    Map<String, String> wrong = new LinkedHashMap<>();
    expected.forEach(
        (typed, set) -> {
          enter(search, typed);
          String taken = Driver.read(heading::getText);
          if (!taken.equals("Algorithm: " + set)) {
            wrong.put(typed, taken);
          }
        });
    assertThat(wrong).isEmpty();
  }

  @Test
  void enter_neverUnticks_andDoesNotFollowTheSorting() {
    user.click("Custom selection");
    user.click("Clear");
    JTextField search = user.find(JTextField.class, "Search: Algorithms");
    JTable sets = user.find(JTable.class, "Algorithms");
    Driver.act(
        () -> {
          search.setText("SHA-3");
          sets.getRowSorter().toggleSortOrder(1);
        });
    Driver.settle();
    Driver.act(search::postActionEvent);
    Stream.of("AES", "AES", "").forEach(typed -> enter(search, typed));

    assertThat(user.sees("Algorithms: ")).isEqualTo("Algorithms: SHA3-256, AES-128-GCM");
  }

  @Test
  void theFilterOfResults_keepsWhatANameStandsFor() {
    Row[] rows =
        Stream.of("AES-256-GCM", "FrodoKEM-976-AES", "ECDSA-P256-SHA3", "SHAKE128", "Ed25519")
            .map(Catalog::get)
            .map(
                set ->
                    Rows.of(set.name())
                        .operation(set.defaultOperations().get(0).id())
                        .means(1000.0))
            .toArray(Row[]::new);
    add(Rows.saved(home.resolve("run"), rows));
    user.tab("Table");
    JTable table = user.find(JTable.class, "Results");

    user.type("Search the rows", "AES SHA-3 EdDSA");
    Driver.settle();
    assertThat(Driver.read(() -> Driver.column(table, "Algorithm")))
        .containsExactlyInAnyOrder("AES-256-GCM", "SHAKE128", "Ed25519");
  }

  private static void enter(JTextField search, String typed) {
    Driver.act(
        () -> {
          search.setText(typed);
          search.postActionEvent();
        });
  }

  private static boolean isHeading(Component one, String start) {
    return one instanceof JTextArea label && String.valueOf(label.getText()).startsWith(start);
  }
}

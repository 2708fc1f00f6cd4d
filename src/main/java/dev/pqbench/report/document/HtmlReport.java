package dev.pqbench.report.document;

import com.samskivert.mustache.Mustache;
import dev.pqbench.common.Message;
import dev.pqbench.report.Words;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Escape;
import dev.pqbench.report.table.Table;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A report as one HTML page that needs no other file, no network and no script. */
public final class HtmlReport {
  private static final String TEMPLATE = "report.html.mustache";
  private static final String SPANS =
      "{{#spans}}{{#code}}<code>{{text}}</code>{{/code}}{{^code}}{{text}}{{/code}}{{/spans}}";

  /** Cells longer than this may wrap; shorter ones, such as names of algorithms, never do. */
  private static final int LONGEST_UNBROKEN_CELL = 40;

  private HtmlReport() {}

  public static String of(Report report) {
    return render(
        Map.of(
            "title",
            report.title(),
            "subtitle",
            report.subtitle(),
            "sections",
            report.sections().stream().map(HtmlReport::section).toList(),
            "short",
            false));
  }

  /** A short document without sections, set tightly so that it prints on one page. */
  public static String page(String title, List<Block> blocks) {
    return render(
        Map.of(
            "title",
            title,
            "sections",
            List.of(section(new Section("page", blocks))),
            "short",
            true));
  }

  private static String render(Map<String, Object> page) {
    return Mustache.compiler()
        .withEscaper(Escape::html)
        .withLoader(name -> new StringReader(SPANS))
        .compile(template())
        .execute(page);
  }

  private static Map<String, Object> section(Section section) {
    return Map.of(
        "id", section.title().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"),
        "title", section.title(),
        "blocks", section.blocks().stream().map(HtmlReport::block).toList());
  }

  private static Map<String, Object> block(Block block) {
    if (block instanceof Block.Heading heading) {
      return Map.of("heading", heading.text());
    }
    if (block instanceof Block.Paragraph paragraph) {
      return Map.of("paragraph", sentence(paragraph.text()));
    }
    if (block instanceof Block.Bullets bullets) {
      return Map.of("bullets", Map.of("items", sentences(bullets.items())));
    }
    if (block instanceof Block.Shell shell) {
      return Map.of("command", shell.command());
    }
    if (block instanceof Block.Grid grid) {
      return Map.of("table", table(grid));
    }
    Block.Picture picture = (Block.Picture) block;
    return Map.of(
        "picture",
        Map.of(
            "description", picture.description(),
            "width", picture.width(),
            "base64", Base64.getEncoder().encodeToString(picture.svg().get())));
  }

  private static Map<String, Object> table(Block.Grid grid) {
    Table table = grid.table();
    List<Column<Integer>> columns = table.columns();
    return Map.of(
        "fold", Stream.ofNullable(grid.fold()).toList(),
        "header", cells(columns, table.titles()),
        "rows", table.rows().stream().map(row -> cells(columns, row)).toList(),
        "notes", sentences(Message.printed(table.notes())));
  }

  private static List<Map<String, Object>> cells(List<Column<Integer>> columns, List<String> row) {
    List<Map<String, Object>> cells = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      String text = row.get(i);
      if (columns.get(i).numeric()) {
        cells.add(Map.of("text", text, "style", "number"));
      } else if (text.length() > LONGEST_UNBROKEN_CELL) {
        cells.add(Map.of("text", text, "style", "long"));
      } else {
        cells.add(Map.of("text", text));
      }
    }
    return cells;
  }

  private static List<Map<String, Object>> sentences(List<String> texts) {
    return texts.stream().map(HtmlReport::sentence).toList();
  }

  private static Map<String, Object> sentence(String text) {
    return Map.of("spans", Words.spans(text));
  }

  private static String template() {
    try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(TEMPLATE))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

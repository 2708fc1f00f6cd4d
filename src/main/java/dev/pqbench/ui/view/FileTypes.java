package dev.pqbench.ui.view;

import dev.pqbench.charts.ImageFormat;
import java.util.Arrays;
import java.util.List;
import javax.swing.filechooser.FileNameExtensionFilter;

/** The kinds of file that the results can be saved as. */
public final class FileTypes {
  static final List<FileNameExtensionFilter> IMAGES =
      Arrays.stream(ImageFormat.values())
          .map(format -> new FileNameExtensionFilter(format.name(), format.extension()))
          .toList();
  static final List<FileNameExtensionFilter> CSV =
      List.of(new FileNameExtensionFilter("CSV", "csv"));
  public static final List<FileNameExtensionFilter> REPORTS =
      List.of(
          new FileNameExtensionFilter("HTML", "html", "htm"),
          new FileNameExtensionFilter("Markdown", "md", "markdown"));

  private FileTypes() {}
}

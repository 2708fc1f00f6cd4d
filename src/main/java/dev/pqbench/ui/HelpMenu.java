package dev.pqbench.ui;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.common.Versions;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import java.awt.event.KeyEvent;
import javax.swing.JMenu;
import javax.swing.KeyStroke;

/** First steps, the manual, and the versions. */
final class HelpMenu extends JMenu {
  private static final String FIRST_STEPS =
      """
      1. On Home, choose Two algorithms, and click Start.
      2. The answer appears under Results, above the chart. Point at it for the method, and click a mark to see its row.
      3. To see where the time goes, tick the async or jfr profiler before you start, and open the Profile tab.
      4. To compare with an earlier run, add its folder with Add File, or drop it on the window.

      Save Graph, Copy and Export Table take what the tab in front shows. The menus list the shortcuts.""";

  HelpMenu(UiContext context) {
    super("Help");
    setMnemonic(KeyEvent.VK_H);
    add(
        Widgets.item(
            "First steps",
            KeyStroke.getKeyStroke("F1"),
            () -> Dialogs.tell(context.frame(), "First steps", FIRST_STEPS)));
    add(Widgets.item("Open the manual", null, () -> openManual(context)));
    add(
        Widgets.item(
            "About pqbench", null, () -> Dialogs.tell(context.frame(), "About pqbench", about())));
  }

  private static void openManual(UiContext context) {
    BackgroundTasks.run(
        ResultFiles::manual,
        found ->
            found.ifPresentOrElse(
                docs -> Dialogs.openFolder(context.frame(), docs),
                () -> context.status().accept("This copy of pqbench has no manual.")),
        context.status());
  }

  private static String about() {
    return "%s\nRunning on Java %s.\n\nBenchmarks of post-quantum and classical cryptography, under the Apache License 2.0. CITATION.cff says how to cite it."
        .formatted(Versions.BUILD.inWords(), Runtime.version());
  }
}

package dev.pqbench.ui;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Family;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.Widgets;
import java.awt.Component;
import java.awt.Desktop;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import javax.swing.JMenu;
import javax.swing.JMenuItem;

/** A menu of algorithm families, and of the sets that have a page of their own. */
final class LinkMenu extends JMenu {
  private final Component parent;
  private final Predicate<URI> browser;

  /** {@code browser} opens a page, off the event thread, and says whether it could. */
  LinkMenu(Component parent, boolean postQuantum, Predicate<URI> browser) {
    super(postQuantum ? "Post-quantum" : "Pre-quantum");
    this.parent = parent;
    this.browser = browser;
    setMnemonic(postQuantum ? KeyEvent.VK_P : KeyEvent.VK_R);
    Map<String, String> pages = new LinkedHashMap<>();
    for (Algorithm set : Catalog.algorithms()) {
      Family family = set.family();
      if (family.postQuantum() == postQuantum) {
        String name = set.link().equals(family.link()) ? family.name() : set.name();
        pages.put(name + (family.retired() ? " (retired)" : ""), set.link());
      }
    }
    JMenuItem heading = add("Web pages, which open in your browser");
    heading.setEnabled(false);
    addSeparator();
    pages.forEach(
        (name, link) -> {
          JMenuItem item = add(Widgets.named(new JMenuItem(name + " ↗"), name));
          item.setToolTipText(link);
          item.addActionListener(event -> open(name, link));
        });
  }

  static boolean browse(URI page) {
    try {
      Desktop.getDesktop().browse(page);
      return true;
    } catch (IOException | UnsupportedOperationException noBrowser) {
      return false;
    }
  }

  private void open(String name, String link) {
    BackgroundTasks.run(
        () -> browser.test(URI.create(link)),
        opened -> {
          if (!opened) {
            offerCopy(name, link);
          }
        },
        problem -> offerCopy(name, link));
  }

  private void offerCopy(String name, String link) {
    if (Dialogs.ask(
        parent,
        name,
        "No browser could be opened. The page is at\n" + link,
        "Copy link",
        "Close")) {
      Dialogs.copy(parent, new StringSelection(link));
    }
  }
}

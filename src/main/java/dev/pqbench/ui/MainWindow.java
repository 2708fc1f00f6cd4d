package dev.pqbench.ui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.app.Settings;
import dev.pqbench.charts.Theme;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.BarsIcon;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.EditHistory;
import dev.pqbench.ui.kit.StatusBar;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JTabbedPane;

/** The one window: its menus, its theme, its size, and closing it. */
final class MainWindow extends JFrame {
  private final Settings settings;
  private final Runnable closed;
  private final JTabbedPane tabs = Widgets.named(new JTabbedPane(), "Screens");
  private final StatusBar status = new StatusBar();
  private final UiContext context;
  private final Screens screens;
  private boolean closing;

  /** {@code closed} is called once no process is left and every file is written. */
  MainWindow(Settings settings, Predicate<URI> browser, Runnable closed) {
    super("pqbench");
    this.settings = settings;
    this.closed = closed;
    context = new UiContext(this, settings, status);
    screens = new Screens(context, tabs, this::closeIfAsked);
    tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, status);
    tabs.setTabLayoutPolicy(JTabbedPane.SCROLL_TAB_LAYOUT);
    tabs.putClientProperty(
        FlatClientProperties.STYLE, "tabHeight: 38; tabInsets: 4,14,4,14; font: +1");
    setContentPane(tabs);
    setJMenuBar(menus(browser));
    setIconImage(new BarsIcon(64, List.of(5, 10, 7)).image());
    setTransferHandler(new FileDrop(this::open));
    setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowOpened(WindowEvent event) {
            screens.showSelected();
          }

          @Override
          public void windowClosing(WindowEvent event) {
            close();
          }
        });
    restoreSize();
  }

  void open(List<Path> files) {
    if (!files.isEmpty()) {
      screens.graph().add(files);
    }
  }

  /** As {@link #open}, with the files of last time unticked. */
  void openAlone(List<Path> files) {
    if (!files.isEmpty()) {
      screens.graph().showAlone(files.get(0));
      open(files.subList(1, files.size()));
    }
  }

  void close() {
    closing =
        !screens.running()
            || Dialogs.ask(
                this,
                "Stop the run and quit?",
                "A run is under way. What has finished is saved. Resume it from Home, or for a service, measure what is missing under Capacity.",
                "Stop and quit",
                "Keep running");
    if (closing && screens.running()) {
      screens.stop();
    } else {
      closeIfAsked();
    }
  }

  private void closeIfAsked() {
    if (!closing) {
      return;
    }
    boolean maximised = (getExtendedState() & MAXIMIZED_BOTH) == MAXIMIZED_BOTH;
    settings.put("window.maximised", maximised);
    if (!maximised) {
      settings.put("window.width", getWidth());
      settings.put("window.height", getHeight());
    }
    dispose();
    BackgroundTasks.write(
        settings::save,
        closed,
        problem -> {
          System.err.println("pqbench: your choices will not be remembered: " + problem);
          closed.run();
        });
  }

  private void restoreSize() {
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    Dimension least =
        new Dimension(
            Math.min(screen.width, UIScale.scale(560)),
            Math.min(screen.height, UIScale.scale(340)));
    setMinimumSize(least);
    setSize(
        Math.min(
            screen.width,
            Math.max(least.width, settings.number("window.width", UIScale.scale(1280)))),
        Math.min(
            screen.height,
            Math.max(least.height, settings.number("window.height", UIScale.scale(800)))));
    setLocationRelativeTo(null);
    if (settings.flag("window.maximised", false)) {
      setExtendedState(MAXIMIZED_BOTH);
    }
  }

  private JMenuBar menus(Predicate<URI> browser) {
    JMenu file = new JMenu("File");
    file.setMnemonic(KeyEvent.VK_F);
    file.add(item("Add File…", KeyEvent.VK_O, () -> screens.graph().addFiles()));
    file.addSeparator();
    file.add(item("Save Graph…", KeyEvent.VK_S, () -> screens.exports().saveGraph()));
    file.add(item("Copy what is shown", KeyEvent.VK_G, () -> screens.exports().copy()));
    file.add(item("Export Table…", KeyEvent.VK_E, () -> screens.exports().exportTable()));
    file.add(item("Export Report…", KeyEvent.VK_R, () -> screens.exports().exportReport()));
    file.addSeparator();
    file.add(
        Widgets.item(
            "Open the results folder",
            null,
            () -> Dialogs.openFolder(this, settings.resultsFolder().toAbsolutePath())));
    file.addSeparator();
    file.add(item("Quit", KeyEvent.VK_Q, this::close));

    JMenu run = new JMenu("Benchmark");
    run.setMnemonic(KeyEvent.VK_B);
    run.add(item("Start the run", KeyEvent.VK_ENTER, screens::pressStart));
    run.add(item("Stop the run", KeyEvent.VK_PERIOD, screens::stop));

    JMenu view = new JMenu("View");
    view.setMnemonic(KeyEvent.VK_V);
    for (int i = 0; i < Screens.TITLES.size(); i++) {
      int index = i;
      view.add(item(Screens.TITLES.get(i), KeyEvent.VK_1 + i, () -> tabs.setSelectedIndex(index)));
    }
    view.addSeparator();
    view.add(item("Search", KeyEvent.VK_F, screens::focusSearch));
    JCheckBoxMenuItem dark = new JCheckBoxMenuItem("Dark theme", Themes.theme() == Theme.DARK);
    dark.setAccelerator(Widgets.shortcut(KeyEvent.VK_D));
    dark.addActionListener(event -> use(dark.isSelected() ? Theme.DARK : Theme.LIGHT));
    view.add(dark);

    JMenuBar bar = new JMenuBar();
    List.of(
            file,
            EditHistory.menu(),
            run,
            view,
            new LinkMenu(this, true, browser),
            new LinkMenu(this, false, browser),
            new HelpMenu(context))
        .forEach(bar::add);
    return bar;
  }

  private void use(Theme theme) {
    Themes.use(theme);
    screens.themeChanged();
    settings.put(Gui.THEME, theme);
    context.saveSettings();
  }

  private static JMenuItem item(String text, int key, Runnable action) {
    return Widgets.item(text, Widgets.shortcut(key), action);
  }
}

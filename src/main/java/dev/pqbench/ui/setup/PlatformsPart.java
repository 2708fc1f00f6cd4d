package dev.pqbench.ui.setup;

import dev.pqbench.app.Runs;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Build;
import dev.pqbench.common.Names;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Variant;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.ScrollingPanel;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;

/** The providers, JDKs and variants that run the cases. */
final class PlatformsPart {
  private static final String ADDED = "jdks.added";
  private static final String RUNNING = System.getProperty("java.home");

  private final Form form;
  private final Map<String, JCheckBox> providers = new LinkedHashMap<>();
  private final Map<String, JCheckBox> jdks = new LinkedHashMap<>();
  private final JTextField versions;
  private final JPanel jdkBoxes;
  private final JTextArea variants;

  PlatformsPart(Form form, UiContext context) {
    this.form = form;
    int first = form.getComponentCount();
    form.heading("Providers");
    JPanel boxes = form.group(4);
    for (String id : ProviderName.known()) {
      ProviderName name = ProviderName.parse(id);
      JCheckBox box = form.box("provider." + id, id, name.library() == ProviderName.Library.BC);
      box.setToolTipText((name.library().description() + " " + name.version()).strip());
      providers.put(id, box);
      boxes.add(box);
    }
    versions = form.field("provider.versions", "Other versions", "Such as bc@1.85.2");
    versions.setToolTipText("Such as bc@1.85.2, openssl@PATH or after=my.jar");
    Widgets.checked(versions, typed -> ProviderList.resolved(others(typed)));
    form.markCatalogControls(first);
    form.heading("JDKs");
    jdkBoxes = form.group(1);
    offer(RUNNING, "Java " + Runtime.version().feature() + ", which runs this window");
    JButton add =
        Widgets.button(
            "Add JDK…",
            () ->
                context
                    .chooseFolder("A JDK's home folder", Path.of(RUNNING).resolve("..").normalize())
                    .ifPresent(this::add));
    ScrollingPanel.keepInView(add);
    form.add(add, "growx 0");
    form.heading("JVM variants");
    form.note(
        "To compare JVM flags, give each set a line and a name, as in g1=-XX:+UseG1GC and zgc=-XX:+UseZGC.");
    variants = form.flagLines("variants", "JVM variants");
    BackgroundTasks.run(
        Runs::installedJdks,
        installed -> {
          installed.forEach(
              jdk ->
                  offer(
                      jdk.home(),
                      "Java " + jdk.version() + " in " + Path.of(jdk.home()).getFileName()));
          form.settings().list(ADDED, List.of()).forEach(home -> offer(home, home));
          form.changed();
        },
        context.status());
  }

  /** With JMH jars, those stand in for the providers. */
  Request.Platforms platforms(List<String> jmhJars) {
    List<String> homes = Form.ticked(jdks);
    if (homes.isEmpty()) {
      throw new BadInputException("Tick at least one JDK.");
    }
    return new Request.Platforms(
        jmhJars.isEmpty() ? ProviderList.resolved(providers()) : List.of(),
        homes.equals(List.of(RUNNING)) ? List.of() : homes,
        List.of(),
        Build.resolved(jmhJars),
        Variant.parse(Widgets.lines(variants)));
  }

  JTextArea variantField() {
    return variants;
  }

  JTextField versionField() {
    return versions;
  }

  private static List<String> others(String text) {
    // A path may hold spaces.
    List<String> typed =
        text.matches(".*[=/\\\\].*") ? List.of(text.strip().split("\\s*,\\s*")) : Names.split(text);
    // A bare version is Bouncy Castle's.
    return typed.stream().map(one -> one.matches("\\d[^=]*") ? "bc@" + one : one).toList();
  }

  private List<String> providers() {
    List<String> named = new ArrayList<>(Form.ticked(providers));
    named.addAll(others(versions.getText()));
    if (named.isEmpty()) {
      throw new BadInputException("Tick at least one provider.");
    }
    return named.equals(List.of("bc")) ? List.of() : named;
  }

  private void add(Path folder) {
    String home = folder.toString();
    Set<String> added = new LinkedHashSet<>(form.settings().list(ADDED, List.of()));
    added.add(home);
    form.settings().putList(ADDED, added);
    JCheckBox box = offer(home, home);
    if (!box.isSelected()) {
      box.doClick();
    }
  }

  private JCheckBox offer(String home, String words) {
    return jdks.computeIfAbsent(
        home,
        unused -> {
          boolean running = home.equals(RUNNING);
          JCheckBox box = form.box("jdk." + (running ? "running" : home), words, running);
          box.setToolTipText(Widgets.tip(home));
          jdkBoxes.add(box, "wmin 0");
          jdkBoxes.revalidate();
          return box;
        });
  }
}

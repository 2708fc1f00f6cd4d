package dev.pqbench.ui.running;

import dev.pqbench.common.Secrets;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.Widgets;
import java.awt.Component;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import net.miginfocom.swing.MigLayout;

/** Asks for the secrets that a run was saved without. */
final class SecretsDialog {
  private static final Pattern MASK = Pattern.compile(Secrets.MASK, Pattern.LITERAL);

  private SecretsDialog() {}

  /** The flags with what was typed in the place of each mask; empty if the user cancels. */
  static Optional<List<String>> ask(Component parent, Path run, List<String> masked) {
    List<JPasswordField> fields = new ArrayList<>();
    JPanel form =
        new JPanel(new MigLayout("insets 0, fillx, wrap", "[0:480:480, fill]")) {
          /** The dialog gives the focus to the form. */
          @Override
          public boolean requestFocusInWindow() {
            return fields.get(0).requestFocusInWindow();
          }
        };
    for (String flag : masked) {
      JLabel label = Widgets.label(flag, "plain");
      label.setToolTipText(Widgets.tip(flag));
      form.add(label, "wmin 0");
      for (Matcher mask = MASK.matcher(flag); mask.find(); ) {
        JPasswordField field = Widgets.named(new JPasswordField(), flag.substring(0, mask.end()));
        fields.add(field);
        form.add(field);
      }
    }
    String question =
        "Secrets are not saved with a run. To resume %s, type what each %s stands for."
            .formatted(run.getFileName(), Secrets.MASK);
    if (!Dialogs.ask(parent, "Resume run", question, "Go on", "Cancel", form)) {
      return Optional.empty();
    }
    Iterator<JPasswordField> typed = fields.iterator();
    return Optional.of(
        masked.stream()
            .map(flag -> MASK.matcher(flag).replaceAll(mask -> replacement(typed.next())))
            .toList());
  }

  /** An empty field leaves its mask, and so is asked for again. */
  private static String replacement(JPasswordField field) {
    String secret = new String(field.getPassword());
    return secret.isEmpty() ? Secrets.MASK : Matcher.quoteReplacement(secret);
  }
}

package dev.pqbench.ui.view;

import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import java.awt.Dimension;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;

/** A dialog that shows what a file will hold, beside the controls that shape it. */
abstract class PreviewDialog extends JDialog {
  private static final Dimension LARGEST = new Dimension(1060, 700);
  private static final int INSET = 40;

  private final JButton save = Widgets.primary("Save…", this::saveAndClose);
  private final JTextArea remark = Widgets.named(Widgets.prose("", "muted"), "Remark on the file");

  PreviewDialog(UiContext context, String title) {
    super(context.frame(), title, true);
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    Widgets.onKey(
        getRootPane(),
        JComponent.WHEN_IN_FOCUSED_WINDOW,
        KeyStroke.getKeyStroke("ESCAPE"),
        this::dispose);
    getRootPane().setDefaultButton(save);
    save.setEnabled(false);
    Dimension largest = UIScale.scale(LARGEST);
    setSize(
        Math.min(largest.width, context.frame().getWidth() - INSET),
        Math.min(largest.height, context.frame().getHeight() - INSET));
    setLocationRelativeTo(context.frame());
  }

  /** Asks for a file's name, and returns whether one was given. */
  abstract boolean save();

  /** Puts the content above the remark and the buttons, which stay in view at any size. */
  final void fill(JComponent content, JComponent... more) {
    JPanel foot = Widgets.panel("insets 0, fillx", "[grow, fill][]", "");
    foot.add(remark, "w 0:100");
    Stream.of(more).forEach(foot::add);
    foot.add(Widgets.button("Cancel", this::dispose));
    foot.add(save);
    JPanel all = Widgets.panel("insets 14, fill, wrap", "[grow, fill]", "[grow, fill]10[]");
    all.add(content, "w 0:100, h 0:100");
    all.add(foot, "wmin 0");
    setContentPane(all);
  }

  /** The preview is up to date, and can be saved. */
  final void ready(String words, boolean warns) {
    Widgets.styled(remark, warns ? "warning" : "muted").setText(words);
    save.setEnabled(true);
  }

  /** What is saved must be what is shown, so nothing is until the next preview. */
  final void expectChange() {
    save.setEnabled(false);
  }

  final void refuse(String problem) {
    Widgets.styled(remark, "bad").setText(problem);
  }

  private void saveAndClose() {
    if (save()) {
      dispose();
    }
  }
}

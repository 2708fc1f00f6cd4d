package dev.pqbench.ui.results;

import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.common.Names;
import dev.pqbench.report.comparison.Finding;
import dev.pqbench.report.comparison.PlainAnswer;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The verdicts above a chart, a line for each operation, after whatever must be known first. */
final class AnswerPanel extends JPanel {
  /** More would take the chart's room. Verdicts that wrap leave room for fewer. */
  private static final int MOST_LINES = 4;

  /** Of more, only the first sentence is shown. */
  private static final int MOST_VERDICTS = 3;

  private static final int LINK_WIDTH = 90;

  private PlainAnswer answer = new PlainAnswer(List.of(), List.of());
  private int shown;

  AnswerPanel() {
    super(new MigLayout("insets 0, fillx, wrap, gapy 1", "[grow, fill]"));
    addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            if (fitting() != shown) {
              AnswerPanel.this.show(answer);
            }
          }
        });
  }

  /** How many of the verdicts fit. If there are only a few, all do. */
  private int fitting() {
    List<Finding> findings = answer.findings();
    if (findings.size() <= MOST_VERDICTS) {
      return findings.size();
    }
    double room = Math.max(1, getWidth() - UIScale.scale(LINK_WIDTH));
    int count = 0;
    for (int lines = 0; count < findings.size(); count++) {
      lines +=
          (int)
              Math.ceil(
                  getFontMetrics(getFont()).stringWidth(findings.get(count).verdict()) / room);
      if (lines > MOST_LINES) {
        break;
      }
    }
    return Math.max(1, count);
  }

  void show(PlainAnswer other) {
    answer = other;
    removeAll();
    if (!answer.warnings().isEmpty()) {
      String warnings =
          answer.warnings().stream().map(WindowWords::of).collect(Collectors.joining(" "));
      add(prose("Warning on the answer", warnings, "warning"), "w 0:100");
    }
    List<Finding> findings = answer.findings();
    shown = fitting();
    for (int at = 0; at < shown; at++) {
      Finding one = findings.get(at);
      boolean brief = findings.size() > MOST_VERDICTS;
      String method = Names.join(" ", brief ? one.others() : "", one.method());
      JTextArea line = prose("Answer", brief ? one.verdict() : one.sentences(), "plain");
      line.setToolTipText(Widgets.tip(method));
      line.getAccessibleContext().setAccessibleDescription(method);
      add(line, at == shown - 1 && shown < findings.size() ? "w 0:100, split 2" : "w 0:100");
    }
    if (shown < findings.size()) {
      String all = findings.stream().map(Finding::sentences).collect(Collectors.joining("\n\n"));
      JButton more =
          Widgets.button(
              findings.size() - shown + " more…",
              () -> Dialogs.tell(this, "A verdict for each operation", all));
      add(Widgets.named(Widgets.styled(more, "link"), "More verdicts"), "growx 0, bottom");
    }
    revalidate();
    repaint();
  }

  /** Without a width it would be measured as many short lines first, and the chart would jump. */
  private JTextArea prose(String name, String text, String style) {
    JTextArea area = Widgets.named(Widgets.prose(text, style), name);
    area.setSize(getWidth(), Short.MAX_VALUE);
    return area;
  }
}

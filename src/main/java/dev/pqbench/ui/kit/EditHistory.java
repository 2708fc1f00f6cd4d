package dev.pqbench.ui.kit;

import java.awt.KeyboardFocusManager;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JPasswordField;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.event.DocumentEvent;
import javax.swing.text.JTextComponent;
import javax.swing.undo.CompoundEdit;
import javax.swing.undo.UndoManager;
import javax.swing.undo.UndoableEdit;

/**
 * Undo and redo for a text field. A field gets its history when it first has the focus, so those of
 * Swing's own dialogs have one too. One step is a typed word, a deletion or a replacement.
 */
public final class EditHistory {
  private static final KeyStroke UNDO = Widgets.shortcut(KeyEvent.VK_Z);
  private static final KeyStroke REDO =
      KeyStroke.getKeyStroke(KeyEvent.VK_Z, UNDO.getModifiers() | InputEvent.SHIFT_DOWN_MASK);
  private static final int NOWHERE = -1;

  static {
    KeyboardFocusManager.getCurrentKeyboardFocusManager()
        .addPropertyChangeListener("permanentFocusOwner", event -> ofFocusedField());
  }

  private final UndoManager steps = new UndoManager();
  private CompoundEdit step = new CompoundEdit();

  /** Where an insertion would belong to the present step. */
  private int continuesAt = NOWHERE;

  private boolean lastWasRemoval;

  private EditHistory(JTextComponent field) {
    steps.setLimit(-1); // no limit
    field.getDocument().addUndoableEditListener(event -> record(event.getEdit(), field));
    Widgets.onKey(field, JComponent.WHEN_FOCUSED, UNDO, this::undo);
    Widgets.onKey(field, JComponent.WHEN_FOCUSED, REDO, this::redo);
    Widgets.onKey(field, JComponent.WHEN_FOCUSED, Widgets.shortcut(KeyEvent.VK_Y), this::redo);
  }

  /** The Edit menu. From the first call on, every field that gets the focus keeps a history. */
  public static JMenu menu() {
    JMenu menu = new JMenu("Edit");
    menu.setMnemonic(KeyEvent.VK_E);
    menu.add(Widgets.item("Undo", UNDO, () -> ofFocusedField().ifPresent(EditHistory::undo)));
    menu.add(Widgets.item("Redo", REDO, () -> ofFocusedField().ifPresent(EditHistory::redo)));
    return menu;
  }

  /** Replaces a field's text in one step, and gives it the focus, so that Undo takes that back. */
  public static void replace(JTextComponent field, String text) {
    EditHistory history = of(field);
    history.endStep();
    field.setText(text);
    history.endStep();
    field.requestFocusInWindow();
  }

  /** As {@link #replace}, but only the part that differs, and the focus stays where it is. */
  public static void change(JTextArea field, String text) {
    String old = field.getText();
    int start = 0;
    int end = 0;
    int shorter = Math.min(old.length(), text.length());
    while (start < shorter && old.charAt(start) == text.charAt(start)) {
      start++;
    }
    while (end < shorter - start
        && old.charAt(old.length() - 1 - end) == text.charAt(text.length() - 1 - end)) {
      end++;
    }
    EditHistory history = of(field);
    history.endStep();
    field.replaceRange(text.substring(start, text.length() - end), start, old.length() - end);
    history.endStep();
  }

  private static Optional<EditHistory> ofFocusedField() {
    return KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner()
                instanceof JTextComponent field
            && field.isEditable()
            && !(field instanceof JPasswordField)
        ? Optional.of(of(field))
        : Optional.empty();
  }

  private static EditHistory of(JTextComponent field) {
    if (field.getClientProperty(EditHistory.class) instanceof EditHistory known) {
      return known;
    }
    EditHistory history = new EditHistory(field);
    field.putClientProperty(EditHistory.class, history);
    return history;
  }

  /** Swing reports a replacement as a removal, and then an insertion at the same place. */
  private void record(UndoableEdit edit, JTextComponent field) {
    DocumentEvent change = (DocumentEvent) edit;
    boolean removal = change.getType() == DocumentEvent.EventType.REMOVE;
    boolean oneLetter = change.getLength() == 1;
    if (removal || change.getOffset() != continuesAt || !(oneLetter || lastWasRemoval)) {
      endStep();
      step = new CompoundEdit();
      steps.addEdit(step);
    }
    step.addEdit(edit);
    lastWasRemoval = removal;
    if (removal) {
      continuesAt = change.getOffset();
    } else {
      boolean inWord =
          oneLetter && !Character.isWhitespace(field.getText().charAt(change.getOffset()));
      continuesAt = inWord ? change.getOffset() + 1 : NOWHERE;
    }
  }

  private void endStep() {
    step.end();
    continuesAt = NOWHERE;
  }

  private void undo() {
    endStep();
    if (steps.canUndo()) {
      steps.undo();
    }
  }

  private void redo() {
    endStep();
    if (steps.canRedo()) {
      steps.redo();
    }
  }
}

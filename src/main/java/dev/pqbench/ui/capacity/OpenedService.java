package dev.pqbench.ui.capacity;

import dev.pqbench.app.CapacityStudy;
import dev.pqbench.app.Inventories;
import dev.pqbench.app.KeyFiles;
import dev.pqbench.common.BadInputException;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.inventory.InventoryReport;
import dev.pqbench.ui.kit.Widgets;
import java.awt.Component;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JPasswordField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * What <b>Open…</b> has read: a service file, or an inventory with the service that is made of it.
 *
 * @param text null for an inventory that has no job
 * @param inventory empty for a service file
 */
record OpenedService(@Nullable String text, List<AdvicePart> inventory) {
  /** Blocks, also while it asks for a password in front of {@code screen}. */
  static OpenedService of(List<Path> files, Component screen) {
    if (!Inventories.reads(files.get(0))) {
      return new OpenedService(CapacityStudy.text(files.get(0)), List.of());
    }
    Inventories read =
        new Inventories(KeyFiles.asking(question -> password(question, screen))).add(files);
    List<AdvicePart> table = List.of(new InventoryReport(read.inventory()).narrowPart());
    try {
      return new OpenedService(read.service(Inventories.serviceName(files.get(0))), table);
    } catch (BadInputException noJob) {
      return new OpenedService(null, table);
    }
  }

  private static char @Nullable [] password(String question, Component screen) {
    return CompletableFuture.supplyAsync(
            () -> {
              JPasswordField field = Widgets.named(new JPasswordField(20), "Password");
              JOptionPane pane =
                  new JOptionPane(
                      new Object[] {question, field},
                      JOptionPane.PLAIN_MESSAGE,
                      JOptionPane.OK_CANCEL_OPTION) {
                    @Override
                    public void selectInitialValue() {
                      field.requestFocusInWindow();
                    }
                  };
              JDialog dialog = pane.createDialog(screen, "Keystore");
              dialog.setVisible(true);
              dialog.dispose();
              return Objects.equals(pane.getValue(), JOptionPane.OK_OPTION)
                  ? field.getPassword()
                  : new char[0];
            },
            SwingUtilities::invokeLater)
        .join();
  }
}

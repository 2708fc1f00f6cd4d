package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.Row;
import dev.pqbench.testing.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ForecastWindowTest extends WindowTestBase {
  @Test
  void sizesAndRate_giveCostsCoresAndCharts() throws IOException {
    Row[] rows =
        LongStream.of(64, 256, 1024, 4096)
            .mapToObj(
                size ->
                    Rows.of("SHA-256").operation("hash").payload(size).means(2000 + 20.0 * size))
            .toArray(Row[]::new);
    add(Rows.saved(home.resolve("run"), rows));
    user.tab("Forecast");
    user.seesColumn("Modelled costs", "Payload", "1500 B", "16 KiB", "1 MiB");

    user.type("Payloads to forecast", "2 kb, huge");
    user.sees("'huge' is not a size");
    user.type("Payloads to forecast", "2 kb, 3MB");
    user.type("Calls per second", "5000");
    user.seesColumn("Modelled costs", "Modelled time", "42.0 µs", "60.0 ms");
    user.seesColumn("Modelled costs", "Cores", "0.210", "300");
    user.sees("Outside the measured range of 64 B to 4 KiB: 3 MB");

    user.click("Export Table…");
    user.click("CSV of all data");
    user.click("Save…");
    user.pick(home.resolve("costs"));
    user.sees("Saved costs.csv");
    assertThat(Files.readString(home.resolve("costs.csv"))).contains(",3000000,", ",cores,");

    user.choose("Part of the forecast", "Allocation");
    user.seesColumn("Modelled costs", "Modelled allocation", "41.0 KiB", "57.2 MiB");
    user.choose("Part of the forecast", "Accuracy");
    user.seesColumn("Accuracy of the models", "Time R²", "1.0000");
    user.seesColumn("Accuracy of the models", "Alloc R²", "1.0000");
    user.choose("Part of the forecast", "Residuals");
    user.seesFigure("Residuals of the forecast");
    user.click("Neural");
    user.seesFigure("predicted by a network");
    user.choose("Part of the forecast", "Neural training loss");
    user.seesFigure("Loss of the neural forecast");
    user.choose("Part of the forecast", "Accuracy");
    user.seesColumn("Accuracy of the models", "Model", "network", "line");
    user.choose("Part of the forecast", "Workloads from parts");
    user.type("Workloads to forecast", "hybrid:X25519+AES-256-GCM");
    user.sees("without X25519 encapsulate");
  }
}

package example;

import dev.pqbench.PqBench;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SpeedTest {
  @Test
  void isAtMostFivePercentSlowerThanTheEarlierBuild() throws URISyntaxException {
    Path before = Path.of(System.getProperty("before", "before.jar"));
    Path thisBuild =
        Path.of(Text.class.getProtectionDomain().getCodeSource().getLocation().toURI());

    PqBench.jmh(before, thisBuild).run().assertWithin(0.05);
  }
}

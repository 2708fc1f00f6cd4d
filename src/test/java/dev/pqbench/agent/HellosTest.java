package dev.pqbench.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HellosTest {
  private static final String START = "0303" + "00".repeat(32) + "00" + "00021302" + "0100";

  @Test
  void aTicketIsToldFromItsHello_andASecondHelloFromTheFirst() throws IOException {
    ByteBuffer first = body(START + "0012" + "00330004aaaaaaaa" + "00290006bbbbbbbbbbbb");
    ByteBuffer second = body(START + "0010" + "00330002aaaa" + "00290006bbbbbbbbbbbb");

    assertThat(Hellos.NONE.and(first).and(second)).isEqualTo(new Hellos(60, 58, 10));
    assertThat(first.position()).as("the handshake still has to read it").isZero();
  }

  @Property(tries = 200, seed = "1")
  void anyBytesAfterTheStartAreCountedOnce(@ForAll byte[] rest) throws IOException {
    ByteBuffer hello = body(START + HexFormat.of().formatHex(rest));
    Hellos seen = Hellos.NONE.and(hello);

    assertThat(seen.first() + seen.ticket()).isEqualTo(9 + hello.remaining());
    assertThat(seen.ticket()).isBetween(0, rest.length);
  }

  private static ByteBuffer body(String hex) {
    return ByteBuffer.wrap(HexFormat.of().parseHex(hex));
  }
}

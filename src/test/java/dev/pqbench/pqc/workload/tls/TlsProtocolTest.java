package dev.pqbench.pqc.workload.tls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.workload.Conversation;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import org.junit.jupiter.api.Test;

class TlsProtocolTest {
  @Test
  void theHybridGroupAddsMlKemsKeyAndCiphertextToTheWire() throws GeneralSecurityException {
    Conversation.Traffic classical = tls("tls:X25519+Ed25519").open().complete().traffic();
    Conversation.Traffic hybrid = tls("tls:X25519MLKEM768+Ed25519").open().complete().traffic();
    // The classical hello also names its formats of elliptic-curve points.
    assertThat(hybrid.client() - classical.client()).isBetween(1184L - 6, 1184L);
    assertThat(hybrid.server() - classical.server()).isEqualTo(1088);
  }

  @Test
  void aClientRefusesAnyOtherGroup() throws GeneralSecurityException {
    List<byte[]> reply = tls("tls:X25519+Ed25519").open().step().step().inFlight();
    TlsPeer client = startedClient(0x11ec);
    assertThatThrownBy(() -> client.answer(reply))
        .hasMessage("the server chose group 0x001d, not 0x11ec");
  }

  @Test
  void aClientRefusesAResumedSession() throws GeneralSecurityException {
    String extensions = "00330004001d0000" + "002900020000";
    byte[] reply =
        HexFormat.of()
            .parseHex(
                "160303003a"
                    + "020000360303"
                    + "00".repeat(32)
                    + "00"
                    + "130200"
                    + "000e"
                    + extensions);
    TlsPeer client = startedClient(0x001d);
    assertThatThrownBy(() -> client.answer(List.of(reply))).hasMessage("a session was resumed");
  }

  private static TlsProtocol tls(String name) throws GeneralSecurityException {
    Backend backend = Backends.of(name, "bc");
    return new TlsProtocol(backend, TlsCredentials.issue(backend));
  }

  private static TlsPeer startedClient(int group) throws GeneralSecurityException {
    SSLEngine engine = SSLContext.getDefault().createSSLEngine();
    engine.setUseClientMode(true);
    TlsPeer client = new TlsPeer(engine, ByteBuffer.allocate(64 << 10), group, TlsPeer.Session.NEW);
    client.answer(List.of());
    return client;
  }
}

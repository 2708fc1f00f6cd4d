package dev.pqbench.pqc.workload.tls;

import dev.pqbench.pqc.workload.Peer;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLEngineResult.HandshakeStatus;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;

/** An {@link SSLEngine} as a peer. Its messages are TLS records. */
final class TlsPeer implements Peer {

  private static final ByteBuffer NO_DATA = ByteBuffer.allocate(0);

  private final SSLEngine engine;
  private final ByteBuffer scratch;
  private final int group;
  private final Session session;
  private boolean started;
  private boolean greeted;
  private boolean finished;

  /** The server did not take the client's ticket. */
  static final class NotResumed extends GeneralSecurityException {
    private static final long serialVersionUID = 1L;

    NotResumed() {
      super("no session was resumed");
    }
  }

  /** Whether a handshake starts from a ticket, and whether it ends with one. */
  enum Session {
    NEW,
    NEW_WITH_TICKET,
    RESUMED
  }

  /**
   * A client refuses to go on unless the server chose this {@code group} and this kind of session.
   */
  TlsPeer(SSLEngine engine, ByteBuffer scratch, int group, Session session) {
    this.session = session;
    this.engine = engine;
    this.scratch = scratch;
    this.group = group;
  }

  @Override
  public List<byte[]> answer(List<byte[]> records) throws GeneralSecurityException {
    List<byte[]> answer = new ArrayList<>();
    try {
      if (!started) {
        started = true;
        engine.beginHandshake();
      } else if (engine.getUseClientMode() && !greeted) {
        greeted = true;
        requireAsAsked(TlsHello.of(records.get(0)));
      }
      flush(answer);
      for (byte[] record : records) {
        checkResult(engine.unwrap(ByteBuffer.wrap(record), scratch.clear()));
        flush(answer);
      }
      // BoringSSL sends its tickets only with the first data.
      if (finished && session != Session.NEW && !engine.getUseClientMode()) {
        write(ByteBuffer.allocate(1), answer);
      }
    } catch (SSLException e) {
      throw new GeneralSecurityException(e);
    }
    return answer;
  }

  @Override
  public boolean isConnected() {
    return finished;
  }

  /** The certificates that it has received and accepted, in DER. */
  List<byte[]> peerCertificates() throws GeneralSecurityException {
    try {
      List<byte[]> received = new ArrayList<>();
      for (Certificate certificate : engine.getSession().getPeerCertificates()) {
        received.add(certificate.getEncoded());
      }
      return received;
    } catch (SSLPeerUnverifiedException none) {
      return List.of();
    }
  }

  private void requireAsAsked(TlsHello reply) throws GeneralSecurityException {
    if (reply.chosenGroup() != group) {
      throw new GeneralSecurityException(
          "the server chose group 0x%04x, not 0x%04x".formatted(reply.chosenGroup(), group));
    }
    boolean resumes = session == Session.RESUMED;
    if (reply.resumes() != resumes) {
      throw resumes ? new NotResumed() : new GeneralSecurityException("a session was resumed");
    }
  }

  /** Lets the engine work and write until it needs the other end. */
  private void flush(List<byte[]> records) throws SSLException {
    while (true) {
      HandshakeStatus status = engine.getHandshakeStatus();
      if (status == HandshakeStatus.NEED_TASK) {
        engine.getDelegatedTask().run();
      } else if (status == HandshakeStatus.NEED_WRAP) {
        write(NO_DATA, records);
      } else {
        return;
      }
    }
  }

  private void write(ByteBuffer data, List<byte[]> records) throws SSLException {
    do {
      checkResult(engine.wrap(data, scratch.clear()));
      for (scratch.flip(); scratch.hasRemaining(); ) {
        byte[] record = new byte[TlsHello.RECORD_HEADER + scratch.getChar(scratch.position() + 3)];
        scratch.get(record);
        records.add(record);
      }
    } while (data.hasRemaining());
  }

  private void checkResult(SSLEngineResult result) throws SSLException {
    if (result.getStatus() != SSLEngineResult.Status.OK) {
      throw new SSLException("the engine answered " + result.getStatus());
    }
    finished |= result.getHandshakeStatus() == HandshakeStatus.FINISHED;
  }
}

package dev.pqbench.agent;

import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/**
 * The sizes of the ClientHellos that a server got in one handshake.
 *
 * @param first without its ticket
 * @param second likewise; 0 unless the server asked for another key share
 * @param ticket what a session ticket added to the last of them
 */
record Hellos(int first, int second, int ticket) {
  static final Hellos NONE = new Hellos(0, 0, 0);

  /** The headers of a hello's record and of the message. */
  private static final int HEADER_BYTES = 9;

  /** The key share of X25519MLKEM768. */
  private static final int HYBRID_SHARE_BYTES = 1216;

  private static final int VERSION_AND_RANDOM_BYTES = 34;
  private static final int EXTENSION_HEADER_BYTES = 4;
  private static final int PRE_SHARED_KEY = 41;

  /** The JDK has the body in a buffer. Bouncy Castle, which issues no tickets, has a stream. */
  Hellos and(Object body) throws IOException {
    int offered = body instanceof ByteBuffer buffer ? ticketIn(buffer.duplicate()) : 0;
    int all =
        body instanceof ByteBuffer buffer ? buffer.remaining() : ((InputStream) body).available();
    int bytes = HEADER_BYTES + all - offered;
    return first == 0 ? new Hellos(bytes, 0, offered) : new Hellos(first, bytes, offered);
  }

  /** Nothing else makes a hello so long. */
  boolean hasHybridShare() {
    return first > HYBRID_SHARE_BYTES;
  }

  /** The bytes of the extension that carries it (RFC 8446, 4.1.2); 0 in a malformed hello. */
  private static int ticketIn(ByteBuffer body) {
    try {
      skip(body, VERSION_AND_RANDOM_BYTES);
      skip(body, Byte.toUnsignedInt(body.get())); // the session's ID
      skip(body, body.getChar()); // the cipher suites
      skip(body, Byte.toUnsignedInt(body.get()) + 2); // compression, and the extensions' length
      while (body.hasRemaining()) {
        int type = body.getChar();
        int length = body.getChar();
        skip(body, length);
        if (type == PRE_SHARED_KEY) {
          return EXTENSION_HEADER_BYTES + length;
        }
      }
      return 0;
    } catch (BufferUnderflowException | IllegalArgumentException malformed) {
      return 0;
    }
  }

  private static void skip(ByteBuffer body, int bytes) {
    body.position(body.position() + bytes);
  }
}

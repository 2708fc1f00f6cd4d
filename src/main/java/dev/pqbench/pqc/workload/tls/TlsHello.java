package dev.pqbench.pqc.workload.tls;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A ClientHello or ServerHello, which are not encrypted (RFC 8446, 4.1). The checks read what was
 * negotiated from these bytes instead of trusting what a provider reports.
 */
public record TlsHello(Map<Integer, ByteBuffer> extensions) {
  private static final int SUPPORTED_GROUPS = 10;
  private static final int SIGNATURE_ALGORITHMS = 13;
  private static final int PRE_SHARED_KEY = 41;
  private static final int KEY_SHARE = 51;
  private static final int CLIENT_HELLO = 1;
  static final int RECORD_HEADER = 5;

  /** The message's type and length, the legacy version and the random. */
  private static final int FIXED_FIELDS = 4 + 2 + 32;

  /** From the first record of a peer. */
  public static TlsHello of(byte[] record) {
    ByteBuffer in = ByteBuffer.wrap(record).position(RECORD_HEADER + FIXED_FIELDS);
    take(in, Byte.toUnsignedInt(in.get()));
    if (record[RECORD_HEADER] == CLIENT_HELLO) {
      take(in, in.getChar());
      take(in, Byte.toUnsignedInt(in.get()));
    } else {
      take(in, 3);
    }
    ByteBuffer list = take(in, in.getChar());
    Map<Integer, ByteBuffer> extensions = new HashMap<>();
    while (list.hasRemaining()) {
      int type = list.getChar();
      extensions.put(type, take(list, list.getChar()));
    }
    return new TlsHello(extensions);
  }

  /** The groups that a client offers. */
  List<Integer> groups() {
    return codes(SUPPORTED_GROUPS);
  }

  /** The signature schemes that a client offers. */
  List<Integer> signatures() {
    return codes(SIGNATURE_ALGORITHMS);
  }

  /** The group that a server chose, or -1. */
  public int chosenGroup() {
    ByteBuffer share = extensions.get(KEY_SHARE);
    return share == null ? -1 : share.getChar(0);
  }

  public boolean resumes() {
    return extensions.containsKey(PRE_SHARED_KEY);
  }

  private List<Integer> codes(int extension) {
    return extensions
        .getOrDefault(extension, ByteBuffer.allocate(0))
        .asCharBuffer()
        .chars()
        .skip(1)
        .boxed()
        .toList();
  }

  private static ByteBuffer take(ByteBuffer in, int length) {
    ByteBuffer part = in.slice(in.position(), length);
    in.position(in.position() + length);
    return part;
  }
}

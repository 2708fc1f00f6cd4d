package dev.pqbench.pqc.workload.tls;

import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.catalog.workloads.TlsCodePoint;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.KeyCaches;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.TlsStack;
import dev.pqbench.pqc.workload.Conversation;
import dev.pqbench.pqc.workload.HandshakeProtocol;
import dev.pqbench.pqc.workload.IssuedChain;
import dev.pqbench.pqc.workload.Peer;
import dev.pqbench.pqc.workload.tls.TlsPeer.Session;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/**
 * TLS 1.3 handshakes between two engines in memory. Whoever gets a chain validates it as one that
 * it has never seen, and the client also checks the host's name.
 */
public final class TlsProtocol implements HandshakeProtocol {
  private static final int PORT = 443;
  private static final String[] PROTOCOLS = {"TLSv1.3"};

  /** With a session timeout over a week the JDK sends no tickets. Bouncy Castle never sends any. */
  private static final Duration NO_TICKETS = Duration.ofDays(8);

  /**
   * A ticket is for one use, and two handshakes may overlap. Each takes its ticket under a port of
   * its own.
   */
  private static final int TICKETS = 2;

  private final TlsStack stack;
  private final TlsCodePoint group;
  private final CertificateSetup setup;
  private final KeyCaches certificateCaches;
  private final SSLContext clients;
  private final SSLContext servers;
  private final ByteBuffer scratch = ByteBuffer.allocate(64 << 10);
  private int nextTicket;

  /** A peer that empties its provider's caches just before certificates may arrive. */
  private record UncachedPeer(TlsPeer peer, KeyCaches caches) implements Peer {
    @Override
    public List<byte[]> answer(List<byte[]> records) throws GeneralSecurityException {
      if (!records.isEmpty()) {
        caches.empty();
      }
      return peer.answer(records);
    }

    @Override
    public boolean isConnected() {
      return peer.isConnected();
    }
  }

  /**
   * If the workload resumes sessions, this does the full handshakes that give the first tickets.
   */
  public TlsProtocol(Backend workload, TlsCredentials credentials) throws GeneralSecurityException {
    group = TlsCodePoint.group(workload.algorithm());
    setup = CertificateSetup.of(workload.algorithm());
    stack = workload.tls();
    certificateCaches = setup.resumed() ? () -> {} : IssuedChain.caches(workload);
    KeyDecoder keys = workload.with(setup.levels().get(0)).keyDecoder();
    servers = context(keys, credentials.server(), credentials.client());
    clients = context(keys, credentials.client(), credentials.server());
    if (setup.resumed()) {
      takeFirstTickets(workload);
    } else {
      servers.getServerSessionContext().setSessionTimeout((int) NO_TICKETS.toSeconds());
      servers.getServerSessionContext().setSessionCacheSize(1);
      clients.getClientSessionContext().setSessionCacheSize(1);
    }
  }

  @Override
  public Conversation open() {
    return open(setup.resumed() ? Session.RESUMED : Session.NEW);
  }

  /** The certificates that one peer of a handshake has accepted. */
  public static List<byte[]> received(Peer peer) throws GeneralSecurityException {
    return ((UncachedPeer) peer).peer().peerCertificates();
  }

  /** Throws unless a client's hello offers the workload's group and signature schemes. */
  public static void requireOffered(Backend workload) throws GeneralSecurityException {
    TlsCodePoint group = TlsCodePoint.group(workload.algorithm());
    TlsStack stack = workload.tls();
    TlsHello hello;
    try {
      SSLContext context = stack.context();
      context.init(new KeyManager[0], new TrustManager[0], new SecureRandom());
      SSLEngine engine =
          configured(stack, context.createSSLEngine(IssuedChain.HOST, PORT), true, false);
      hello =
          TlsHello.of(
              new TlsPeer(engine, ByteBuffer.allocate(64 << 10), group.code(), Session.NEW)
                  .answer(List.of())
                  .get(0));
    } catch (GeneralSecurityException | RuntimeException | LinkageError noHello) {
      // A stack that is limited to a group that it does not know cannot start a handshake.
      throw new NoSuchAlgorithmException(lacks(workload, group.name()), noHello);
    }
    if (!hello.groups().contains(group.code())) {
      throw new NoSuchAlgorithmException(lacks(workload, group.name()));
    }
    for (TlsCodePoint scheme : TlsCodePoint.signatures(workload.algorithm())) {
      if (!hello.signatures().contains(scheme.code())) {
        throw new NoSuchAlgorithmException(lacks(workload, scheme.name() + " certificates"));
      }
    }
  }

  /** The server's context, for a server on real sockets. */
  SSLContext servers() {
    return servers;
  }

  private Conversation open(Session session) {
    int port = PORT + nextTicket;
    nextTicket = setup.resumed() ? (nextTicket + 1) % TICKETS : 0;
    return new Conversation(
        () ->
            peer(
                configured(stack, clients.createSSLEngine(IssuedChain.HOST, port), true, false),
                session,
                certificateCaches),
        () ->
            peer(
                configured(stack, servers.createSSLEngine(), false, setup.mutual()),
                session,
                setup.mutual() ? certificateCaches : () -> {}),
        setup.resumed());
  }

  private Peer peer(SSLEngine engine, Session session, KeyCaches caches) {
    return new UncachedPeer(new TlsPeer(engine, scratch, group.code(), session), caches);
  }

  private void takeFirstTickets(Backend workload) throws GeneralSecurityException {
    for (int ticket = 0; ticket < TICKETS; ticket++) {
      open(Session.NEW_WITH_TICKET).complete();
    }
    try {
      open(Session.RESUMED).complete();
    } catch (TlsPeer.NotResumed e) {
      throw new NoSuchAlgorithmException(lacks(workload, "resumption of TLS 1.3 sessions"), e);
    }
  }

  private static String lacks(Backend workload, String what) {
    return "the TLS of %s %s has no %s"
        .formatted(workload.provider().id(), workload.libraryVersion(), what);
  }

  private static SSLEngine configured(
      TlsStack stack, SSLEngine engine, boolean client, boolean needsClientCertificate) {
    engine.setUseClientMode(client);
    SSLParameters parameters = stack.parameters(engine);
    parameters.setProtocols(PROTOCOLS);

    parameters.setEndpointIdentificationAlgorithm(client ? "HTTPS" : null);
    parameters.setNeedClientAuth(needsClientCertificate);
    engine.setSSLParameters(parameters);
    stack.restrict(engine);
    return engine;
  }

  /** An end that has this chain, if any, and trusts the root of that one. */
  private SSLContext context(
      KeyDecoder keys, @Nullable IssuedChain own, @Nullable IssuedChain theirs)
      throws GeneralSecurityException {
    KeyManager[] managers = {};
    if (own != null) {
      List<X509Certificate> chain = new ArrayList<>();
      for (byte[] der : own.certificates()) {
        chain.add(stack.certificate(der));
      }
      managers =
          new KeyManager[] {new SingleKeyManager(keys.decodePrivate(own.privateKey()), chain)};
    }
    SSLContext context = stack.context();
    context.init(
        managers,
        theirs == null ? new TrustManager[0] : trusting(theirs.root()),
        new SecureRandom());
    return context;
  }

  private TrustManager[] trusting(byte[] root) throws GeneralSecurityException {
    KeyStore roots = KeyStore.getInstance(KeyStore.getDefaultType());
    try {
      roots.load(null, null);
    } catch (IOException e) {
      throw new GeneralSecurityException(e);
    }
    roots.setCertificateEntry("root", stack.certificate(root));
    TrustManagerFactory factory = stack.trust();
    factory.init(roots);
    return factory.getTrustManagers();
  }
}

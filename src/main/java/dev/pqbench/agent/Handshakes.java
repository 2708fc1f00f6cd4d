package dev.pqbench.agent;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.SSLSession;
import org.jspecify.annotations.Nullable;

/**
 * Counts TLS handshakes. JSSE's interfaces tell neither the group nor whether a session was
 * resumed, so those come from the insides of the JDK's TLS, Bouncy Castle's and Conscrypt's.
 */
final class Handshakes {
  private static final int CLIENT_HELLO = 1;

  /** Stands in an object's field once its handshake is counted. */
  private static final Object COUNTED = new Object();

  private static final Map<Integer, String> BC_SUITES = new ConcurrentHashMap<>();

  private record Settled(
      String provider,
      String version,
      String group,
      String suite,
      boolean client,
      boolean resumed) {}

  private Handshakes() {}

  /** Notes the size of each hello that a server gets. */
  static void received(Object handler, int type, Object message) throws IOException {
    if (type == CLIENT_HELLO
        && handler instanceof Tracked handshake
        && handshake.pqbenchState() != COUNTED) {
      handshake.pqbenchState(hellos(handshake).and(message));
    }
  }

  static void finished(Object connection)
      throws ReflectiveOperationException, CertificateException {
    String stack = connection.getClass().getName();
    Tracked handshake =
        (Tracked)
            (stack.startsWith("sun.") ? Members.at(connection, "handshakeContext") : connection);
    if (handshake.pqbenchState() == COUNTED) {
      return;
    }
    if (stack.startsWith("sun.")) {
      ofJdk(handshake);
    } else if (stack.startsWith("org.conscrypt.")) {
      ofConscrypt(handshake);
    } else {
      ofBouncyCastle(handshake);
    }
    handshake.pqbenchState(COUNTED);
  }

  private static void ofJdk(Tracked context)
      throws ReflectiveOperationException, CertificateException {
    String group = "";
    boolean client = (Boolean) Members.at(context, "sslConfig", "isClientMode");
    // The server's share tells the group, as a client may offer several.
    for (Object share :
        (List<?>) Members.at(context, client ? "handshakeCredentials" : "handshakePossessions")) {
      Object named =
          Members.has(share, "getNamedGroup") ? Members.get(share, "getNamedGroup") : null;
      group = named == null ? group : (String) Members.at(named, "name");
    }
    SSLSession session = (SSLSession) Members.at(context, "handshakeSession");
    count(
        context,
        new Settled(
            "SunJSSE",
            session.getProtocol(),
            group,
            session.getCipherSuite(),
            client,
            (Boolean) Members.at(context, "isResumption")),
        (Object[]) Members.get(session, "localCerts"),
        (Object[]) Members.get(session, "peerCerts"));
  }

  private static void ofConscrypt(Tracked engine)
      throws ReflectiveOperationException, CertificateException {
    Object ssl = Members.at(engine, "ssl");
    Method reused =
        sibling(ssl, "org.conscrypt.NativeCrypto")
            .getDeclaredMethod("SSL_session_reused", long.class, ssl.getClass());
    reused.setAccessible(true);
    count(
        engine,
        new Settled(
            "Conscrypt",
            Members.text(ssl, "getVersion"),
            Members.has(ssl, "getGroupName")
                ? Objects.toString(Members.get(ssl, "getGroupName"), "")
                : "",
            Members.text(ssl, "getCipherSuite"),
            (Boolean) Members.at(ssl, "isClient"),
            (Boolean) reused.invoke(null, Members.at(ssl, "ssl"), ssl)),
        (Object[]) Members.get(ssl, "localCertificates"),
        (Object[]) Members.get(Members.at(engine, "activeSession"), "peerCertificates"));
  }

  private static void ofBouncyCastle(Tracked protocol)
      throws ReflectiveOperationException, CertificateException {
    Object context = Members.at(protocol, "getContext");
    Object settled = Members.at(context, "getSecurityParametersHandshake");
    int group =
        Members.has(settled, "negotiatedGroup")
            ? (Integer) Members.at(settled, "negotiatedGroup")
            : -1;
    count(
        protocol,
        new Settled(
            "BCJSSE",
            Members.text(settled, "negotiatedVersion", "getName").replace(" ", "v"),
            group < 0
                ? ""
                : (String)
                    sibling(settled, "org.bouncycastle.tls.NamedGroup")
                        .getMethod("getName", int.class)
                        .invoke(null, group),
            suiteOfBouncyCastle(settled),
            !(Boolean) Members.at(context, "isServer"),
            (Boolean) Members.at(settled, "resumedSession")),
        chainOfBouncyCastle(Members.get(settled, "localCertificate")),
        chainOfBouncyCastle(Members.get(settled, "peerCertificate")));
  }

  private static String suiteOfBouncyCastle(Object settled) throws ReflectiveOperationException {
    int code = (Integer) Members.at(settled, "cipherSuite");
    if (!BC_SUITES.containsKey(code)) {
      for (Field suite : sibling(settled, "org.bouncycastle.tls.CipherSuite").getFields()) {
        BC_SUITES.putIfAbsent(suite.getInt(null), suite.getName());
      }
    }
    return BC_SUITES.getOrDefault(code, "");
  }

  private static Object @Nullable [] chainOfBouncyCastle(@Nullable Object message)
      throws ReflectiveOperationException, CertificateException {
    if (message == null) {
      return null;
    }
    List<Object> chain = new ArrayList<>();
    for (Object one : (Object[]) Members.at(message, "getCertificateList")) {
      chain.add(
          Members.has(one, "getX509Certificate")
              ? Members.at(one, "getX509Certificate")
              : CertificateFactory.getInstance("X.509")
                  .generateCertificate(
                      new ByteArrayInputStream((byte[]) Members.at(one, "getEncoded"))));
    }
    return chain.toArray();
  }

  /** A resumed handshake sends no certificate, whatever its session remembers. */
  private static void count(
      Tracked handshake, Settled how, Object @Nullable [] own, Object @Nullable [] peers)
      throws CertificateException {
    List<X509Certificate> servers = chain(how.resumed() ? null : how.client() ? peers : own);
    List<X509Certificate> clients = chain(how.resumed() ? null : how.client() ? own : peers);
    Hellos hellos = hellos(handshake);
    Tally tally =
        Tally.of(
            new Tally.Handshake(
                how.client() ? "connect" : "accept",
                how.version(),
                how.provider(),
                how.group(),
                how.suite(),
                how.resumed(),
                hellos.second() > 0,
                links(servers),
                links(clients)));
    tally.count();
    tally.add(hellos);
    for (int level = 0; level < servers.size(); level++) {
      tally.add(Tally.CERTIFICATES + level, servers.get(level).getEncoded().length);
    }
    for (int level = 0; level < clients.size(); level++) {
      tally.add(
          Tally.CERTIFICATES + servers.size() + level, clients.get(level).getEncoded().length);
    }
  }

  private static List<X509Certificate> chain(Object @Nullable [] certificates) {
    List<X509Certificate> chain = new ArrayList<>();
    for (int at = 0;
        certificates != null && at < Math.min(certificates.length, Tally.MOST_LEVELS);
        at++) {
      chain.add((X509Certificate) certificates[at]);
    }
    return chain;
  }

  private static List<ChainLink> links(List<X509Certificate> chain) {
    List<ChainLink> links = new ArrayList<>();
    for (X509Certificate certificate : chain) {
      links.add(ChainLink.of(certificate));
    }
    return links;
  }

  private static Hellos hellos(Tracked handshake) {
    return handshake.pqbenchState() instanceof Hellos seen ? seen : Hellos.NONE;
  }

  private static Class<?> sibling(Object object, String name) throws ClassNotFoundException {
    return Class.forName(name, true, object.getClass().getClassLoader());
  }
}

package dev.pqbench.testing.shop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.util.UUID;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;

/**
 * An HTTPS service on loopback whose cryptography is known. Its arguments are a keystore, whose
 * providers to use (jdk, bc or conscrypt), and either {@code serve} or how many requests to send
 * itself.
 */
public final class Shop {
  public static final String KEY = "planted-key-0123456789abcdefghij";
  public static final String PAYLOAD = "planted-payload 4111 1111 1111 1111";
  public static final String TOKEN = "eyJhbGciOiJFUzI1NiJ9." + "c".repeat(279);

  private static KeyStore store;

  private final KeyPair tokenKeys;
  private final SecretKeySpec fieldKey = new SecretKeySpec(KEY.getBytes(UTF_8), "AES");
  private final Mac prototype = Mac.getInstance("HmacSHA256");

  private Shop() throws Exception {
    KeyPairGenerator keys = KeyPairGenerator.getInstance("EC");
    keys.initialize(new ECGenParameterSpec("secp256r1"));
    tokenKeys = keys.generateKeyPair();
    prototype.init(new SecretKeySpec(KEY.getBytes(UTF_8), "HmacSHA256"));
  }

  public static void main(String[] args) throws Exception {
    SSLContext tls = context(Path.of(args[0]), args[1]);
    Shop shop = new Shop();
    shop.startUp();
    HttpsServer server =
        HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            shop.order();
            exchange.sendResponseHeaders(204, -1);
          } catch (Exception e) {
            e.printStackTrace();
          }
        });
    server.start();
    int port = server.getAddress().getPort();
    if (args[2].equals("serve")) {
      System.out.println("port " + port);
      return;
    }
    for (int left = Integer.parseInt(args[2]); left > 0; left--) {
      // A new context has no session to resume.
      get(context(Path.of(args[0]), args[1]), port, "TLSv1.3");
    }
    SSLContext returning = context(Path.of(args[0]), args[1]);
    for (int left = 3; left > 0; left--) {
      get(returning, port, "TLSv1.2");
    }
    server.stop(0);
  }

  public static SSLContext context(Path keystore, String stack) throws Exception {
    char[] password = Keystores.PASSWORD.toCharArray();
    if (store == null) {
      // The JDK cannot open a PKCS #12 key once Bouncy Castle comes first.
      KeyStore file = KeyStore.getInstance(keystore.toFile(), password);
      store = KeyStore.getInstance("JKS");
      store.load(null, null);
      store.setKeyEntry(
          "leaf", file.getKey("leaf", password), password, file.getCertificateChain("leaf"));
    }
    if (stack.equals("bc")) {
      Security.insertProviderAt(provider("org.bouncycastle.jce.provider.BouncyCastleProvider"), 1);
      Security.insertProviderAt(
          provider("org.bouncycastle.jsse.provider.BouncyCastleJsseProvider"), 2);
    } else if (stack.equals("conscrypt")) {
      Security.insertProviderAt(provider("org.conscrypt.OpenSSLProvider"), 1);
    }
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, password);
    KeyStore roots = KeyStore.getInstance("JKS");
    roots.load(null, null);
    roots.setCertificateEntry("root", store.getCertificateChain("leaf")[2]);
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(roots);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), trust.getTrustManagers(), new SecureRandom());
    return context;
  }

  public static void get(SSLContext client, int port, String version) throws IOException {
    try (SSLSocket socket = (SSLSocket) client.getSocketFactory().createSocket("127.0.0.1", port)) {
      socket.setEnabledProtocols(new String[] {version});
      socket
          .getOutputStream()
          .write("GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".getBytes(UTF_8));
      String status =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
      if (!status.startsWith("HTTP/1.1 20")) {
        throw new IOException(status);
      }
    }
  }

  private static Provider provider(String name) throws ReflectiveOperationException {
    return (Provider) Class.forName(name).getConstructor().newInstance();
  }

  /**
   * Each of these once; and some that are only looked up or set up, or are the JDK's own affair.
   */
  private void startUp() throws Exception {
    Cipher.getInstance("DESede")
        .init(Cipher.ENCRYPT_MODE, new SecretKeySpec(new byte[24], "DESede"));
    Signature.getInstance("SHA1withRSA");
    MessageDigest.getInstance("SHA-1");
    SecureRandom.getInstance("SHA1PRNG").nextInt();
    UUID.randomUUID();
    SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
        .generateSecret(new PBEKeySpec(Keystores.PASSWORD.toCharArray(), new byte[16], 100, 256));
    KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
    agreement.init(tokenKeys.getPrivate());
    agreement.doPhase(tokenKeys.getPublic(), true);
    agreement.generateSecret();
    // A stream that is never finished.
    Cipher stream = Cipher.getInstance("AES/CTR/NoPadding");
    stream.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(new byte[16], "AES"));
    stream.update(new byte[64]);
    stream.update(ByteBuffer.allocate(32), ByteBuffer.allocate(64));
    if (Security.getProvider("BC") != null) {
      KeyPair pair = KeyPairGenerator.getInstance("ML-KEM-768").generateKeyPair();
      Class<?> type = Class.forName("javax.crypto.KEM");
      Object kem = type.getMethod("getInstance", String.class).invoke(null, "ML-KEM");
      Object sender =
          type.getMethod("newEncapsulator", PublicKey.class).invoke(kem, pair.getPublic());
      sender.getClass().getMethod("encapsulate").invoke(sender);
    }
  }

  /**
   * Signs a token and verifies it twice, encrypts three fields and decrypts one, and takes one MAC
   * and one MD5.
   */
  private void order() throws Exception {
    Signature signature = Signature.getInstance("SHA256withECDSA");
    signature.initSign(tokenKeys.getPrivate());
    signature.update(TOKEN.getBytes(UTF_8));
    byte[] signed = signature.sign();
    signature.initVerify(tokenKeys.getPublic());
    for (int time = 0; time < 2; time++) {
      signature.update(TOKEN.getBytes(UTF_8), 0, 299);
      signature.update((byte) 'c');
      if (!signature.verify(signed)) {
        throw new IllegalStateException("not verified");
      }
    }
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    byte[] nonce = new byte[12];
    byte[] sealed = {};
    for (int field = 0; field < 3; field++) {
      new SecureRandom().nextBytes(nonce);
      cipher.init(Cipher.ENCRYPT_MODE, fieldKey, new GCMParameterSpec(128, nonce));
      sealed = cipher.doFinal(PAYLOAD.getBytes(UTF_8));
    }
    cipher.init(Cipher.DECRYPT_MODE, fieldKey, new GCMParameterSpec(128, nonce));
    cipher.doFinal(sealed);
    try {
      cipher.init(Cipher.DECRYPT_MODE, fieldKey, new GCMParameterSpec(128, nonce));
      cipher.doFinal(new byte[40]);
      throw new IllegalStateException("a forgery was accepted");
    } catch (AEADBadTagException expected) {
      // It reaches the application as it is, and counting goes on.
      (prototype.getProvider().getName().equals("SunJCE") ? (Mac) prototype.clone() : prototype)
          .doFinal(sealed);
    }
    MessageDigest.getInstance("MD5").digest(PAYLOAD.getBytes(UTF_8));
  }
}

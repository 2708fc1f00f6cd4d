package dev.pqbench.pqc.workload.tls;

import com.sun.management.OperatingSystemMXBean;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.catalog.workloads.TlsCodePoint;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.workload.Conversation;
import dev.pqbench.pqc.workload.IssuedChain;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/**
 * Serves one TLS workload on a loopback socket to OpenSSL's clients, which are processes of their
 * own. It prints the CPU time of its whole JVM for each handshake, and the bytes that {@code
 * s_client} counts.
 */
final class LoopbackServer {
  private static final int WARMUP_SECONDS = 40;
  private static final int MEASURED_SECONDS = 10;
  private static final byte[] REPLY = "HTTP/1.0 200 OK\r\n\r\n".getBytes(StandardCharsets.US_ASCII);
  private static final AtomicLong SERVED = new AtomicLong();

  private LoopbackServer() {}

  /** Takes a workload, a provider, the openssl program, and a folder for the certificates. */
  public static void main(String[] args)
      throws GeneralSecurityException, IOException, InterruptedException {
    Backend workload = Backends.of(args[0], args[1]);
    String group = TlsCodePoint.group(workload.algorithm()).jsseName();
    boolean mutual = CertificateSetup.of(workload.algorithm()).mutual();
    // Sockets take from here what the engines are given one by one.
    System.setProperty("jdk.tls.namedGroups", group);
    if (workload.provider().library().isBouncyCastle()) {
      String scheme = TlsCodePoint.signatures(workload.algorithm()).get(0).jsseName();
      System.setProperty("jdk.tls.server.SignatureSchemes", scheme + ",rsa_pkcs1_sha256");
    }
    TlsCredentials credentials = TlsCredentials.issue(workload);
    TlsProtocol protocol = new TlsProtocol(workload, credentials);
    ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    Thread server =
        new Thread(() -> serve(listener, protocol.servers().getSocketFactory(), mutual));
    server.setDaemon(true);
    server.start();

    Path folder = Path.of(args[3]);
    // s_time has no option for groups, but reads this file.
    Path config =
        Files.writeString(
            folder.resolve("openssl.cnf"),
            "openssl_conf=a\n[a]\nssl_conf=b\n[b]\nsystem_default=c\n[c]\nMinProtocol=TLSv1.3\nGroups="
                + group
                + "\n");
    List<String> target =
        new ArrayList<>(List.of("-connect", "127.0.0.1:" + listener.getLocalPort()));

    IssuedChain client = credentials.client();
    if (client != null) {
      List<byte[]> sent = client.certificates();
      target.addAll(List.of("-cert", pem(folder.resolve("client.pem"), "CERTIFICATE", sent)));
      target.addAll(
          List.of(
              "-key",
              pem(folder.resolve("client.key"), "PRIVATE KEY", List.of(client.privateKey()))));
      if (sent.size() > 1) {
        // OpenSSL completes its chain from this file.
        target.addAll(
            List.of(
                "-CAfile",
                pem(folder.resolve("chain.pem"), "CERTIFICATE", sent.subList(1, sent.size()))));
      }
    }
    System.out.printf("%s on %s%n", args[0], args[1]);
    printRecords(protocol.open(), openssl(args[2], config, "s_client", target, List.of("-msg")));

    openssl(
        args[2],
        config,
        "s_time",
        target,
        List.of("-new", "-www", "/", "-time", "" + WARMUP_SECONDS));
    OperatingSystemMXBean system =
        (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    long cpu = system.getProcessCpuTime();
    long served = SERVED.get();
    openssl(
        args[2],
        config,
        "s_time",
        target,
        List.of("-new", "-www", "/", "-time", "" + MEASURED_SECONDS));
    served = SERVED.get() - served;
    System.out.printf(
        "  %s handshakes, %s ns of CPU time each%n",
        served, (system.getProcessCpuTime() - cpu) / served);
  }

  /** The length of each record that each end sends: in memory, and with OpenSSL as the client. */
  private static void printRecords(Conversation ours, String traced)
      throws GeneralSecurityException {
    List<Integer> client = new ArrayList<>();
    List<Integer> server = new ArrayList<>();
    for (List<Integer> sender : List.of(client, server, client)) {
      ours.step().inFlight().forEach(record -> sender.add(record.length));
    }
    System.out.printf(
        "  in memory: the client sends %s, the server %s; %s%n", client, server, ours.traffic());
    client.clear();
    server.clear();
    String handshake = traced.substring(0, traced.indexOf("SSL handshake has read"));
    Pattern.compile("(<<<|>>>) .*RecordHeader.*\\R +\\w\\w \\w\\w \\w\\w (\\w\\w) (\\w\\w)")
        .matcher(handshake)
        .results()
        .forEach(
            header ->
                (header.group(1).equals(">>>") ? client : server)
                    .add(5 + Integer.parseInt(header.group(2) + header.group(3), 16)));
    System.out.printf(
        "  s_client sends %s, the server %s; %s%n",
        client, server, traced.substring(handshake.length()).lines().findFirst().orElseThrow());
  }

  /** A handshake, a request and a short reply for each connection. */
  private static void serve(ServerSocket listener, SSLSocketFactory tls, boolean mutual) {
    while (true) {
      try (Socket plain = listener.accept();
          SSLSocket socket = (SSLSocket) tls.createSocket(plain, null, plain.getPort(), true)) {
        plain.setTcpNoDelay(true);
        socket.setUseClientMode(false);
        socket.setNeedClientAuth(mutual);
        socket.startHandshake();
        SERVED.incrementAndGet();
        if (socket.getInputStream().read(new byte[256]) > 0) {
          socket.getOutputStream().write(REPLY);
        }
      } catch (IOException e) {
        System.err.println(e);
      }
    }
  }

  private static String openssl(
      String program, Path config, String command, List<String> target, List<String> more)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(program, command).redirectErrorStream(true);
    builder.command().addAll(target);
    builder.command().addAll(more);
    builder.environment().put("OPENSSL_CONF", config.toString());
    Process process = builder.start();
    process.getOutputStream().close();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command + " failed: " + printed);
    }
    return printed;
  }

  private static String pem(Path file, String label, List<byte[]> items) throws IOException {
    StringBuilder text = new StringBuilder();
    for (byte[] der : items) {
      text.append(
          "-----BEGIN %s-----\n%s\n-----END %s-----\n"
              .formatted(
                  label, Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der), label));
    }
    return Files.writeString(file, text).toString();
  }
}

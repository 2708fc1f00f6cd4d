package dev.pqbench.testing.shop;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.File;
import java.io.IOException;
import java.security.KeyStore;
import java.security.PrivateKey;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.startup.Tomcat;
import org.apache.tomcat.util.net.SSLHostConfig;
import org.apache.tomcat.util.net.SSLHostConfigCertificate;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.lang.JoseException;

/**
 * Tomcat on loopback, which signs a token with jose4j for each request. Its argument is a keystore.
 */
public final class TomcatShop {
  private TomcatShop() {}

  public static void main(String[] args) throws Exception {
    PrivateKey key =
        (PrivateKey)
            KeyStore.getInstance(new File(args[0]), Keystores.PASSWORD.toCharArray())
                .getKey("leaf", Keystores.PASSWORD.toCharArray());
    SSLHostConfig host = new SSLHostConfig();
    SSLHostConfigCertificate certificate =
        new SSLHostConfigCertificate(host, SSLHostConfigCertificate.Type.RSA);
    certificate.setCertificateKeystoreFile(args[0]);
    certificate.setCertificateKeystorePassword(Keystores.PASSWORD);
    host.addCertificate(certificate);
    Connector connector = new Connector();
    connector.setPort(0);
    connector.setProperty("address", "127.0.0.1");
    connector.setProperty("SSLEnabled", "true");
    connector.addSslHostConfig(host);
    Tomcat tomcat = new Tomcat();
    tomcat.setConnector(connector);
    Tomcat.addServlet(
            tomcat.addContext("", null),
            "tokens",
            new HttpServlet() {
              @Override
              protected void doGet(HttpServletRequest request, HttpServletResponse response)
                  throws IOException {
                JsonWebSignature token = new JsonWebSignature();
                token.setAlgorithmHeaderValue("RS256");
                token.setPayload("{\"sub\":\"" + Shop.PAYLOAD + "\"}");
                token.setKey(key);
                try {
                  response.getWriter().println(token.getCompactSerialization());
                } catch (JoseException e) {
                  throw new IOException(e);
                }
              }
            })
        .addMapping("/");
    tomcat.start();
    System.out.println("port " + connector.getLocalPort());
    tomcat.getServer().await();
  }
}

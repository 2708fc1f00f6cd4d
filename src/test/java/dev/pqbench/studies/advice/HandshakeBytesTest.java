package dev.pqbench.studies.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.workload.Conversation;
import dev.pqbench.pqc.workload.tls.TlsCredentials;
import dev.pqbench.pqc.workload.tls.TlsProtocol;
import dev.pqbench.results.Environment;
import java.security.GeneralSecurityException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandshakeBytesTest {
  private static final String CLASSICAL = "tls:X25519+RSA-2048+2certs";
  private static final String HYBRID = "tls:X25519MLKEM768+RSA-2048+2certs";
  private static final String RESUMED = "+resumed";

  /** These schemes are not those that the model's sizes were taken from. */
  @ParameterizedTest
  @CsvSource({
    "jdk, ECDSA-P384+2certs",
    "jdk, RSA-3072+ECDSA-P256+2certs",
    "jdk, ECDSA-P384+mutual",
    "conscrypt, ECDSA-P384+2certs",
    "conscrypt, ECDSA-P384+mutual"
  })
  void theTicketsAreThoseOfTheRealServer(String provider, String certificates)
      throws GeneralSecurityException {
    Backend backend = Backends.of("tls:X25519+" + certificates + RESUMED, provider);
    Conversation real = new TlsProtocol(backend, TlsCredentials.issue(backend)).open();
    List<byte[]> last = real.step().step().step().step().inFlight();
    // The last record is a byte of data.
    int sent = last.stream().limit(last.size() - 1).mapToInt(record -> record.length).sum();

    Algorithm workload = backend.algorithm();
    Traffic modelled =
        new HandshakeBytes(
                service(List.of(300), null).on(provider, true),
                workload,
                Side.SERVER,
                workload,
                where(provider, System.getProperty("java.version")))
            .traffic(1, 1);

    assertThat(modelled.ticketBytes()).isCloseTo(sent, withinPercentage(12));
  }

  @Test
  void aFullHandshakeIsFollowedByItsProvidersTickets() {
    Deployment real = new Deployment(List.of(1310, 1120), List.of(), null, null).on("jdk", false);

    assertThat(traffic(real, CLASSICAL, "jdk").ticketBytes()).isEqualTo(315 + 1315 + 1125);
    assertThat(traffic(real, HYBRID, "bc").ticketBytes()).isZero();
    assertThat(traffic(real, HYBRID, "conscrypt").ticketBytes()).isZero();
    assertThat(traffic(real.on("jdk", true), HYBRID, "conscrypt").ticketBytes()).isEqualTo(400);
    assertThat(traffic(service(List.of(), 0), CLASSICAL, "jdk").ticketBytes()).isZero();
  }

  @Test
  void aTicketStaysWithItsProvider_andIsNotMistakenForAKeyShare() {
    Deployment real = service(List.of(300), 2500).on("jdk", true);

    assertThat(traffic(real, CLASSICAL + RESUMED, "jdk"))
        .isEqualTo(new Traffic(List.of(2880, 252), 2500));
    assertThat(traffic(real, HYBRID + RESUMED, "conscrypt"))
        .isEqualTo(new Traffic(List.of(300 + 1184 + 200 + 80, 252 + 1088), 400));
  }

  @Test
  void aResumedJobThatTellsNothingKeepsItsMeasuredBytes() {
    assertThat(traffic(service(List.of(), null), CLASSICAL + RESUMED, "jdk"))
        .isEqualTo(new Traffic(List.of(263, 252), 2070 - 252));
  }

  @Test
  void aClientGetsTheSameTicketsOnEveryProvider() {
    Algorithm today = Catalog.get(CLASSICAL);

    for (String provider : List.of("jdk", "bc", "conscrypt")) {
      assertThat(
              new HandshakeBytes(
                      service(List.of(), 250),
                      today,
                      Side.CLIENT,
                      today,
                      where(provider, "17.0.21"))
                  .traffic(263, 2070))
          .isEqualTo(new Traffic(List.of(263, 2070), 500));
    }
  }

  @Test
  void aClientThatSendsAHybridShareTodaySendsNoMoreOnceItIsUsed() {
    Deployment browsers = service(List.of(1550), null);

    assertThat(traffic(browsers, CLASSICAL, "bc").flights()).containsExactly(1630, 2070);
    assertThat(traffic(browsers, HYBRID, "bc").flights()).startsWith(1630);
    assertThat(traffic(service(List.of(300), null), HYBRID, "bc").flights())
        .startsWith(300 - 32 + 1216 + 80);
  }

  @Test
  void aMixOfOldAndNewClientsCostsTheMeanOfBoth() {
    Deployment mixed = new Deployment(List.of(), List.of(910), 0.5, null).on("jdk", false);

    assertThat(2 * traffic(mixed, HYBRID, "bc").bytes())
        .isEqualTo(
            traffic(service(List.of(1550), null), HYBRID, "bc").bytes()
                + traffic(service(List.of(270), null), HYBRID, "bc").bytes());
  }

  @Test
  void aShareThatIsLargerThanTheBrowsersAddsItsDifference() {
    assertThat(
            traffic(service(List.of(1800), null), "tls:ML-KEM-1024+RSA-2048+2certs", "bc")
                .flights())
        .startsWith(1800 - 1216 + 1568 + 80);
  }

  @Test
  void aSecondHelloAndItsRoundTripGoWithTheOldGroup() {
    Deployment real = service(List.of(1480, 330), null);
    List<Integer> today = traffic(real, CLASSICAL, "bc").flights();
    List<Integer> hybrid = traffic(real, HYBRID, "bc").flights();

    assertThat(today).containsExactly(1480, 93, 410, 2070);
    assertThat(hybrid).containsExactly(1560, 2070);
    NetworkModel link = NetworkModel.parse("mobile");
    assertThat(Transfer.of(link, today).medianNs() - Transfer.of(link, hybrid).medianNs())
        .isCloseTo(link.rttNs(), withinPercentage(2));
  }

  private static Deployment service(List<Integer> hellos, Integer ticket) {
    return new Deployment(List.of(), hellos, null, ticket).on("jdk", false);
  }

  private static Traffic traffic(Deployment real, String workload, String provider) {
    Algorithm today = Catalog.get(workload.endsWith(RESUMED) ? CLASSICAL + RESUMED : CLASSICAL);
    return new HandshakeBytes(
            real, today, Side.SERVER, Catalog.get(workload), where(provider, "Debian 17.0.21+1"))
        .traffic(263, 2070);
  }

  private static Environment where(String provider, String jvm) {
    return new Environment(provider, "", jvm, "", null, null);
  }
}

package dev.pqbench.studies.inventory;

import dev.pqbench.studies.capacity.CertificateChain;
import java.util.List;

/**
 * One use, with how often it was seen.
 *
 * @param calls for what is in a file, how many there are
 * @param meanBytes of a message or a ClientHello, and then of each certificate
 * @param secondHelloBytes a mean too, as is {@code ticketBytes}
 * @param hybridHellos how many of the calls had a hybrid key share in their first hello
 * @param places the classes that call it, or the file that has it
 */
record CountedUse(
    CryptoUse use,
    long calls,
    double meanPerSecond,
    double peakPerSecond,
    List<Integer> meanBytes,
    int secondHelloBytes,
    int ticketBytes,
    long hybridHellos,
    List<String> places,
    Outlook outlook) {
  int payloadBytes() {
    return meanBytes.get(0);
  }

  CertificateChain chain() {
    return new CertificateChain(
        use.serverChain(), meanBytes.subList(1, 1 + use.serverChain().size()));
  }
}

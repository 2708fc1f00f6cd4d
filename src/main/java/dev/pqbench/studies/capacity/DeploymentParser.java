package dev.pqbench.studies.capacity;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.catalog.workloads.TlsCodePoint;
import dev.pqbench.pqc.catalog.workloads.WorkloadParser;
import dev.pqbench.pqc.catalog.workloads.WorkloadSlot;
import dev.pqbench.studies.advice.Deployment;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a job's {@code certificates}, {@code client-hello} and {@code ticket}. */
final class DeploymentParser {
  private static final int MOST_CERTIFICATES = 10;

  private static final Pattern SIZES = Pattern.compile("(?i)(\\d[\\d\\s,+]*?)\\s*(bytes|b)?");

  /** {@code today} has the schemes of the chain, if that came from a file. */
  record Read(Algorithm today, Deployment deployment) {}

  private DeploymentParser() {}

  static Read parse(
      ServiceSection section, Algorithm typed, Function<String, CertificateChain> chains) {
    boolean tls = typed.is(Primitive.TLS);
    if (!tls) {
      section.refuse(List.of("client-hello", "ticket"), "is for a tls: job alone: remove the line");
    }
    if (!tls && !typed.is(Primitive.CHAIN)) {
      section.refuse(List.of("certificates"), "is for a tls: or chain: job alone: remove the line");
    } else if (CertificateSetup.of(typed).resumed()) {
      section.refuse(List.of("certificates"), "is for full handshakes alone: remove the line");
    }
    Integer ticket = section.optional("ticket", DeploymentParser::ticket).orElse(null);
    List<Integer> hellos =
        section.optional("client-hello", DeploymentParser::hellos).orElse(List.of());
    return section
        .optional(
            "certificates",
            value -> {
              if (SIZES.matcher(value).matches()) {
                return new Read(typed, new Deployment(sizes(value, typed), hellos, ticket));
              }
              CertificateChain chain = chains.apply(value);
              return new Read(with(chain, typed), new Deployment(chain.bytes(), hellos, ticket));
            })
        .orElse(new Read(typed, new Deployment(List.of(), hellos, ticket)));
  }

  private static Algorithm with(CertificateChain chain, Algorithm typed) {
    String words =
        chain
            .workloadWords()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "pqbench cannot measure this chain's key, %s. It has %s",
                        chain.links().get(0).key(),
                        String.join(", ", WorkloadSlot.CERTIFICATE.choices())));
    return WorkloadParser.select(
            typed.is(Primitive.CHAIN)
                ? "chain:" + words
                : "tls:"
                    + TlsCodePoint.group(typed).name()
                    + "+"
                    + words
                    + (CertificateSetup.of(typed).mutual() ? "+mutual" : ""))
        .algorithms()
        .get(0);
  }

  private static List<Integer> sizes(String value, Algorithm today) {
    List<Integer> sizes = sizes(value);
    int sent = CertificateSetup.of(today).sent();
    if (sizes.size() > MOST_CERTIFICATES
        || Math.min(sizes.size(), CertificateSetup.MOST_SENT) != sent) {
      throw new BadInputException(
          "today sends %s, and this line has %s. Give the bytes of each, as in 1310 + 1120, or name the chain's file",
          Units.count(sent, "certificate"), sizes.size());
    }
    return sizes;
  }

  private static List<Integer> hellos(String value) {
    List<Integer> sizes = sizes(value);
    if (sizes.size() > 2) {
      throw new BadInputException(
          "a handshake has one hello or two, not %s. Give their bytes, as in 1480 or 1480 + 330",
          sizes.size());
    }
    return sizes;
  }

  private static int ticket(String value) {
    return Names.same(value.strip(), "none")
        ? 0
        : bytes(value)
            .filter(bytes -> bytes <= Deployment.MOST_BYTES)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "'%s' is not a ticket's size. Give up to %s bytes, or none",
                        value.strip(), Deployment.MOST_BYTES));
  }

  private static List<Integer> sizes(String value) {
    return Stream.of(value.split("\\+", -1)).map(DeploymentParser::size).toList();
  }

  private static int size(String typed) {
    return bytes(typed)
        .filter(Deployment::isLikelySize)
        .orElseThrow(
            () ->
                new BadInputException(
                    "'%s' is not a size from 100 to %s bytes. Join several with +, as in 1310 + 1120",
                    typed.strip(), Deployment.MOST_BYTES));
  }

  private static Optional<Integer> bytes(String typed) {
    String digits =
        typed
            .strip()
            .replaceFirst("(?i)\\s*(bytes|b)$", "")
            .replaceFirst("^(\\d{1,2}),(\\d{3})$", "$1$2");
    return digits.matches("\\d{1,6}") ? Optional.of(Integer.valueOf(digits)) : Optional.empty();
  }
}

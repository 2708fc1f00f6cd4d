package dev.pqbench.studies.capacity;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.catalog.workloads.TlsCodePoint;
import dev.pqbench.pqc.catalog.workloads.WorkloadParser;
import dev.pqbench.pqc.catalog.workloads.WorkloadSlot;
import dev.pqbench.studies.advice.Deployment;
import java.util.List;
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
      section.refuse(List.of("client-hello"), "is for a tls: job alone: remove the line");
    }
    if (!tls && !typed.is(Primitive.CHAIN)) {
      section.refuse(List.of("certificates"), "is for a tls: or chain: job alone: remove the line");
    } else if (CertificateSetup.of(typed).resumed()) {
      section.refuse(List.of("certificates"), "is for full handshakes alone: remove the line");
    }
    if (!section.has("client-hello") || !CertificateSetup.of(typed).resumed()) {
      section.refuse(
          List.of("ticket"),
          "is for a resumed job with a client-hello: add that, or remove the line");
    }
    int ticket = section.optional("ticket", DeploymentParser::size).orElse(0);
    int hello = section.optional("client-hello", DeploymentParser::size).orElse(0);
    return section
        .optional(
            "certificates",
            value -> {
              if (SIZES.matcher(value).matches()) {
                return new Read(typed, new Deployment(sizes(value, typed), hello, 0));
              }
              CertificateChain chain = chains.apply(value);
              return new Read(with(chain, typed), new Deployment(chain.bytes(), hello, 0));
            })
        .orElse(new Read(typed, new Deployment(List.of(), hello, ticket)));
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
    List<Integer> sizes = Stream.of(value.split("\\+", -1)).map(DeploymentParser::size).toList();
    int sent = CertificateSetup.of(today).sent();
    if (sizes.size() > MOST_CERTIFICATES
        || Math.min(sizes.size(), CertificateSetup.MOST_SENT) != sent) {
      throw new BadInputException(
          "today sends %s, and this line has %s. Give the bytes of each, as in 1310 + 1120, or name the chain's file",
          Units.count(sent, "certificate"), sizes.size());
    }
    return sizes;
  }

  private static int size(String typed) {
    String digits =
        typed
            .strip()
            .replaceFirst("(?i)\\s*(bytes|b)$", "")
            .replaceFirst("^(\\d{1,2}),(\\d{3})$", "$1$2");
    if (!digits.matches("\\d{1,6}") || !Deployment.isLikelySize(Integer.parseInt(digits))) {
      throw new BadInputException(
          "'%s' is not a size from 100 to 100000 bytes. Join several with +, as in 1310 + 1120",
          typed.strip());
    }
    return Integer.parseInt(digits);
  }
}

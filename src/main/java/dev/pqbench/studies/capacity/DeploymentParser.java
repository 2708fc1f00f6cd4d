package dev.pqbench.studies.capacity;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.plan.PayloadSizes;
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

/** Reads what a job says of its certificates, hellos and tickets. */
final class DeploymentParser {
  private static final int MOST_CERTIFICATES = 10;

  /** Less is probably meant as a number of tickets. */
  private static final int LEAST_TICKET_BYTES = 40;

  /** Possessive, or a long line would overflow the stack. */
  private static final Pattern SIZES = Pattern.compile("(?i)\\d([\\d\\s,.+]|bytes|(ki?)?b)*+");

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
    if (!section.has("client-hello")) {
      section.refuse(
          List.of("hybrid-hellos"),
          "is for a job with a client-hello: add that, or remove the line");
    }
    List<Integer> hellos =
        section.optional("client-hello", DeploymentParser::hellos).orElse(List.of());
    Double hybrid = section.optional("hybrid-hellos", DeploymentParser::share).orElse(null);
    Integer ticket = section.optional("ticket", value -> ticket(value, typed)).orElse(null);
    return section
        .optional(
            "certificates",
            value -> {
              if (SIZES.matcher(value).matches()) {
                return new Read(
                    typed, new Deployment(certificates(value, typed), hellos, hybrid, ticket));
              }
              CertificateChain chain = chains.apply(value);
              return new Read(
                  with(chain, typed), new Deployment(chain.bytes(), hellos, hybrid, ticket));
            })
        .orElse(new Read(typed, new Deployment(List.of(), hellos, hybrid, ticket)));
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

  private static List<Integer> certificates(String value, Algorithm today) {
    List<Integer> sizes = sizes(value, "Join several with +, as in 1310 + 1120");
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
    String advice = "Give a hello's bytes, as in 1480, or those of two, as in 1480 + 330";
    List<Integer> sizes = sizes(value, advice);
    if (sizes.size() > 2) {
      throw new BadInputException(
          "a handshake has one hello or two, not %s. %s", sizes.size(), advice);
    }
    return sizes;
  }

  private static double share(String value) {
    double share = Units.parsePercent(value).orElse(-1);
    if (share < 0 || share > 1) {
      throw new BadInputException(
          "hybrid-hellos is from 0%% to 100%%, with its sign, such as 60%%; not '%s'", value);
    }
    return share;
  }

  private static int ticket(String value, Algorithm today) {
    int bytes = Names.same(value.strip(), "none") ? 0 : bytes(value).orElse(-1);
    if (bytes == 0 && CertificateSetup.of(today).resumed()) {
      throw new BadInputException(
          "a handshake cannot resume without a ticket: give its bytes, or remove the line");
    }
    if (bytes != 0 && (bytes < LEAST_TICKET_BYTES || bytes > Deployment.MOST_BYTES)) {
      throw new BadInputException(
          "'%s' is not a ticket's size. Give the bytes of one, from %s to %s, or none",
          value.strip(), LEAST_TICKET_BYTES, Deployment.MOST_BYTES);
    }
    return bytes;
  }

  private static List<Integer> sizes(String value, String advice) {
    return Stream.of(value.split("\\+", -1))
        .map(
            part ->
                bytes(part)
                    .filter(Deployment::isLikelySize)
                    .orElseThrow(
                        () ->
                            new BadInputException(
                                "'%s' is not a size from 100 to %s bytes. %s",
                                (part.isBlank() ? value : part).strip(),
                                Deployment.MOST_BYTES,
                                advice)))
        .toList();
  }

  private static Optional<Integer> bytes(String typed) {
    try {
      return Optional.of(
          PayloadSizes.parse(
              typed
                  .strip()
                  .replaceFirst("(?i)\\s*bytes$", "")
                  .replaceFirst("^(\\d{1,2}),(\\d{3})(?!\\d|\\s*[kK])", "$1$2")));
    } catch (BadInputException noSize) {
      return Optional.empty();
    }
  }
}

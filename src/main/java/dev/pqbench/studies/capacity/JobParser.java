package dev.pqbench.studies.capacity;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.plan.PayloadSizes;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.JcaName;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.studies.advice.KeyLife;
import dev.pqbench.studies.advice.NetworkModel;
import dev.pqbench.studies.advice.Origin;
import dev.pqbench.studies.advice.RequirementsParser;
import dev.pqbench.studies.advice.Side;
import dev.pqbench.studies.advice.UseCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the settings of one job, and fills in those that it leaves out. */
final class JobParser {
  static final List<String> KEYS =
      List.of(
          "today",
          "rate",
          "candidates",
          "use",
          "side",
          "keys",
          "payload",
          "years",
          "socket-cpu",
          "network",
          "certificates",
          "client-hello",
          "hybrid-hellos",
          "ticket",
          "runs-on");

  private static final int MOST_CANDIDATES = 20;
  private static final int USUAL_MESSAGE_BYTES = 1024;

  /**
   * What a TLS server on a loopback socket took beyond its handshake in memory, in
   * scripts/bench-server.
   */
  private static final double SOCKET_NS = 200_000;

  private static final Pattern SAYS_SIGNING =
      Pattern.compile("(?i)\\b(sign(s|ed|er|ing|atures?)|verif|firmware)");
  private static final Pattern SAYS_TRANSPORT =
      Pattern.compile("(?i)transport|wrap|crypt|exchange");
  private static final Pattern SAYS_FIRMWARE = Pattern.compile("(?i)firmware");

  /** The values of {@code use}. */
  private enum Use {
    KEY_TRANSPORT(UseCase.KEY_EXCHANGE),
    KEY_EXCHANGE(UseCase.KEY_EXCHANGE),
    SIGNING(UseCase.SIGNING),
    FIRMWARE(UseCase.FIRMWARE),
    SOFTWARE(UseCase.FIRMWARE);

    private final UseCase kind;

    Use(UseCase kind) {
      this.kind = kind;
    }
  }

  private final ServiceSection section;
  private final List<String> readings = new ArrayList<>();

  private JobParser(ServiceSection section) {
    this.section = section;
  }

  /** {@code network} is the service's, which holds unless the job has its own. */
  static Service.Job parse(
      ServiceSection section,
      NetworkModel network,
      List<String> providers,
      Function<String, CertificateChain> chains) {
    return new JobParser(section).job(network, providers, chains);
  }

  /** Reads no more than it takes to tell, and so no file. */
  static UseCase kindOf(ServiceSection section) {
    JobParser parser = new JobParser(section);
    Algorithm today = parser.today();
    return parser.kind(today, parser.candidates(today));
  }

  private Service.Job job(
      NetworkModel shared, List<String> providers, Function<String, CertificateChain> chains) {
    Algorithm named = today();
    DeploymentParser.Read real = DeploymentParser.parse(section, named, chains);
    Algorithm today = real.today();
    if (!today.equals(named)) {
      readings.add(
          "%s is read as %s, which has the schemes of your certificates."
              .formatted(named.name(), today.name()));
    }
    List<Algorithm> candidates = candidates(today);
    UseCase kind = kind(today, candidates);
    Side side =
        section
            .optional("side", typed -> side(typed, kind))
            .orElse(kind.onlySigns() ? Side.BOTH : Side.SERVER);
    KeyLife keys =
        section
            .optional("keys", typed -> keys(typed, kind))
            .orElse(kind.keepsKeysOf(today) ? KeyLife.STATIC : KeyLife.EPHEMERAL);
    return new Service.Job(
        section.title().isEmpty() ? kind.title() : section.title(),
        kind,
        today,
        candidates,
        side,
        keys,
        section.required("rate", "1000/s", Rates::perSecond),
        payload(kind, kind.operations(keys, side).get(0)),
        section
            .optional(
                "years",
                typed ->
                    RequirementsParser.whole(
                        "years", typed.replaceFirst("(?i) ?years?$", ""), 0, 200))
            .orElse(Origin.usualYears(kind)),
        section
            .optional("socket-cpu", RequirementsParser::nanos)
            .orElse(kind == UseCase.TLS ? SOCKET_NS : 0),
        kind.isSymmetric()
            ? NetworkModel.NONE
            : section.optional("network", NetworkModel::parse).orElse(shared),
        real.deployment(),
        section.optional("runs-on", typed -> provider(typed, providers)).orElse(null),
        List.copyOf(readings));
  }

  private Algorithm today() {
    return section.required("today", "jwt:ES256", this::today);
  }

  private Algorithm today(String typed) {
    List<Algorithm> sets = Catalog.select(List.of(typed), false).algorithms();
    if (sets.size() != 1) {
      throw new BadInputException(
          "today is one algorithm, and '%s' names %s: choose one, such as %s",
          typed, sets.size(), sets.get(0).name());
    }
    if (kinds(sets.get(0), List.of()).isEmpty()) {
      throw new BadInputException(
          "%s is not one job: give its KEM as one, and its cipher as another", typed);
    }
    JcaName.find(typed).filter(JcaName::sizeIsAssumed).map(JcaName::note).ifPresent(readings::add);
    return sets.get(0);
  }

  private List<Algorithm> candidates(Algorithm today) {
    return section.optional("candidates", typed -> candidates(typed, today)).orElse(List.of());
  }

  private static List<Algorithm> candidates(String typed, Algorithm today) {
    List<Algorithm> candidates =
        Catalog.select(Names.split(typed), false).algorithms().stream()
            .filter(one -> !one.equals(today))
            .toList();
    if (candidates.size() > MOST_CANDIDATES) {
      throw new BadInputException(
          "a job has up to %s candidates, not %s", MOST_CANDIDATES, candidates.size());
    }
    if (kinds(today, candidates).isEmpty()) {
      throw new BadInputException(
          "each candidate must do the job of %s: give only names of that kind", today.name());
    }
    return candidates;
  }

  private static List<UseCase> kinds(Algorithm today, List<Algorithm> candidates) {
    return Stream.of(UseCase.values())
        .filter(kind -> kind.isDoneBy(today) && candidates.stream().allMatch(kind::isDoneBy))
        .toList();
  }

  private UseCase kind(Algorithm today, List<Algorithm> candidates) {
    List<UseCase> possible = kinds(today, candidates);
    Optional<UseCase> stated = section.optional("use", typed -> use(typed, today, possible));
    if (stated.isPresent()) {
      return stated.get();
    }
    if (!possible.contains(UseCase.SIGNING)
        || (possible.contains(UseCase.KEY_EXCHANGE) && !rsaSigns(today))) {
      return possible.get(0);
    }
    return SAYS_FIRMWARE.matcher(section.title()).find() ? UseCase.FIRMWARE : UseCase.SIGNING;
  }

  private static UseCase use(String typed, Algorithm today, List<UseCase> possible) {
    UseCase kind = Names.parse(Use.class, typed).kind;
    if (!possible.contains(kind)) {
      throw new BadInputException(
          "%s, or one of the candidates, is not for %s: correct the line, or remove it",
          today.name(), typed);
    }
    return kind;
  }

  /** RSA both signs and transports keys. The rest of the job mostly tells which is meant. */
  private boolean rsaSigns(Algorithm today) {
    Optional<JcaName> jca = section.optional("today", JcaName::find).flatMap(found -> found);
    if (jca.isPresent()) {
      return jca.get().primitive() == Primitive.SIGNATURE;
    }
    Side side = section.optional("side", typed -> Names.parse(Side.class, typed)).orElse(Side.BOTH);
    if (!side.takesPartIn(UseCase.KEY_EXCHANGE)) {
      return true;
    }
    boolean saysSigning = SAYS_SIGNING.matcher(section.title()).find();
    boolean saysTransport = SAYS_TRANSPORT.matcher(section.title()).find();
    // In doubt it is key transport, which cannot wait.
    boolean signs = !saysTransport && (saysSigning || section.has("payload"));
    if (saysSigning == saysTransport) {
      readings.add(
          signs
              ? today.name()
                  + " is read as signing. If it encrypts, give use = key-transport in place of the payload."
              : today.name()
                  + " is read as key transport. If it signs, add the line use = signing.");
    }
    return signs;
  }

  private static String provider(String typed, List<String> providers) {
    return providers.stream()
        .filter(one -> Names.same(one, typed))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "'%s' is not among the service's providers, %s: add it there",
                    typed, String.join(", ", providers)));
  }

  private static Side side(String typed, UseCase kind) {
    return Names.parse(Side.of(kind), Names::id, typed);
  }

  private static KeyLife keys(String typed, UseCase kind) {
    if (kind.ranksWorkloads() || kind.isSymmetric()) {
      throw new BadInputException("keys is for a KEM or a signature scheme alone: remove the line");
    }
    return Names.parse(KeyLife.class, typed);
  }

  private @Nullable Integer payload(UseCase kind, Operation operation) {
    Optional<Integer> given =
        section.optional(
            "payload",
            typed -> {
              if (!operation.takesPayload()) {
                throw new BadInputException(
                    "only a token, a signature or a symmetric job has a payload: remove the line");
              }
              return PayloadSizes.parse(typed);
            });
    int usual =
        kind == UseCase.TOKENS ? Primitive.TOKEN.defaultPayloads().get(0) : USUAL_MESSAGE_BYTES;
    return operation.takesPayload() ? given.orElse(usual) : null;
  }
}

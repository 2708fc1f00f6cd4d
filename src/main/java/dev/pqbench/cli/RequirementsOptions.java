package dev.pqbench.cli;

import dev.pqbench.app.options.Converters;
import dev.pqbench.common.Names;
import dev.pqbench.studies.advice.CostIndexSettings;
import dev.pqbench.studies.advice.Deployment;
import dev.pqbench.studies.advice.KeyLife;
import dev.pqbench.studies.advice.MigrationTimeline;
import dev.pqbench.studies.advice.NetworkModel;
import dev.pqbench.studies.advice.Requirements;
import dev.pqbench.studies.advice.RequirementsParser;
import dev.pqbench.studies.advice.Side;
import dev.pqbench.studies.advice.UseCase;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code advise} that state a user's requirements. */
final class RequirementsOptions {
  @Option(
      names = "--job",
      paramLabel = "JOB",
      converter = Job.class,
      completionCandidates = Jobs.class,
      description = "One of ${COMPLETION-CANDIDATES} (default: those that were measured).")
  private @Nullable UseCase job;

  @Option(
      names = "--side",
      paramLabel = "SIDE",
      description =
          "Count the time of one side alone: client, server, signer or verifier (default: both, or the one that was measured).")
  private @Nullable Side side;

  @Mixin private PolicyOption policy = new PolicyOption();

  @Option(
      names = "--category",
      paramLabel = "N",
      converter = Category.class,
      description = "The least NIST category, from 1 to 5.")
  private @Nullable Integer category;

  @Option(
      names = {"--standardised", "--standardized"},
      description = "Only published NIST standards and RFCs.")
  private boolean standardised;

  @Option(names = "--pure-java", description = "Only providers without native code.")
  private boolean pureJava;

  @Option(
      names = "--allow-stateful",
      description = "Rank XMSS and LMS too, whose keys must never be copied or restored.")
  private boolean stateful;

  @Option(
      names = "--allow-candidates",
      description =
          "Rank NIST's additional signature candidates too, which may yet change or be broken.")
  private boolean candidates;

  @Option(
      names = "--max-bytes",
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description = "The most that one exchange may send, such as 2400 or 4KiB.")
  private @Nullable Integer maxBytes;

  @Option(
      names = "--max-latency",
      paramLabel = "TIME",
      converter = Latency.class,
      description = "The longest that it may take, the network included, such as 250ms.")
  private @Nullable Double maxLatency;

  @Option(
      names = "--keys",
      paramLabel = "LIFE",
      description =
          "ephemeral: public keys travel, and each key exchange makes one."
              + " static: the peer holds the public key already (default: static for RSA key transport and firmware, else ephemeral).")
  private @Nullable KeyLife keys;

  @Option(
      names = "--network",
      paramLabel = "LINK",
      completionCandidates = Networks.class,
      description =
          "The link to model: ${COMPLETION-CANDIDATES} (default: broadband). Figures of your own"
              + " go after a name or alone: mobile,rtt=80ms,loss=1%%,mtu=1280,window=4,bandwidth=2Mbit/s.")
  private NetworkModel network = NetworkModel.DEFAULT;

  @Option(
      names = "--index",
      description = "Add the Security Cost Index. The next three options do too.")
  private boolean index;

  @Option(
      names = "--baseline",
      paramLabel = "ALG[,ALG]",
      description =
          "What runs today, and what the cost index is against (default: X25519,ECDSA-P256).")
  private List<String> baselines = new ArrayList<>();

  @Option(
      names = "--complexity",
      paramLabel = "ALG=N[,...]",
      description = "Your judgement of a family or set, from 1.0 to 2.5, such as Falcon=2.")
  private List<String> complexities = new ArrayList<>();

  @Option(names = "--sensitivity", description = "Add the Sobol indices of the cost index.")
  private boolean sensitivity;

  @Option(
      names = "--secrecy-years",
      paramLabel = "N",
      description = "Add quantum exposure, for data that stays secret this long (default: 10).")
  private String secrecyYears = "";

  @Option(
      names = "--migration-years",
      paramLabel = "N",
      description = "For exposure: how long the migration takes (default: 3).")
  private String migrationYears = "";

  @Option(
      names = "--quantum-year",
      paramLabel = "YEAR",
      description = "For exposure: when you assume a capable quantum computer (default: 2035).")
  private String quantumYear = "";

  /** Quantum exposure is included if {@code exposure} is true or any of its years is given. */
  Requirements requirements(boolean exposure) {
    boolean years = !(secrecyYears + migrationYears + quantumYear).isEmpty();
    return new Requirements(
        job == null ? List.of() : List.of(job),
        new Requirements.Demands(
            category, standardised, pureJava, stateful, candidates, policy.policy()),
        new Requirements.Limits(maxBytes, maxLatency),
        keys,
        side,
        network,
        CostIndexSettings.parse(String.join(";", baselines), String.join(";", complexities)),
        detail(),
        exposure || years
            ? MigrationTimeline.parse(secrecyYears, migrationYears, quantumYear)
            : null,
        Deployment.NONE);
  }

  private Requirements.Detail detail() {
    if (sensitivity) {
      return Requirements.Detail.SENSITIVITY;
    }
    return index || !baselines.isEmpty() || !complexities.isEmpty()
        ? Requirements.Detail.INDEX
        : Requirements.Detail.NONE;
  }

  static final class Job implements ITypeConverter<UseCase> {
    @Override
    public UseCase convert(String typed) {
      return Names.parse(UseCase.PUBLIC_KEY, Names::id, typed);
    }
  }

  static final class Jobs implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return UseCase.PUBLIC_KEY.stream().map(Names::id).iterator();
    }
  }

  static final class Category implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String typed) {
      return RequirementsParser.whole("a NIST category", typed, 1, 5);
    }
  }

  static final class Latency implements ITypeConverter<Double> {
    @Override
    public Double convert(String typed) {
      return RequirementsParser.nanos(typed);
    }
  }

  static final class Networks implements Iterable<String> {

    @Override
    public Iterator<String> iterator() {
      return NetworkModel.PROFILES.stream().map(NetworkModel::name).iterator();
    }
  }
}

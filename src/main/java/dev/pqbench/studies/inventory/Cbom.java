package dev.pqbench.studies.inventory;

import dev.pqbench.agent.ChainLink;
import dev.pqbench.common.Names;
import dev.pqbench.common.Versions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.cyclonedx.Version;
import org.cyclonedx.exception.GeneratorException;
import org.cyclonedx.generators.BomGeneratorFactory;
import org.cyclonedx.model.Bom;
import org.cyclonedx.model.Component;
import org.cyclonedx.model.Evidence;
import org.cyclonedx.model.Metadata;
import org.cyclonedx.model.Property;
import org.cyclonedx.model.component.crypto.AlgorithmProperties;
import org.cyclonedx.model.component.crypto.CertificateProperties;
import org.cyclonedx.model.component.crypto.CipherSuite;
import org.cyclonedx.model.component.crypto.CryptoProperties;
import org.cyclonedx.model.component.crypto.ProtocolProperties;
import org.cyclonedx.model.component.crypto.enums.AssetType;
import org.cyclonedx.model.component.crypto.enums.CryptoFunction;
import org.cyclonedx.model.component.crypto.enums.Primitive;
import org.cyclonedx.model.component.crypto.enums.ProtocolType;
import org.cyclonedx.model.component.evidence.Occurrence;
import org.cyclonedx.model.metadata.ToolInformation;

/**
 * An inventory as a cryptography bill of materials, in CycloneDX 1.6's JSON. Each use is an asset.
 */
public final class Cbom {
  private final Bom bom = new Bom();
  private final Map<Object, Component> shared = new HashMap<>();
  private int assets;

  private Cbom() {}

  public static String json(Inventory inventory) {
    Cbom cbom = new Cbom();
    Component tool = new Component();
    tool.setType(Component.Type.APPLICATION);
    tool.setName("pqbench");
    tool.setVersion(Versions.BUILD.pqbench());
    ToolInformation tools = new ToolInformation();
    tools.setComponents(List.of(tool));
    Metadata metadata = new Metadata();
    metadata.setToolChoice(tools);
    cbom.bom.setMetadata(metadata);
    cbom.bom.setSerialNumber("urn:uuid:" + UUID.randomUUID());
    inventory.findings().forEach(cbom::add);
    try {
      return BomGeneratorFactory.createJson(Version.VERSION_16, cbom.bom).toJsonString() + "\n";
    } catch (GeneratorException e) {
      throw new IllegalStateException(e);
    }
  }

  private void add(CountedUse finding) {
    CryptoUse use = finding.use();
    Component asset =
        switch (use.operation()) {
          case ACCEPT, CONNECT -> protocol(use);
          case CHAIN -> {
            use.links().skip(1).forEach(this::issuer);
            yield certificate(use.serverChain().get(0));
          }
          case TRUST -> algorithm(use.key(), "", Primitive.SIGNATURE, CryptoFunction.VERIFY);
          default ->
              algorithm(use.algorithm(), use.key(), primitive(use), function(use.operation()));
        };
    Evidence evidence = new Evidence();
    evidence.setOccurrences(finding.places().stream().map(Cbom::occurrence).toList());
    asset.setEvidence(finding.places().isEmpty() ? null : evidence);
    note(asset, "use", use.activity());
    note(asset, "status", finding.outlook().risk().words());
    note(asset, "replace-with", finding.outlook().replacement());
    note(asset, "provider", use.provider());
    note(asset, "count", String.valueOf(finding.calls()));
    if (!use.operation().isInAFile()) {
      note(asset, "mean-per-second", InventoryReport.rounded(finding.meanPerSecond()));
      note(asset, "peak-per-second", InventoryReport.rounded(finding.peakPerSecond()));
    }
  }

  private Component protocol(CryptoUse use) {
    CipherSuite suite = new CipherSuite();
    suite.setName(use.suite());
    List<String> parts = new ArrayList<>();
    if (!use.key().isEmpty()) {
      Primitive kind = Names.key(use.key()).contains("mlkem") ? Primitive.KEM : Primitive.KEY_AGREE;
      parts.add(once(use.key(), () -> algorithm(use.key(), "", kind, CryptoFunction.KEYDERIVE)));
    }
    use.links().map(this::issuer).distinct().forEach(parts::add);
    ProtocolProperties tls = new ProtocolProperties();
    tls.setType(ProtocolType.TLS);
    tls.setVersion(use.algorithm().replaceFirst(".*v", ""));
    tls.setCipherSuites(List.of(suite));
    tls.setCryptoRefArray(parts);
    Component asset = asset(use.algorithm(), AssetType.PROTOCOL);
    asset.getCryptoProperties().setProtocolProperties(tls);
    return asset;
  }

  private String issuer(ChainLink link) {
    return once(link, () -> certificate(link));
  }

  private Component certificate(ChainLink link) {
    CertificateProperties x509 = new CertificateProperties();
    x509.setCertificateFormat("X.509");
    x509.setSignatureAlgorithmRef(
        once(
            List.of(link.signature(), link.issuerKey()),
            () ->
                algorithm(
                    link.signature(),
                    link.issuerKey(),
                    Primitive.SIGNATURE,
                    CryptoFunction.VERIFY)));
    Component asset = asset(link.key() + " certificate", AssetType.CERTIFICATE);
    asset.getCryptoProperties().setCertificateProperties(x509);
    return asset;
  }

  private Component algorithm(
      String name, String key, Primitive primitive, CryptoFunction function) {
    AlgorithmProperties algorithm = new AlgorithmProperties();
    algorithm.setPrimitive(primitive);
    algorithm.setCryptoFunctions(List.of(function));
    if (key.matches("P-\\d+|secp.*|(X|Ed)\\d+")) {
      algorithm.setCurve(key);
    } else if (!key.isEmpty()) {
      algorithm.setParameterSetIdentifier(key.replaceFirst("^(RSA|DSA|DH)-", ""));
    }
    Component asset = asset(name, AssetType.ALGORITHM);
    asset.getCryptoProperties().setAlgorithmProperties(algorithm);
    return asset;
  }

  private Component asset(String name, AssetType type) {
    CryptoProperties properties = new CryptoProperties();
    properties.setAssetType(type);
    Component asset = new Component();
    asset.setType(Component.Type.CRYPTOGRAPHIC_ASSET);
    asset.setBomRef("asset-" + ++assets);
    asset.setName(name);
    asset.setCryptoProperties(properties);
    bom.addComponent(asset);
    return asset;
  }

  /** The reference to an asset that several others share. */
  private String once(Object what, Supplier<Component> adding) {
    Component asset = shared.get(what);
    if (asset == null) {
      asset = adding.get();
      shared.put(what, asset);
    }
    return asset.getBomRef();
  }

  private static Primitive primitive(CryptoUse use) {
    String name = Names.key(use.algorithm());
    return switch (use.operation()) {
      case SIGN, VERIFY -> Primitive.SIGNATURE;
      case AGREE -> Primitive.KEY_AGREE;
      case ENCAPSULATE, DECAPSULATE -> Primitive.KEM;
      case MAC -> Primitive.MAC;
      case DIGEST -> Primitive.HASH;
      case DERIVE -> Primitive.KDF;
      case ENCRYPT, DECRYPT ->
          !use.key().matches("\\d*")
              ? Primitive.PKE
              : name.matches(".*(gcm|ccm|ocb|eax|poly1305).*")
                  ? Primitive.AE
                  : name.matches("(rc4|arcfour|chacha).*")
                      ? Primitive.STREAM_CIPHER
                      : Primitive.BLOCK_CIPHER;
      default -> Primitive.UNKNOWN;
    };
  }

  private static CryptoFunction function(Activity activity) {
    return switch (activity) {
      case SIGN, VERIFY, ENCRYPT, DECRYPT, ENCAPSULATE, DECAPSULATE, DIGEST ->
          CryptoFunction.valueOf(activity.name());
      case AGREE, DERIVE -> CryptoFunction.KEYDERIVE;
      case MAC -> CryptoFunction.TAG;
      case GENERATE -> CryptoFunction.KEYGEN;
      default -> CryptoFunction.UNKNOWN;
    };
  }

  private static Occurrence occurrence(String place) {
    Occurrence occurrence = new Occurrence();
    occurrence.setLocation(place);
    return occurrence;
  }

  private static void note(Component asset, String name, String value) {
    if (!value.isEmpty()) {
      asset.addProperty(new Property("pqbench:" + name, value));
    }
  }
}

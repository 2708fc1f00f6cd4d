package dev.pqbench.studies.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.agent.ChainLink;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutlookTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      DIGEST      | SHA                           |            | WEAK       | SHA-256 now |
      DIGEST      | SHA-1                         |            | WEAK       | SHA-256 now |
      DIGEST      | SHA-256                       |            | FINE       | | SHA-256
      DIGEST      | SHA-512/256                   |            | FINE       | |
      DIGEST      | Whirlpool                     |            | UNKNOWN    | |
      MAC         | HmacMD5                       | 128        | WEAK       | HmacSHA256 now |
      MAC         | HmacSHA1                      | 160        | FINE       | SHA-256 in it by 2030 |
      MAC         | HmacSHA256                    | 48         | WEAK       | a key of 256 bits now |
      ENCRYPT     | AES                           | 128        | WEAK       | AES-256-GCM now |
      ENCRYPT     | AES/ECB/PKCS5Padding          | 256        | WEAK       | AES-256-GCM now |
      ENCRYPT     | DESede/CBC/PKCS5Padding       | 192        | WEAK       | AES-256-GCM now |
      ENCRYPT     | PBEWithMD5AndDES              |            | WEAK       | AES-256-GCM now |
      ENCRYPT     | PBEWithHmacSHA512AndAES_256   |            | FINE       | |
      ENCRYPT     | AESWrap                       | 256        | FINE       | |
      ENCRYPT     | AES_128/GCM/NoPadding         | 128        | FINE       | | AES-128-GCM
      ENCRYPT     | ChaCha20-Poly1305             | 256        | FINE       | | ChaCha20-Poly1305
      DECRYPT     | RSA/ECB/PKCS1Padding          | RSA-2048   | WEAK       | RSA-OAEP now, then ML-KEM-768 | RSA-2048-PKCS1
      DECRYPT     | RSA                           | RSA-2048   | WEAK       | RSA-OAEP now, then ML-KEM-768 | RSA-2048-PKCS1
      DECRYPT     | RSA/ECB/OAEPPadding           | RSA-3072   | VULNERABLE | ML-KEM-768 now | RSA-3072
      DECRYPT     | ECIES                         | P-256      | VULNERABLE | ML-KEM-768 now |
      SIGN        | SHA1withRSA                   | RSA-2048   | WEAK       | SHA-256 in the signature now, then ML-DSA-65 by 2030 |
      SIGN        | SHA256withRSA                 | RSA-1024   | WEAK       | a key of 3072 bits now, then ML-DSA-65 by 2030 |
      SIGN        | SHA256withRSA                 | RSA-2047   | VULNERABLE | ML-DSA-65 by 2030 |
      SIGN        | SHA256withRSA                 | RSA        | VULNERABLE | ML-DSA-65 by 2030 |
      SIGN        | SHA256withRSA                 |            | VULNERABLE | ML-DSA-65 by 2030 |
      SIGN        | RSASSA-PSS                    | RSA-4096   | VULNERABLE | ML-DSA-65 by 2030 | RSA-4096
      SIGN        | SHA256withDSA                 | DSA-2048   | WEAK       | ECDSA now, then ML-DSA-65 by 2030 |
      VERIFY      | SHA512withECDSA               | P-521      | VULNERABLE | ML-DSA-65 by 2030 |
      VERIFY      | SHA256withECDSA               | secp256k1  | VULNERABLE | ML-DSA-65 by 2030 |
      VERIFY      | EdDSA                         | Ed25519    | VULNERABLE | ML-DSA-65 by 2030 | Ed25519
      VERIFY      | ML-DSA                        | ML-DSA-65  | FINE       | | ML-DSA-65
      AGREE       | DiffieHellman                 | DH-2048    | VULNERABLE | ML-KEM-768 now |
      AGREE       | XDH                           | X25519     | VULNERABLE | ML-KEM-768 now | X25519
      ENCAPSULATE | DHKEM                         | X25519     | VULNERABLE | ML-KEM-768 now |
      GENERATE    | AES                           | 256        | FINE       | |
      GENERATE    | RSA                           | RSA-2048   | VULNERABLE | as for the key's use |
      DERIVE      | PBKDF2WithHmacSHA512          |            | FINE       | |
      """,
      quoteCharacter = '"')
  void aCallIsJudgedByItsNameAndItsKey(
      Activity doing,
      String algorithm,
      String key,
      Risk risk,
      String replacement,
      String measured) {
    Outlook outlook =
        Outlook.of(
            new CryptoUse(
                doing,
                algorithm,
                "",
                Objects.toString(key, ""),
                false,
                "",
                false,
                false,
                List.of(),
                List.of()));

    assertThat(outlook.risk()).isEqualTo(risk);
    assertThat(outlook.replacement()).isEqualTo(Objects.toString(replacement, ""));
    assertThat(outlook.measured() == null ? null : outlook.measured().algorithm().name())
        .isEqualTo(measured);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      TLSv1.3 | x25519         | TLS_AES_128_GCM_SHA256                | RSA-2048  | SHA256withRSA | VULNERABLE | X25519MLKEM768 now | true
      TLSv1.3 | X25519MLKEM768 | TLS_AES_128_GCM_SHA256                | RSA-2048  | SHA256withRSA | VULNERABLE | ML-DSA-65 by 2030  | true
      TLSv1.3 | X25519MLKEM768 | TLS_AES_128_GCM_SHA256                | ML-DSA-65 | ML-DSA-65     | FINE       |                    | true
      TLSv1.3 | secp521r1      | TLS_AES_128_GCM_SHA256                | RSA-2048  | SHA256withRSA | VULNERABLE | X25519MLKEM768 now | false
      TLSv1.3 | x25519         | TLS_AES_128_GCM_SHA256                | RSA-2048  | SHA1withRSA   | WEAK       | SHA-256 in the signature now | false
      TLSv1.2 | x25519         | TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256 | RSA-2048  | SHA256withRSA | VULNERABLE | TLS 1.3 now        | false
      TLSv1.2 |                | TLS_RSA_WITH_AES_128_GCM_SHA256       | RSA-2048  | SHA256withRSA | WEAK       | TLS 1.3 now        | false
      TLSv1.1 | x25519         | TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA    | RSA-2048  | SHA256withRSA | WEAK       | TLS 1.3 now        | false
      """)
  void aHandshakeIsJudgedWhole(
      String version,
      String group,
      String suite,
      String key,
      String signature,
      Risk risk,
      String first,
      boolean measured) {
    List<ChainLink> chain = List.of(new ChainLink(key, signature, key, false));
    Outlook outlook =
        Outlook.of(
            new CryptoUse(
                Activity.ACCEPT,
                version,
                "",
                Objects.toString(group, ""),
                false,
                suite,
                false,
                false,
                chain,
                List.of()));

    assertThat(outlook.risk()).isEqualTo(risk);
    assertThat(outlook.steps().stream().findFirst().orElse(null)).isEqualTo(first);
    assertThat(outlook.measured() != null).isEqualTo(measured);
  }
}

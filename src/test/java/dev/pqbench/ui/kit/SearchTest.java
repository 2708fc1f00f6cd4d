package dev.pqbench.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "aes 256 B; false",
        "aes 1 KiB; false",
        "aes 4kib; true",
        "gcm aes; true",
        "kyber aes; true",
        "kyber, encrypt; true",
        "kyber encrypt; false",
        "aes encrypt decrypt; true",
        "aes sign verify; false",
        "aes 256 gcm; true"
      })
  void wordsListsAndSizes(String typed, boolean found) {
    assertThat(new Search(typed).keeps("AES-256-GCM", "encrypt|4 KiB||bc|17|1|average"))
        .isEqualTo(found);
  }

  @ParameterizedTest
  @CsvSource({
    "AES, FAEST-128s, false",
    "AES, hybrid:ML-KEM-768+AES-256-GCM, true",
    "AES, com.acme.FastAesBenchmark, true",
    "frodo aes, FrodoKEM-976-AES, true",
    "ECDH, tls:X25519+ECDSA-P256, true",
    "tls:X25519+ECDSA-P256, tls:X25519+ECDSA-P256, true",
    "HQC-1, HQC-3, false",
    "hqc 192, HQC-3, true",
    "256, HQC-5, false",
    "kyber, Kyber-768-r3, true",
    "' , ', HQC-3, true"
  })
  void aFilterTakesAnAlgorithmsName_forWhatItStandsFor(String typed, String name, boolean kept) {
    assertThat(new Search(typed).keeps(name, "keygen|||bc")).isEqualTo(kept);
  }

  @Test
  void aFilterKeepsEverySet_underEachOfItsNames() {
    for (Algorithm set : Catalog.algorithms()) {
      assertThat(Catalog.namesOf(set)).allMatch(name -> new Search(name).keeps(set.name(), ""));
    }
  }
}

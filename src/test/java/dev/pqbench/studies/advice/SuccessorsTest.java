package dev.pqbench.studies.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.pqc.catalog.Catalog;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuccessorsTest {
  @ParameterizedTest
  @CsvSource({
    "SIGNING, ECDSA-P256, ML-DSA-44, ML-DSA-44",
    "SIGNING, ECDSA-P384, ML-DSA-44, ML-DSA-65",
    "SIGNING, ECDSA-P384, ML-DSA-87, ML-DSA-87",
    "TOKENS, jwt:ES384, jwt:ML-DSA-44, jwt:ML-DSA-65"
  })
  void aMeasuredSetIsTaken_unlessItIsWeakerThanTodays(
      UseCase job, String today, String measured, String taken) {
    Successors successors =
        new Successors(
            job, Requirements.defaults(List.of(job), null), List.of(Catalog.get(measured)));

    assertThat(successors.of(Catalog.get(today), false, true)).contains(Catalog.get(taken));
  }
}

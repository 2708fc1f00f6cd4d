package dev.pqbench.pqc.crypto.nativelib.liboqs;

/** The functions of liboqs that are called. All of them are in 0.12. */
enum LiboqsFunction {
  OQS_init,
  OQS_version,
  OQS_CPU_has_extension,
  OQS_randombytes_custom_algorithm,
  OQS_randombytes_switch_algorithm,
  OQS_KEM_new,
  OQS_KEM_free,
  OQS_KEM_keypair,
  OQS_KEM_encaps,
  OQS_KEM_decaps,
  OQS_SIG_new,
  OQS_SIG_free,
  OQS_SIG_keypair,
  OQS_SIG_sign,
  OQS_SIG_sign_with_ctx_str,
  OQS_SIG_verify,
  OQS_SIG_verify_with_ctx_str
}

/* The calls that pqbench's adapters make, from C. The prototypes are written out, so that no headers are needed. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void *P;
P EVP_PKEY_CTX_new_from_name(P, const char *, P), EVP_PKEY_CTX_new_from_pkey(P, P, P), EVP_PKEY_new(void);
P EVP_MD_CTX_new(void), EVP_MD_fetch(P, const char *, P), EVP_CIPHER_CTX_new(void), EVP_CIPHER_fetch(P, const char *, P);
void EVP_PKEY_free(P), EVP_PKEY_CTX_free(P), EVP_MD_CTX_free(P);
int EVP_PKEY_keygen_init(P), EVP_PKEY_generate(P, P *), EVP_PKEY_CTX_set_group_name(P, const char *);
int EVP_PKEY_encapsulate_init(P, P), EVP_PKEY_encapsulate(P, P, size_t *, P, size_t *);
int EVP_PKEY_decapsulate_init(P, P), EVP_PKEY_decapsulate(P, P, size_t *, P, size_t);
int EVP_PKEY_derive_init(P), EVP_PKEY_derive_set_peer(P, P), EVP_PKEY_derive(P, P, size_t *);
int EVP_PKEY_copy_parameters(P, P), EVP_PKEY_set1_encoded_public_key(P, P, size_t);
int EVP_PKEY_get_octet_string_param(P, const char *, P, size_t, size_t *);
int EVP_DigestSignInit_ex(P, P, const char *, P, P, P, P), EVP_DigestSign(P, P, size_t *, P, size_t);
int EVP_DigestVerifyInit_ex(P, P, const char *, P, P, P, P), EVP_DigestVerify(P, P, size_t, P, size_t);
int EVP_DigestInit_ex2(P, P, P), EVP_DigestUpdate(P, P, size_t), EVP_DigestFinal_ex(P, P, P), EVP_DigestFinalXOF(P, P, size_t);
int EVP_CipherInit_ex2(P, P, P, P, int, P), EVP_CipherUpdate(P, P, int *, P, int), EVP_CipherFinal_ex(P, P, int *);
int EVP_EncryptInit(P, P, P, P), EVP_DecryptInit(P, P, P, P), EVP_CIPHER_CTX_ctrl(P, int, int, P);
P OQS_KEM_new(const char *), OQS_SIG_new(const char *);
int OQS_KEM_keypair(P, P, P), OQS_KEM_encaps(P, P, P, P), OQS_KEM_decaps(P, P, P, P);
int OQS_SIG_keypair(P, P, P), OQS_SIG_sign(P, P, size_t *, P, size_t, P), OQS_SIG_verify(P, P, size_t, P, size_t, P);

#define REQUIRE(holds) do { if (!(holds)) { fprintf(stderr, "loop.c:%d failed\n", __LINE__); exit(1); } } while (0)
enum { KEYS = 32, MOST_OUTPUT = 1 << 16, GET_TAG = 0x10, SET_TAG = 0x11, LINE = 64 };

/* One key pair or nonce, with a ciphertext or signature that was made with it. */
static struct sample { P public, private; uint8_t *message, *output; size_t length; uint64_t nonce[2]; } pool[KEYS];
static P context, function;
static const char *digest;
static int keys, next, is_kem, tag;
static size_t payload;
static uint8_t secret[64], *out, key[KEYS][32];
static uint64_t nonce[2];
static size_t (*operation)(struct sample *);

/* As pqbench's buffers do, it starts on a cache line. */
static P allocate(size_t bytes) {
  return aligned_alloc(LINE, (bytes / LINE + 1) * LINE);
}

static P generate(void) {
  P made = NULL;
  REQUIRE(EVP_PKEY_generate(context, &made) > 0);
  return made;
}

static size_t keygen(struct sample *unused) {
  EVP_PKEY_free(generate());
  return 0;
}

static size_t encapsulate(struct sample *s) {
  size_t length = MOST_OUTPUT, secret_length = sizeof secret;
  P call = EVP_PKEY_CTX_new_from_pkey(NULL, s->public, NULL);
  REQUIRE(EVP_PKEY_encapsulate_init(call, NULL) > 0 && EVP_PKEY_encapsulate(call, out, &length, secret, &secret_length) > 0);
  EVP_PKEY_CTX_free(call);
  return length;
}

static size_t decapsulate(struct sample *s) {
  size_t length = sizeof secret;
  P call = EVP_PKEY_CTX_new_from_pkey(NULL, s->private, NULL);
  REQUIRE(EVP_PKEY_decapsulate_init(call, NULL) > 0 && EVP_PKEY_decapsulate(call, secret, &length, s->output, s->length) > 0);
  EVP_PKEY_CTX_free(call);
  return 0;
}

static void agree(P own, P other) {
  size_t length = sizeof secret;
  P call = EVP_PKEY_CTX_new_from_pkey(NULL, own, NULL);
  REQUIRE(EVP_PKEY_derive_init(call) > 0 && EVP_PKEY_derive_set_peer(call, other) > 0 && EVP_PKEY_derive(call, secret, &length) > 0);
  EVP_PKEY_CTX_free(call);
}

static size_t send_share(struct sample *s) {
  size_t length;
  P ephemeral = generate();
  REQUIRE(EVP_PKEY_get_octet_string_param(ephemeral, "encoded-pub-key", out, MOST_OUTPUT, &length) > 0);
  agree(ephemeral, s->public);
  EVP_PKEY_free(ephemeral);
  return length;
}

static size_t receive_share(struct sample *s) {
  P sender = EVP_PKEY_new();
  REQUIRE(EVP_PKEY_copy_parameters(sender, s->private) > 0 && EVP_PKEY_set1_encoded_public_key(sender, s->output, s->length) > 0);
  agree(s->private, sender);
  EVP_PKEY_free(sender);
  return 0;
}

static size_t sign(struct sample *s) {
  size_t length = MOST_OUTPUT;
  P call = EVP_MD_CTX_new();
  REQUIRE(EVP_DigestSignInit_ex(call, NULL, digest, NULL, NULL, s->private, NULL) > 0 && EVP_DigestSign(call, out, &length, s->message, payload) > 0);
  EVP_MD_CTX_free(call);
  return length;
}

static size_t verify(struct sample *s) {
  P call = EVP_MD_CTX_new();
  REQUIRE(EVP_DigestVerifyInit_ex(call, NULL, digest, NULL, NULL, s->public, NULL) > 0 && EVP_DigestVerify(call, s->output, s->length, s->message, payload) > 0);
  EVP_MD_CTX_free(call);
  return 0;
}

static size_t encrypt_message(struct sample *s) {
  int length, rest;
  nonce[0]++;
  REQUIRE(EVP_EncryptInit(context, NULL, key[s - pool], nonce) > 0 && EVP_CipherUpdate(context, out, &length, s->message, payload) > 0);
  REQUIRE(EVP_CipherFinal_ex(context, out + length, &rest) > 0 && (!tag || EVP_CIPHER_CTX_ctrl(context, GET_TAG, tag, out + length + rest) > 0));
  return length + rest + tag;
}

static size_t decrypt_message(struct sample *s) {
  int body = s->length - tag, length, rest;
  REQUIRE(EVP_DecryptInit(context, NULL, key[s - pool], s->nonce) > 0 && EVP_CipherUpdate(context, out, &length, s->output, body) > 0);
  REQUIRE((!tag || EVP_CIPHER_CTX_ctrl(context, SET_TAG, tag, s->output + body) > 0) && EVP_CipherFinal_ex(context, out + length, &rest) > 0);
  return 0;
}

static size_t hash(struct sample *s) {
  REQUIRE(EVP_DigestInit_ex2(context, function, NULL) > 0 && EVP_DigestUpdate(context, s->message, payload) > 0 && EVP_DigestFinal_ex(context, out, NULL) > 0);
  return 0;
}

static size_t squeeze(struct sample *s) {
  REQUIRE(EVP_DigestInit_ex2(context, function, NULL) > 0 && EVP_DigestUpdate(context, s->message, payload) > 0 && EVP_DigestFinalXOF(context, out, 32) > 0);
  return 0;
}

static void keep_output(struct sample *s, size_t (*forward)(struct sample *)) {
  s->length = forward(s);
  s->output = memcpy(allocate(s->length), out, s->length);
}

#ifdef LIBOQS
static size_t oqs_keygen(struct sample *unused) {
  REQUIRE((is_kem ? OQS_KEM_keypair : OQS_SIG_keypair)(context, pool->public, pool->private) == 0);
  return 0;
}

static size_t oqs_encapsulate(struct sample *s) {
  REQUIRE(OQS_KEM_encaps(context, out, secret, s->public) == 0);
  return ((size_t *) context)[5];
}

static size_t oqs_decapsulate(struct sample *s) {
  REQUIRE(OQS_KEM_decaps(context, secret, s->output, s->private) == 0);
  return 0;
}

static size_t oqs_sign(struct sample *s) {
  size_t length = MOST_OUTPUT;
  REQUIRE(OQS_SIG_sign(context, out, &length, s->message, payload, s->private) == 0);
  return length;
}

static size_t oqs_verify(struct sample *s) {
  REQUIRE(OQS_SIG_verify(context, s->message, payload, s->output, s->length, s->public) == 0);
  return 0;
}

static void prepare_oqs(const char *algorithm, int step) {
  context = is_kem ? OQS_KEM_new(algorithm) : OQS_SIG_new(algorithm);
  REQUIRE(context);
  size_t (*steps[])(struct sample *) = {oqs_keygen, is_kem ? oqs_encapsulate : oqs_sign, is_kem ? oqs_decapsulate : oqs_verify};
  for (struct sample *s = pool; s < pool + keys; s++) {
    s->public = malloc(((size_t *) context)[3]);
    s->private = malloc(((size_t *) context)[4]);
    REQUIRE((is_kem ? OQS_KEM_keypair : OQS_SIG_keypair)(context, s->public, s->private) == 0);
    keep_output(s, steps[1]);
  }
  operation = steps[step];
}
#endif

static void prepare_cipher(const char *algorithm, int step) {
  tag = strstr(algorithm, "GCM") || strstr(algorithm, "Poly1305") ? 16 : 0;
  context = EVP_CIPHER_CTX_new();
  REQUIRE(EVP_CipherInit_ex2(context, EVP_CIPHER_fetch(NULL, algorithm, NULL), NULL, NULL, 1, NULL) > 0);
  for (struct sample *s = pool; s < pool + keys; s++) {
    keep_output(s, encrypt_message);
    memcpy(s->nonce, nonce, sizeof nonce);
  }
  operation = step == 1 ? encrypt_message : decrypt_message;
}

static void prepare_openssl(const char *algorithm, int step) {
  int on_curve = strstr(algorithm, "P256") != NULL, is_rsa = strstr(algorithm, "RSA") != NULL;
  int agrees = is_kem && (on_curve || !strcmp(algorithm, "X25519"));
  context = EVP_PKEY_CTX_new_from_name(NULL, on_curve ? "EC" : is_rsa ? "RSA" : algorithm, NULL);
  REQUIRE(EVP_PKEY_keygen_init(context) > 0 && (!on_curve || EVP_PKEY_CTX_set_group_name(context, "P-256") > 0));
  digest = on_curve || is_rsa ? "SHA256" : NULL;
  size_t (*steps[])(struct sample *) = {keygen, agrees ? send_share : is_kem ? encapsulate : sign, agrees ? receive_share : is_kem ? decapsulate : verify};
  for (struct sample *s = pool; s < pool + keys; s++) {
    s->public = s->private = generate();
    keep_output(s, steps[1]);
  }
  operation = steps[step];
}

/* `step` is 0 for key generation, 1 for the sender's or signer's operation, and 2 for the recipient's. */
void prepare(const char *library, const char *algorithm, int kem, int step, int samples, int bytes) {
  is_kem = kem;
  keys = samples;
  payload = bytes;
  next = 0;
  out = allocate(payload + MOST_OUTPUT);
  for (int at = 0; at < keys; at++) {
    pool[at].message = memset(allocate(payload), at, payload);
    key[at][0] = at;
  }
#ifdef LIBOQS
  if (!strcmp(library, "liboqs")) {
    prepare_oqs(algorithm, step);
    return;
  }
#endif
  if (!strncmp(algorithm, "AES", 3) || !strncmp(algorithm, "ChaCha", 6)) {
    prepare_cipher(algorithm, step);
  } else if (!strncmp(algorithm, "SHA", 3)) {
    context = EVP_MD_CTX_new();
    function = EVP_MD_fetch(NULL, algorithm, NULL);
    operation = strstr(algorithm, "SHAKE") ? squeeze : hash;
  } else {
    prepare_openssl(algorithm, step);
  }
}

void loop(int calls) {
  for (; calls > 0; calls--) {
    operation(pool + next);
    next = next + 1 == keys ? 0 : next + 1;
  }
}

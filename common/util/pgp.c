#include "common/util/pgp.h"

#include "common/util/pgp_key.h"
#include "common/util/text.h"

#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/param_build.h>
#include <openssl/sha.h>

enum { TAG_SESSION = 1, TAG_LITERAL = 11, TAG_ENCRYPTED = 18, AES_256 = 9 };
enum { KEY_BYTES = 32, BLOCK_BYTES = 16, KEY_ID_BYTES = 8, POINT_BYTES = 32, WRAPPED_BYTES = 48 };

#define BYTES(...) (unsigned char[]){ __VA_ARGS__ }, sizeof((unsigned char[]){ __VA_ARGS__ })

static void add_number(struct buffer *out, size_t number, size_t length)
{
    while (length--)
        buffer_add(out, BYTES((unsigned char)(number >> (8 * length))));
}

static void add_packet(struct buffer *out, unsigned char tag, const struct buffer *body)
{
    buffer_add(out, BYTES(0xc0 | tag, 255));
    add_number(out, body->length, 4);
    buffer_add(out, body->data, body->length);
}

/* Its number of bits, and then its bytes less the leading zeros. */
static void add_integer(struct buffer *out, const unsigned char *bytes, size_t length)
{
    for (; length > 1 && !*bytes; length--)
        bytes++;
    size_t bits = 8 * (length - 1);

    for (unsigned first = *bytes; first; first >>= 1)
        bits++;
    add_number(out, bits, 2);
    buffer_add(out, bytes, length);
}

static bool add_enciphered(struct buffer *out, const EVP_CIPHER *cipher, const unsigned char *key,
                           const unsigned char *vector, const struct buffer *plain)
{
    AUTO_FREE unsigned char *bytes = xalloc(plain->length + BLOCK_BYTES);
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    int length = 0;
    bool ok = context && EVP_EncryptInit_ex(context, cipher, NULL, key, vector) > 0 &&
              EVP_EncryptUpdate(context, bytes, &length, (const unsigned char *)plain->data, (int)plain->length) > 0;

    if (ok)
        buffer_add(out, bytes, (size_t)length);
    EVP_CIPHER_CTX_free(context);
    return ok;
}

static EVP_PKEY *rsa_key(const struct pgp_recipient *to)
{
    BIGNUM *modulus = BN_bin2bn(to->modulus.data, (int)to->modulus.length, NULL);
    BIGNUM *exponent = BN_bin2bn(to->exponent.data, (int)to->exponent.length, NULL);
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, "RSA", NULL);
    EVP_PKEY *key = NULL;
    bool ok = modulus && exponent && builder && context && BN_num_bits(exponent) > 1 &&
              OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_RSA_N, modulus) &&
              OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_RSA_E, exponent);
    OSSL_PARAM *params = ok ? OSSL_PARAM_BLD_to_param(builder) : NULL;

    if (params && EVP_PKEY_fromdata_init(context) > 0)
        EVP_PKEY_fromdata(context, &key, EVP_PKEY_PUBLIC_KEY, params);
    OSSL_PARAM_free(params);
    OSSL_PARAM_BLD_free(builder);
    EVP_PKEY_CTX_free(context);
    BN_free(modulus);
    BN_free(exponent);
    return key;
}

/* OpenSSL's default padding is PKCS #1 v1.5, which is the one that OpenPGP has. */
static bool add_for_rsa(struct buffer *out, const struct pgp_recipient *to, const struct buffer *session)
{
    size_t length = to->modulus.length;
    AUTO_FREE unsigned char *bytes = xalloc(length);
    EVP_PKEY *key = rsa_key(to);
    EVP_PKEY_CTX *context = key ? EVP_PKEY_CTX_new(key, NULL) : NULL;
    bool ok = context && EVP_PKEY_encrypt_init(context) > 0 &&
              EVP_PKEY_encrypt(context, bytes, &length, (const unsigned char *)session->data, session->length) > 0;

    if (ok)
        add_integer(out, bytes, length);
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(key);
    return ok;
}

/* Adds the public half of a new key to @out, and the secret that it shares with the recipient to @shared. */
static bool add_agreement(struct buffer *out, struct buffer *shared, const struct pgp_recipient *to)
{
    unsigned char point[1 + POINT_BYTES] = { 0x40 }, secret[POINT_BYTES];
    size_t point_length = POINT_BYTES, length = sizeof(secret);
    EVP_PKEY *theirs = EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, NULL, to->point.data, to->point.length);
    EVP_PKEY *ours = EVP_PKEY_Q_keygen(NULL, NULL, "X25519");
    EVP_PKEY_CTX *context = ours && theirs ? EVP_PKEY_CTX_new(ours, NULL) : NULL;
    bool ok = context && EVP_PKEY_derive_init(context) > 0 && EVP_PKEY_derive_set_peer(context, theirs) > 0 &&
              EVP_PKEY_derive(context, secret, &length) > 0 &&
              EVP_PKEY_get_raw_public_key(ours, point + 1, &point_length) > 0;

    if (ok) {
        add_integer(out, point, sizeof(point));
        buffer_add(shared, secret, length);
    }
    explicit_bzero(secret, sizeof(secret));
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(ours);
    EVP_PKEY_free(theirs);
    return ok;
}

/* RFC 9580, 11.4 and 11.5. The recipient's key names the hash and the cipher. */
static bool add_for_curve(struct buffer *out, const struct pgp_recipient *to, struct buffer *session)
{
    const EVP_MD *hashes[] = { [8] = EVP_sha256(), EVP_sha384(), EVP_sha512() };
    const EVP_CIPHER *ciphers[] = { [7] = EVP_aes_128_wrap(), EVP_aes_192_wrap(), EVP_aes_256_wrap() };
    size_t hash = to->derive.data[2], cipher = to->derive.data[3];
    CLEANUP(buffer_free) struct buffer input = { 0 };
    unsigned char key[EVP_MAX_MD_SIZE];

    add_number(&input, 1, 4);
    if (hash >= ARRAY_LEN(hashes) || !hashes[hash] || cipher >= ARRAY_LEN(ciphers) || !ciphers[cipher] ||
        !add_agreement(out, &input, to))
        return false;
    add_number(&input, to->curve.length, 1);
    buffer_add(&input, to->curve.data, to->curve.length);
    add_number(&input, PGP_ECDH, 1);
    buffer_add(&input, to->derive.data, to->derive.length);
    buffer_text(&input, "Anonymous Sender    ");
    buffer_add(&input, to->fingerprint, sizeof(to->fingerprint));
    buffer_add(session, BYTES(5, 5, 5, 5, 5)); /* pads it to whole words */
    add_number(out, WRAPPED_BYTES, 1);
    bool ok = EVP_Digest(input.data, input.length, key, NULL, hashes[hash], NULL) &&
              add_enciphered(out, ciphers[cipher], key, NULL, session);

    explicit_bzero(key, sizeof(key));
    return ok;
}

static bool add_session_key(struct buffer *out, const struct pgp_recipient *to, const unsigned char *key)
{
    CLEANUP(buffer_free) struct buffer session = { 0 };
    CLEANUP(buffer_free) struct buffer body = { 0 };
    size_t sum = 0;

    for (size_t i = 0; i < KEY_BYTES; i++)
        sum += key[i];
    add_number(&session, AES_256, 1);
    buffer_add(&session, key, KEY_BYTES);
    add_number(&session, sum, 2);
    add_number(&body, 3, 1);
    buffer_add(&body, to->fingerprint + sizeof(to->fingerprint) - KEY_ID_BYTES, KEY_ID_BYTES);
    add_number(&body, to->algorithm, 1);
    if (!(to->algorithm == PGP_RSA ? add_for_rsa(&body, to, &session) : add_for_curve(&body, to, &session)))
        return false;
    add_packet(out, TAG_SESSION, &body);
    return true;
}

/* RFC 9580, 5.13.1: a random block, its last two bytes again, the text, and a digest of all that. */
static bool add_data(struct buffer *out, const char *text, const unsigned char *key)
{
    static const unsigned char zeros[BLOCK_BYTES];
    unsigned char block[BLOCK_BYTES], digest[SHA_DIGEST_LENGTH];
    CLEANUP(buffer_free) struct buffer literal = { 0 };
    CLEANUP(buffer_free) struct buffer plain = { 0 };
    CLEANUP(buffer_free) struct buffer body = { 0 };

    buffer_add(&literal, BYTES('b', 0, 0, 0, 0, 0)); /* binary, with no name and no date */
    buffer_text(&literal, text);
    random_fill(block, sizeof(block));
    buffer_add(&plain, block, sizeof(block));
    buffer_add(&plain, block + sizeof(block) - 2, 2);
    add_packet(&plain, TAG_LITERAL, &literal);
    buffer_add(&plain, BYTES(0xd3, SHA_DIGEST_LENGTH));
    SHA1((const unsigned char *)plain.data, plain.length, digest);
    buffer_add(&plain, digest, sizeof(digest));
    add_number(&body, 1, 1);
    if (!add_enciphered(&body, EVP_aes_256_cfb128(), key, zeros, &plain))
        return false;
    add_packet(out, TAG_ENCRYPTED, &body);
    return true;
}

json_t *pgp_encrypt(const char *key, const char *text, int64_t now, struct error *err)
{
    size_t length = 0;
    AUTO_FREE char *packets = text_unbase64(key, &length);
    CLEANUP(buffer_free) struct buffer out = { 0 };
    struct pgp_recipient to;
    unsigned char session[KEY_BYTES];

    if (pgp_find_recipient((struct pgp_bytes){ (const unsigned char *)packets, packets ? length : 0 }, now, &to, err) <
        0)
        return NULL;
    random_fill(session, sizeof(session));
    bool ok = add_session_key(&out, &to, session) && add_data(&out, text, session);

    explicit_bzero(session, sizeof(session));
    if (!ok) {
        error_format(err, ERR_INVALID, "its values cannot be used to encrypt");
        return NULL;
    }
    AUTO_FREE char *message = text_base64(out.data, out.length);
    AUTO_FREE char *fingerprint = text_hex(to.primary, sizeof(to.primary));

    return json_pack("{s:s, s:s}", "message", message, "fingerprint", fingerprint);
}

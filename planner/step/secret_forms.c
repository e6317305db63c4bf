#include "planner/step/secret_forms.h"

#include "common/util/text.h"

#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/rsa.h>
#include <openssl/x509.h>

enum { SHORTEST_PASSWORD = 4, LONGEST_PASSWORD = 128, AES_BYTES = 32, WRAP_OVERHEAD = 32 };

#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"
#define SYMBOLS "!#%*+-=@^_"

static char random_character(void)
{
    static const char alphabet[] = LOWER UPPER DIGITS SYMBOLS;
    unsigned char byte = 0;

    /* To take a remainder would favour the first characters. */
    do {
        if (RAND_priv_bytes(&byte, 1) != 1)
            abort();
    } while (byte >= strlen(alphabet));
    return alphabet[byte];
}

/* It has each sort of character that a password policy can demand. */
static json_t *random_password(int64_t length)
{
    char password[LONGEST_PASSWORD + 1] = "";

    length = min64(max64(length, SHORTEST_PASSWORD), LONGEST_PASSWORD);
    while (!strpbrk(password, LOWER) || !strpbrk(password, UPPER) || !strpbrk(password, DIGITS) ||
           !strpbrk(password, SYMBOLS))
        for (int64_t i = 0; i < length; i++)
            password[i] = random_character();
    json_t *value = json_string(password);

    explicit_bzero(password, sizeof(password));
    return value;
}

/* RSA-OAEP with SHA-256, for a SubjectPublicKeyInfo in base64. */
static bool add_encrypted(struct buffer *out, const char *public_key, const unsigned char *bytes, size_t length)
{
    size_t size = 0;
    AUTO_FREE char *der = text_unbase64(public_key, &size);
    const unsigned char *start = (const unsigned char *)der;
    EVP_PKEY *key = der ? d2i_PUBKEY(NULL, &start, (long)size) : NULL;
    EVP_PKEY_CTX *context = key ? EVP_PKEY_CTX_new(key, NULL) : NULL;
    bool ok = context && EVP_PKEY_encrypt_init(context) > 0 &&
              EVP_PKEY_CTX_set_rsa_padding(context, RSA_PKCS1_OAEP_PADDING) > 0 &&
              EVP_PKEY_CTX_set_rsa_oaep_md(context, EVP_sha256()) > 0 &&
              EVP_PKEY_CTX_set_rsa_mgf1_md(context, EVP_sha256()) > 0 &&
              EVP_PKEY_encrypt(context, NULL, &size, bytes, length) > 0;
    AUTO_FREE unsigned char *encrypted = ok ? xalloc(size) : NULL;

    ok = ok && EVP_PKEY_encrypt(context, encrypted, &size, bytes, length) > 0;
    if (ok)
        buffer_add(out, encrypted, size);
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(key);
    return ok;
}

/* A new AES key, encrypted for @public_key, and then the bytes wrapped with it as in RFC 5649. */
static bool add_wrapped(struct buffer *out, const char *public_key, const unsigned char *bytes, size_t length)
{
    unsigned char key[AES_BYTES];
    AUTO_FREE unsigned char *wrapped = xalloc(length + WRAP_OVERHEAD);
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    int size = 0;
    bool ok = context && RAND_priv_bytes(key, sizeof(key)) == 1 && add_encrypted(out, public_key, key, sizeof(key)) &&
              EVP_EncryptInit_ex(context, EVP_aes_256_wrap_pad(), NULL, key, NULL) > 0 &&
              EVP_EncryptUpdate(context, wrapped, &size, bytes, (int)length) > 0;

    if (ok)
        buffer_add(out, wrapped, (size_t)size);
    EVP_CIPHER_CTX_free(context);
    explicit_bzero(key, sizeof(key));
    return ok;
}

static json_t *wrapped_for(const json_t *seal, const char *value, struct error *err)
{
    CLEANUP(buffer_free) struct buffer out = { 0 };
    size_t length = 0;
    AUTO_FREE char *bytes = text_unbase64(value, &length);

    if (!bytes || !length) {
        error_format(err, ERR_INVALID, "the key material in the Secret is not base64");
        return NULL;
    }
    bool ok = (tree_true(seal, "withAes") ? add_wrapped : add_encrypted)(&out, tree_text(seal, "wrapFor"),
                                                                         (const unsigned char *)bytes, length);
    AUTO_FREE char *encoded = ok ? text_base64(out.data, out.length) : NULL;

    explicit_bzero(bytes, length);
    if (!ok)
        error_format(err, ERR_INVALID, "cannot encrypt %zu bytes of key material with AWS's public key", length);
    return json_string(encoded);
}

json_t *secret_form(const json_t *seal, const char *value, struct error *err)
{
    if (tree_get(seal, "password"))
        return random_password(tree_int(seal, "password"));
    if (value && tree_text(seal, "wrapFor"))
        return wrapped_for(seal, value, err);
    if (!value || !tree_true(seal, "base64"))
        return json_string(value);
    AUTO_FREE char *encoded = text_base64(value, strlen(value));
    json_t *text = json_string(encoded);

    explicit_bzero(encoded, strlen(encoded));
    return text;
}

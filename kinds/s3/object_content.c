/* An object's content: how it is sent, and how it is compared without being read. */
#include "kinds/s3/object.h"

#include <limits.h>
#include <openssl/evp.h>

/* These CRCs are reflected, and start and end with every bit inverted. */
static const struct {
    const char *name;
    size_t bytes;
    uint64_t polynomial;
} crcs[] = {
    { "CRC32", 4, 0xedb88320 },
    { "CRC32C", 4, 0x82f63b78 },
    { "CRC64NVME", 8, 0x9a6c9329ac4bc9b5 },
};

struct sum {
    unsigned char bytes[EVP_MAX_MD_SIZE];
    size_t length; /* 0 if this OpenSSL lacks the algorithm */
};

static struct sum crc_of(const struct buffer *body, size_t bytes, uint64_t polynomial)
{
    struct sum sum = { .length = bytes };
    uint64_t crc = UINT64_MAX >> (CHAR_BIT * (sizeof(crc) - bytes));

    for (size_t i = 0; i < body->length; i++) {
        crc ^= (unsigned char)body->data[i];
        for (int bit = 0; bit < CHAR_BIT; bit++)
            crc = (crc >> 1) ^ (crc & 1 ? polynomial : 0);
    }
    for (size_t i = bytes; i-- > 0; crc >>= CHAR_BIT)
        sum.bytes[i] = (unsigned char)~crc;
    return sum;
}

static struct sum sum_of(const struct buffer *body, const char *algorithm)
{
    struct sum sum = { 0 };

    for (size_t i = 0; i < ARRAY_LEN(crcs); i++)
        if (text_equal(algorithm, crcs[i].name))
            return crc_of(body, crcs[i].bytes, crcs[i].polynomial);
    if (!EVP_Q_digest(NULL, algorithm, NULL, body->data, body->length, sum.bytes, &sum.length))
        sum.length = 0;
    return sum;
}

/* At most one of the two is more than empty. */
static struct buffer body_of(const char *text, const char *encoded)
{
    struct buffer body = { 0 };
    size_t length = 0;
    AUTO_FREE char *bytes = text_unbase64(text_or(encoded, ""), &length);

    buffer_add(&body, bytes, length);
    buffer_text(&body, text_or(text, ""));
    return body;
}

static void put_sum(json_t *params, const char *header, const struct buffer *body, const char *algorithm)
{
    struct sum sum = sum_of(body, algorithm);
    AUTO_FREE char *text = text_base64(sum.bytes, sum.length);

    s3_put_header(params, header, sum.length ? json_string(text) : NULL);
}

/* A bucket with an object lock takes nothing without a checksum. */
int s3_object_shape_put(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    CLEANUP(buffer_free)
    struct buffer body = body_of(tree_text(s->want, "content"), tree_text(s->want, "contentBase64"));
    const char *algorithm = text_or(tree_text(s->want, "checksumAlgorithm"), NULL);
    AUTO_FREE char *encoded = text_base64(body.data, body.length), *lower = text_lower(text_or(algorithm, ""));
    AUTO_FREE char *header = xasprintf("x-amz-checksum-%s", lower);

    tree_put_text(params, "BodyBase64", encoded);
    s3_put_header(params, "Content-Type",
                  json_string(text_or(tree_text(s->want, "contentType"), "application/octet-stream")));
    s3_put_header(params, "x-amz-sdk-checksum-algorithm", json_string(algorithm));
    put_sum(params, algorithm ? header : "Content-MD5", &body, text_or(algorithm, "MD5"));
    s3_describe_object(params, s);
    return 0;
}

/* The ETag is the content's MD5, unless the object is under a KMS key or came in parts. Then only the binding tells. */
static bool is_stored(const struct buffer *body, bool remembered, const struct scope *s)
{
    const char *etag = text_or(tree_text(s->have, "etag"), "-");
    struct sum sum = sum_of(body, "MD5");
    AUTO_FREE char *hex = text_hex(sum.bytes, sum.length);

    if (!sum.length || strchr(etag, '-') || text_starts(tree_text(s->have, "serverSideEncryption"), "aws:"))
        return remembered;
    return text_equal(etag, hex);
}

bool s3_same_content(json_t *want, json_t *have, const struct scope *s)
{
    CLEANUP(buffer_free) struct buffer body = body_of(json_string_value(want), NULL);

    return (!body.length && tree_count(tree_get(s->want, "contentBase64"))) ||
           is_stored(&body, tree_equal(want, have), s);
}

bool s3_same_encoded_content(json_t *want, json_t *have, const struct scope *s)
{
    CLEANUP(buffer_free) struct buffer body = body_of(NULL, json_string_value(want));

    return (!body.length && tree_count(tree_get(s->want, "content"))) || is_stored(&body, tree_equal(want, have), s);
}

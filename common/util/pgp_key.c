#include "common/util/pgp_key.h"

#include "common/util/clock.h"
#include "common/util/text.h"

#include <openssl/sha.h>

enum { TAG_SIGNATURE = 2, TAG_KEY = 6, TAG_SUBKEY = 14 };
enum { FIRST_CERTIFICATION = 0x10, LAST_CERTIFICATION = 0x13, BINDING = 0x18, DIRECT = 0x1f };
enum { KEY_REVOKED = 0x20, SUBKEY_REVOKED = 0x28 };
enum { SIGNED_AT = 2, LIFETIME = 9, FLAGS = 27, MAY_ENCRYPT = 0x0c, SHORTEST_MODULUS = 2048 / 8 };

static const unsigned char curve25519[] = { 0x2b, 0x06, 0x01, 0x04, 0x01, 0x97, 0x55, 0x01, 0x05, 0x01 };

/* A key or subkey, and what its newest signature says of it. */
struct candidate {
    struct pgp_recipient key;
    int64_t made, signed_at, lifetime;
    bool usable, revoked;
    unsigned flags;
};

/* Reading past the end leaves @in with no data, and so is what it returns. */
static struct pgp_bytes take(struct pgp_bytes *in, size_t length)
{
    struct pgp_bytes part = { in->data, length };

    if (!in->data || length > in->length)
        return *in = (struct pgp_bytes){ 0 };
    *in = (struct pgp_bytes){ in->data + length, in->length - length };
    return part;
}

static size_t take_number(struct pgp_bytes *in, size_t length)
{
    struct pgp_bytes digits = take(in, length);
    size_t number = 0;

    for (size_t i = 0; i < digits.length; i++)
        number = (number << 8) | digits.data[i];
    return number;
}

static struct pgp_bytes take_integer(struct pgp_bytes *in)
{
    return take(in, (take_number(in, 2) + 7) / 8);
}

/* What follows a length of one, two or five bytes. */
static struct pgp_bytes take_sized(struct pgp_bytes *in)
{
    size_t first = take_number(in, 1);

    if (first < 192)
        return take(in, first);
    return take(in, first == 255 ? take_number(in, 4) : ((first - 192) << 8) + take_number(in, 1) + 192);
}

static struct pgp_bytes take_packet(struct pgp_bytes *in, size_t *tag)
{
    size_t head = take_number(in, 1);

    if (!(head & 0x80))
        return take(in, SIZE_MAX);
    *tag = head & 0x40 ? head & 0x3f : (head >> 2) & 0x0f;
    return head & 0x40 ? take_sized(in) : take(in, take_number(in, (size_t)1 << (head & 3)));
}

static bool read_curve(struct pgp_bytes *body, struct pgp_recipient *key)
{
    key->curve = take(body, take_number(body, 1));
    key->point = take_integer(body);
    key->derive = take(body, 4);
    return body->data && key->curve.length == sizeof(curve25519) &&
           memcmp(key->curve.data, curve25519, sizeof(curve25519)) == 0 && take_number(&key->point, 1) == 0x40 &&
           key->point.length == 32 && memcmp(key->derive.data, "\3\1", 2) == 0;
}

static struct candidate read_key(struct pgp_bytes body)
{
    struct candidate c = { .flags = MAY_ENCRYPT };
    CLEANUP(buffer_free) struct buffer hashed = { 0 };

    buffer_add(&hashed, (unsigned char[]){ 0x99, (unsigned char)(body.length >> 8), (unsigned char)body.length }, 3);
    buffer_add(&hashed, body.data, body.length);
    SHA1((const unsigned char *)hashed.data, hashed.length, c.key.fingerprint);
    if (take_number(&body, 1) != 4)
        return c;
    c.made = (int64_t)take_number(&body, 4);
    c.key.algorithm = (unsigned)take_number(&body, 1);
    if (c.key.algorithm == PGP_RSA) {
        c.key.modulus = take_integer(&body);
        c.key.exponent = take_integer(&body);
        c.usable = body.data && c.key.modulus.length >= SHORTEST_MODULUS && c.key.modulus.data[0];
    } else if (c.key.algorithm == PGP_ECDH) {
        c.usable = read_curve(&body, &c.key);
    }
    return c;
}

/* Others' certifications have neither key flags nor a key's lifetime, and say nothing of the key. */
static void read_signature(struct pgp_bytes body, struct candidate *c)
{
    size_t version = take_number(&body, 1), type = take_number(&body, 1);
    struct candidate said = { 0 };
    bool flagged = false;

    take(&body, 2);
    for (struct pgp_bytes hashed = take(&body, take_number(&body, 2)); version == 4 && hashed.length;) {
        struct pgp_bytes item = take_sized(&hashed);
        size_t what = take_number(&item, 1) & 0x7f;

        if (what == SIGNED_AT)
            said.signed_at = (int64_t)take_number(&item, 4);
        else if (what == LIFETIME)
            said.lifetime = (int64_t)take_number(&item, 4);
        else if (what == FLAGS)
            said.flags = (unsigned)take_number(&item, 1);
        flagged = flagged || what == FLAGS;
    }
    bool describes = (type >= FIRST_CERTIFICATION && type <= LAST_CERTIFICATION) || type == BINDING || type == DIRECT;

    c->revoked = c->revoked || (version == 4 && (type == KEY_REVOKED || type == SUBKEY_REVOKED));
    if (!describes || !(flagged || said.lifetime) || said.signed_at < c->signed_at)
        return;
    c->signed_at = said.signed_at;
    c->lifetime = said.lifetime;
    c->flags = flagged ? said.flags : c->flags;
}

/* Reads a key and the signatures up to the next one. */
static struct candidate take_candidate(struct pgp_bytes *in, size_t wanted_tag)
{
    size_t tag = 0;
    struct pgp_bytes body = take_packet(in, &tag);

    if (!in->data || tag != wanted_tag) {
        *in = (struct pgp_bytes){ 0 };
        return (struct candidate){ 0 };
    }
    struct candidate c = read_key(body);

    for (struct pgp_bytes rest = *in; rest.length; *in = rest) {
        body = take_packet(&rest, &tag);
        if (rest.data && (tag == TAG_KEY || tag == TAG_SUBKEY))
            break;
        if (tag == TAG_SIGNATURE)
            read_signature(body, &c);
    }
    return c;
}

static bool is_in_force(const struct candidate *c, int64_t now)
{
    return !c->revoked && (!c->lifetime || (c->made + c->lifetime) * SECOND > now);
}

static bool can_encrypt(const struct candidate *c)
{
    return c->usable && (c->flags & MAY_ENCRYPT);
}

int pgp_find_recipient(struct pgp_bytes packets, int64_t now, struct pgp_recipient *recipient, struct error *err)
{
    struct candidate primary = take_candidate(&packets, TAG_KEY), best = primary;

    while (packets.length) {
        struct candidate subkey = take_candidate(&packets, TAG_SUBKEY);

        if (can_encrypt(&subkey) && is_in_force(&subkey, now) && (!can_encrypt(&best) || subkey.made >= best.made))
            best = subkey;
    }
    if (!packets.data)
        return error_set(err, ERR_INVALID, "it is not one binary OpenPGP public key in base64");
    if (!is_in_force(&primary, now))
        return error_set(err, ERR_INVALID, "the key has expired or been revoked");
    if (!can_encrypt(&best))
        return error_set(
            err, ERR_INVALID,
            "it has no key for encryption that is in force, of version 4, and RSA of 2048 bits or more or Curve25519");
    *recipient = best.key;
    memcpy(recipient->primary, primary.key.fingerprint, sizeof(recipient->primary));
    return 0;
}

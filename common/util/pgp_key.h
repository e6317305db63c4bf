/* pgp_key.h - finds what to encrypt for in an OpenPGP public key of version 4 (RFC 9580). The key is taken as its
 * giver's word, so its signatures are read and not verified. */
#pragma once
#include "common/util/error.h"

enum { PGP_FINGERPRINT_BYTES = 20, PGP_RSA = 1, PGP_ECDH = 18 };

/* A part of other memory. */
struct pgp_bytes {
    const unsigned char *data;
    size_t length;
};

struct pgp_recipient {
    unsigned char fingerprint[PGP_FINGERPRINT_BYTES], primary[PGP_FINGERPRINT_BYTES];
    unsigned algorithm;
    struct pgp_bytes modulus, exponent;    /* RSA */
    struct pgp_bytes curve, point, derive; /* ECDH on Curve25519: its OID, 32 bytes, and how the wrapping key is made */
};

/* The newest key among @packets that can encrypt at @now, in milliseconds. @recipient points into @packets. */
MUST_CHECK int pgp_find_recipient(struct pgp_bytes packets, int64_t now, struct pgp_recipient *recipient,
                                  struct error *err);

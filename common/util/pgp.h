/* pgp.h - writes an OpenPGP message (RFC 9580) for one public key. OpenSSL does the cryptography. */
#pragma once
#include "common/util/error.h"

/* A new object with the "message" in base64, and the "fingerprint" of the primary key. @key is what `gpg --export`
 * writes, in base64, and must be in force at @now. */
json_t *pgp_encrypt(const char *key, const char *text, int64_t now, struct error *err);

/* credentials.h - the keys in an AWS credentials file. */
#pragma once
#include "common/error.h"

/* Starts as { 0 }. @token is NULL for long-term keys. */
struct credentials {
    char *key_id, *secret, *token;
};

/* Reads the section "default" of @text. The error names a line or a key, and never holds a value.
 * Free @keys after a failure too. */
MUST_CHECK int credentials_parse(struct credentials *keys, const char *text, size_t length, struct error *err);
/* Wipes the keys. */
void credentials_free(struct credentials *keys);

/* A copy of @text with the keys blotted out, whether plain or percent-encoded. */
char *credentials_scrub(const struct credentials *keys, const char *text);

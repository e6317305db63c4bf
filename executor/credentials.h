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
/* Adds the settings of the section @profile in @text to the object @settings, by lower-case name. Returns whether there
 * is such a section, or -1. */
MUST_CHECK int credentials_profile(json_t *settings, const char *profile, const char *text, size_t length,
                                   struct error *err);
/* Fills the empty @keys, if the values are fit to go into a request. @token may be NULL. Free @keys after a failure
 * too. */
MUST_CHECK int credentials_set(struct credentials *keys, const char *key_id, const char *secret, const char *token,
                               struct error *err);
struct credentials credentials_copy(const struct credentials *keys);
bool credentials_equal(const struct credentials *a, const struct credentials *b);
/* Wipes the keys. */
void credentials_free(struct credentials *keys);

/* A copy of @text with the keys blotted out, whether plain or percent-encoded. */
char *credentials_scrub(const struct credentials *keys, const char *text);

/* ambient.h - the sources of credentials that this process's variables set up, and what other sources share with them.
 * Each function fills in part of an origin (origin.h). One with an error returns 1, or else -1. */
#pragma once
#include "common/util/error.h"

#define TOKEN_FILE_VARIABLE "AWS_WEB_IDENTITY_TOKEN_FILE"
enum { LARGEST_CREDENTIALS_FILE = 1024 * 1024 };

/* A link of the default chain. It returns 0 if it is not set up. */
typedef int finder(json_t *origin, struct error *err);
finder ambient_keys, ambient_web_identity, ambient_container, ambient_metadata;

/* What to do about having no identity. */
const char *ambient_advice(void);

/* @token may be NULL. */
MUST_CHECK int ambient_put_keys(json_t *origin, const char *id, const char *secret, const char *token,
                                struct error *err);
/* @slot is a path in @origin, and @place says for a message where @text is from. */
MUST_CHECK int ambient_put_token(json_t *origin, const char *slot, const char *text, const char *place,
                                 struct error *err);
MUST_CHECK int ambient_put_token_file(json_t *origin, const char *slot, const char *path, struct error *err);
/* @session may be NULL. */
void ambient_put_web_role(json_t *origin, const char *arn, const char *session);

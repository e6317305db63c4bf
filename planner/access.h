/* access.h - what a ProviderConfig's spec means. Whatever it asks that trimtab cannot do is refused by name. */
#pragma once
#include "common/error.h"
#include "common/tree.h"

/* The borrowed secretRef that holds the credentials, or NULL with the reason why @spec cannot be used. */
json_t *access_secret(const json_t *spec, struct error *err);
/* A new "account" for an executor's call, from @spec and the watcher's state of its Secret. NULL on failure, which
 * is ERR_MISSING if the Secret or its key is not there. */
json_t *access_build(const json_t *spec, const json_t *secret, struct error *err);
/* A new { first, limit } in milliseconds if @spec sets a back-off, or NULL. */
json_t *access_backoff(const json_t *spec);

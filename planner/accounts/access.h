/* access.h - what a ProviderConfig's spec means. Whatever it asks that trimtab cannot do is refused by name. */
#pragma once
#include "common/util/error.h"
#include "planner/accounts/tenants.h"

/* The borrowed secretRef that holds the keys or the token. NULL if @spec needs none, which leaves @err alone, or with
 * the reason why @spec cannot be used. */
json_t *access_secret(const json_t *spec, struct error *err);
/* For a spec in @namespace. Fails if it would read one of the pod's files or variables by name, would use the pod's
 * identity or an endpoint that @rules do not allow, or cannot be used at all. */
MUST_CHECK int access_check_tenant(const json_t *spec, const char *namespace, const struct tenant_rules *rules,
                                   struct error *err);
/* For a spec whose endpoint is only in a plan's files, which may be a stranger's. Fails unless @rules allow that
 * endpoint, or all that it could be sent is in the files too. @secret is as for access_build. */
MUST_CHECK int access_check_unapplied(const json_t *spec, const json_t *secret, const struct tenant_rules *rules,
                                      struct error *err);
/* A new "account" for an executor's call, from @spec and the watcher's state of its Secret, if it needs one. NULL on
 * failure, which is ERR_MISSING if the Secret or its key is not there. */
json_t *access_build(const json_t *spec, const json_t *secret, struct error *err);
/* Whether the same @account, as built here, may come to lead to another AWS account. */
bool access_may_move(const json_t *account);
/* A new { first, limit } in milliseconds if @spec sets a back-off, or NULL. */
json_t *access_backoff(const json_t *spec);
/* Has @spec ask for the executor's own identity in place of any Secret, file or variable that it names. */
void access_use_own(json_t *spec);
/* Makes every Secret that @spec, which may be NULL, refers to one of @namespace. */
void access_confine(json_t *spec, const char *namespace);

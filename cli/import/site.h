/* site.h - where an import looks, and the family whose objects it prints. Everywhere else in the import, a kind goes by
 * its id in aws.upbound.io. */
#pragma once
#include "common/schema/registry.h"

#define IMPORT_FAMILY "aws.upbound.io"
#define NAMESPACED_FAMILY "aws.m.upbound.io"

/* All is borrowed. */
struct site {
    const char *account, *partition, *region;
    const char *namespace; /* NULL for cluster-scoped objects */
    json_t *config;        /* a providerConfigRef */
};

/* Whether @account is an account's id, and not the zeros that stand in where STS is not asked. */
bool site_is_account(const char *account);
/* The type that is printed for the kind @id. */
const struct api_type *site_type(const struct site *site, const char *id);
/* A new providerConfigRef for --provider-config, or NULL. In a namespace it lacks the kind unless that was given. */
json_t *site_config(const char *namespace, const char *given, struct error *err);

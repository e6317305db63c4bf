/* names.h - names the manifests of an import. */
#pragma once
#include "cli/import/site.h"

/* A new name for @resource that is valid for an object and as a label's value, and is no key of @taken. It depends on
 * nothing else that the import finds or prints. */
char *names_choose(const json_t *resource, const struct site *site, const json_t *taken);

/* registry.h - every Kubernetes type that trimtab serves. A type's id is "Kind.group". All of it lives for ever. */
#pragma once
#include "common/kinds/kind.h"

enum type_role { TYPE_MANAGED, TYPE_CONFIG, TYPE_USAGE };

struct api_type {
    char id[96];
    const char *name, *group, *version, *plural;
    enum type_role role;
    const struct kind *kind;    /* TYPE_MANAGED */
    const struct field *fields; /* TYPE_CONFIG: its spec */
    /* The ProviderConfig and usage types of its family. */
    const struct api_type *config, *usage;
};

size_t registry_count(void);
const struct api_type *registry_at(size_t index);
/* NULL if trimtab does not serve @id. */
const struct api_type *registry_find(const char *id);

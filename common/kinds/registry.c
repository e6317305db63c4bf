#include "common/kinds/registry.h"

#include "common/kinds/config.h"

#include <stdio.h>

#define KIND(table) extern const struct kind table;
#include "common/kinds/list.h"
#undef KIND

static const struct kind *const kinds[] = {
#define KIND(table) &(table),
#include "common/kinds/list.h"
#undef KIND
    NULL,
};

static const struct family {
    const char *group;
    const struct field *fields;
} families[] = {
    { "aws.upbound.io", upbound_config_fields },
    { "aws.crossplane.io", classic_config_fields },
};

static struct api_type types[(ARRAY_LEN(families) * 2) + ARRAY_LEN(kinds)];
static size_t count;

static struct api_type *add(const struct api_type *config, struct api_type type)
{
    type.config = config;
    type.usage = config + 1;
    snprintf(type.id, sizeof(type.id), "%s.%s", type.name, type.group);
    types[count] = type;
    return &types[count++];
}

static void add_family(const struct family *family)
{
    const struct api_type *config = &types[count];
    struct api_type type = { .group = family->group, .version = "v1beta1" };

    type.name = "ProviderConfig";
    type.plural = "providerconfigs";
    type.role = TYPE_CONFIG;
    add(config, type)->fields = family->fields;
    type.name = "ProviderConfigUsage";
    type.plural = "providerconfigusages";
    type.role = TYPE_USAGE;
    add(config, type);
    for (const struct kind *const *each = kinds; *each; each++) {
        const struct kind *kind = *each;

        if (text_ends(kind->group, family->group))
            add(config, (struct api_type){ .name = kind->name,
                                           .group = kind->group,
                                           .version = kind->version,
                                           .plural = kind->plural,
                                           .role = TYPE_MANAGED,
                                           .kind = kind });
    }
}

size_t registry_count(void)
{
    if (!count)
        for (size_t i = 0; i < ARRAY_LEN(families); i++)
            add_family(&families[i]);
    return count;
}

const struct api_type *registry_at(size_t index)
{
    return index < registry_count() ? &types[index] : NULL;
}

const struct api_type *registry_find(const char *id)
{
    for (size_t i = 0; i < registry_count(); i++)
        if (text_equal(types[i].id, id))
            return &types[i];
    return NULL;
}

#include "planner/step/naming.h"

/* A form or a hook may use the account and the region beside the key fields. */
static char *derived_here(const struct pass *p, const json_t *key)
{
    json_auto_t *placed = json_pack("{s:s*, s:s*}", "account", p->account, "region", p->region);

    json_object_update_missing(placed, (json_t *)key);
    return identity_derive(p->kind, placed);
}

char *naming_foreseen(const struct pass *p, const json_t *key)
{
    if (p->kind->identity == ID_DERIVED)
        return derived_here(p, key);
    if (p->kind->identity == ID_ASSIGNED)
        return NULL;
    return xstrdup(text_or(p->binding.bound.id, text_or(p->external_name, object_name(p->in->object))));
}

bool naming_matches(const struct pass *p)
{
    return identity_spells(p->kind, p->external_name, p->binding.bound.id);
}

bool naming_is_import(const struct pass *p)
{
    return p->kind->identity == ID_ASSIGNED && !p->binding.bound.id && kind_is_id(p->kind, p->external_name);
}

bool naming_is_given(const struct pass *p, const struct sighting *found)
{
    json_auto_t *named = identity_parse(p->kind, p->external_name);
    struct scope s = pass_scope(p, found);
    struct error err;

    if (identity_spells(p->kind, p->external_name, found->id))
        return true;
    return p->kind->adoptable && p->kind->adoptable(&s, named, &err) == 0;
}

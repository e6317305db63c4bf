/* A layer's versions have neither tags nor a client token, and their numbers only grow. So the one that a lost create
 * made is among those above the highest that there was before it. */
#include "common/engine/diff.h"
#include "kinds/lambda/hooks.h"

int lambda_note_last_version(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    json_t *version;
    int64_t highest = 0;

    TREE_EACH(version, tree_get(s->raw, "versions"))
        highest = max64(highest, tree_int(version, "Version"));
    tree_put(s->progress, "lastVersion", json_integer(highest));
    return PLAN_NOTHING;
}

static bool agrees(const struct scope *s, const char *name, json_t *listed)
{
    json_t *wanted = tree_get(s->want, name);

    return wanted ? diff_same(kind_field(s->kind, name), wanted, listed, s) : tree_is_zero(listed);
}

json_t *lambda_pick_lost_version(json_t *item, const struct scope *s)
{
    bool later = tree_text(s->names, "lostToken") && tree_get(s->progress, "lastVersion") &&
                 tree_int(item, "Version") > tree_int(s->progress, "lastVersion");
    bool alike = agrees(s, "description", tree_get(item, "Description")) &&
                 agrees(s, "licenseInfo", tree_get(item, "LicenseInfo")) &&
                 agrees(s, "compatibleRuntimes", tree_get(item, "CompatibleRuntimes")) &&
                 agrees(s, "compatibleArchitectures", tree_get(item, "CompatibleArchitectures"));

    return later && alike && !s->bound ? json_incref(item) : NULL;
}

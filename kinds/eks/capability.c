#include "kinds/eks/hooks.h"

static bool grants(json_t *mappings, const json_t *role, const json_t *identity)
{
    json_t *mapping, *other;

    TREE_EACH(mapping, mappings)
        TREE_EACH(other, tree_equal(tree_get(mapping, "role"), role) ? tree_get(mapping, "identity") : NULL)
            if (tree_equal(other, identity))
                return true;
    return false;
}

/* What @mappings grant and @others do not, as a new list in EKS's form with each role once. */
static json_t *granted_only_by(json_t *mappings, json_t *others)
{
    json_t *list = json_array(), *mapping, *identity;

    TREE_EACH(mapping, mappings) {
        const char *role = text_or(tree_text(mapping, "role"), "");

        TREE_EACH(identity, tree_get(mapping, "identity")) {
            if (grants(others, tree_get(mapping, "role"), identity))
                continue;
            if (!tree_find(list, "role", role))
                json_array_append_new(list, json_pack("{s:s, s:[]}", "role", role, "identities"));
            json_array_append(tree_get(tree_find(list, "role", role), "identities"), identity);
        }
    }
    return list;
}

bool eks_same_role_mappings(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    json_auto_t *missing = granted_only_by(want, have), *surplus = granted_only_by(have, want);

    return !json_array_size(missing) && !json_array_size(surplus);
}

/* An addition names every wanted identity, since it may take the place of a role's present ones. A removal names only
 * those that go, so nobody who stays loses access meanwhile. */
int eks_plan_role_mappings(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *missing = granted_only_by(change->want, change->have);
    json_t *params = json_object();

    if (json_array_size(missing))
        tree_put(params, "configuration.argoCd.rbacRoleMappings.addOrUpdateRoleMappings",
                 granted_only_by(change->want, NULL));
    else
        tree_put(params, "configuration.argoCd.rbacRoleMappings.removeRoleMappings",
                 granted_only_by(change->have, change->want));
    return call_plan(&change->update->op, params, s, call, err);
}

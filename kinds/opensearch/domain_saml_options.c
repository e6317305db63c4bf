#include "common/engine/diff.h"
#include "kinds/opensearch/hooks.h"

#define PARAMETER "AdvancedSecurityOptions.SAMLOptions"

/* SAML is on unless the spec says otherwise. AWS does not tell the master role, so progress has the last one sent. */
bool opensearch_same_saml(json_t *want, json_t *have, const struct scope *s)
{
    const char *role = tree_text(want, "masterBackendRole"), *sent = tree_text(s->progress, "role");

    if (json_is_false(tree_get(want, "enabled")))
        return !tree_true(have, "enabled");
    if (!text_empty(role) && (sent ? !text_equal(role, sent) : s->fresh))
        return false;
    return tree_true(have, "enabled") && diff_same_item(kind_field(s->kind, "samlOptions"), want, have, s);
}

/* A setting that was imported is taken to have the role of its first spec. */
int opensearch_assume_role(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    if (!s->fresh && !tree_get(s->progress, "role"))
        tree_put_text(s->progress, "role",
                      text_or(tree_text(s->want, "samlOptions.masterBackendRole"), "none in the spec"));
    return PLAN_NOTHING;
}

/* A field that was removed from the spec is sent at its default. */
int opensearch_shape_saml(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *want = tree_get(s->want, "samlOptions");

    if (!want || json_is_false(tree_get(want, "enabled"))) {
        tree_put(params, PARAMETER, json_pack("{s:b}", "Enabled", false));
        return 0;
    }
    tree_put(params, PARAMETER ".Enabled", json_true());
    if (json_is_null(json_object_get(want, "rolesKey")))
        tree_put_text(params, PARAMETER ".RolesKey", "");
    if (json_is_null(json_object_get(want, "subjectKey")))
        tree_put_text(params, PARAMETER ".SubjectKey", "");
    if (json_is_null(json_object_get(want, "sessionTimeoutMinutes")))
        tree_put(params, PARAMETER ".SessionTimeoutMinutes",
                 tree_load(kind_field(s->kind, "samlOptions.sessionTimeoutMinutes")->cleared));
    return 0;
}

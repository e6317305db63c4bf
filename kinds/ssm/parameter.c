/* A value from a Secret is never read back. progress.version is that of trimtab's last write of it, so a later one
 * shows that somebody else has written the parameter. */
#include "kinds/ssm/hooks.h"

/* A name outside any hierarchy is the same with a leading slash. */
char *ssm_canonical_parameter(const struct scope *s)
{
    return xstrdup(*s->id == '/' && !strchr(s->id + 1, '/') ? s->id + 1 : s->id);
}

bool ssm_same_value(json_t *want, json_t *have, const struct scope *s)
{
    int64_t ours = tree_int(s->progress, "version");

    return tree_equal(want, have) && (!ours || tree_int(s->raw, "Version") <= ours);
}

int ssm_note_version(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    if (tree_get(s->want, "valueSecretRef") && !tree_get(s->progress, "version"))
        tree_put(s->progress, "version", json_incref(tree_get(s->raw, "Version")));
    return PLAN_NOTHING;
}

bool ssm_same_write_only(UNUSED json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return !tree_is_zero(have);
}

json_t *ssm_read_write_only(UNUSED json_t *found, const struct scope *s)
{
    return json_boolean(tree_get(s->want, "valueWoSecretRef"));
}

/* The parameter may have become a SecureString since the first read. */
json_t *ssm_read_plain_value(json_t *found, UNUSED const struct scope *s)
{
    return tree_is(found, "Type", "SecureString") ? NULL : json_incref(tree_get(found, "Value"));
}

/* Intelligent-Tiering lets AWS pick, and AWS reports its pick. */
bool ssm_same_tier(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return tree_equal(want, have) || tree_is(want, "", "Intelligent-Tiering");
}

json_t *ssm_fixed_tier(json_t *value, UNUSED const json_t *want)
{
    return tree_is(value, "", "Standard") ? json_incref(value) : NULL;
}

/* Every write needs the value, whatever else it changes. */
int ssm_shape_overwrite(json_t *params, const struct scope *s, struct error *err)
{
    static const char *const sources[] = { "valueSecretRef", "valueWoSecretRef", "insecureValue" };
    json_t *value = NULL;

    for (size_t i = 0; !value && i < ARRAY_LEN(sources); i++)
        value = tree_get(s->want, sources[i]);
    if (!value)
        return error_set(err, ERR_INVALID,
                         "AWS changes a parameter only together with its value: give valueSecretRef or insecureValue "
                         "in spec.forProvider");
    tree_put(params, "Value", json_incref(value));
    tree_put(params, "Overwrite", json_true());
    tree_put_text(params, "DataType", tree_text(s->have, "dataType"));
    if (tree_is(s->have, "tier", "Advanced"))
        tree_put_text(params, "Tier", "Advanced");
    /* AWS keeps what a write leaves out. */
    if (tree_get(s->want, "description"))
        tree_put_text(params, "Description", tree_text(s->want, "description"));
    if (tree_get(s->want, "allowedPattern"))
        tree_put_text(params, "AllowedPattern", tree_text(s->want, "allowedPattern"));
    return 0;
}

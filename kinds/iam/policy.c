/* Managed policies. One Policy kind is known by the policy's name, and the classic provider's by its ARN. */
#include "common/engine/diff.h"
#include "kinds/iam/hooks.h"

enum { MOST_VERSIONS = 5 };

/* ---- Names and ARNs ---- */

static bool is_arn(const char *text)
{
    return text_starts(text, "arn:") && strstr(text, ":iam::") && strstr(text, ":policy/");
}

char *iam_policy_name_in(const char *id)
{
    return xstrdup(is_arn(id) ? strrchr(id, '/') + 1 : id);
}

/* A name is unique in an account whatever the path. */
char *iam_policy_canonical(const struct scope *s)
{
    const char *arn = text_or(tree_text(s->have, "arn"), s->id);

    return strstr(arn, ":iam::aws:policy/") ? xstrdup(arn) : iam_policy_name_in(arn);
}

static json_t *own_arn(const char *name, const struct scope *s)
{
    return tree_sprintf("arn:%s:iam::%s:policy%s%s", tree_text(s->names, "partition"), s->account,
                        text_or(tree_text(s->key, "path"), "/"), name);
}

int iam_shape_read(json_t *params, const struct scope *s, struct error *err)
{
    const char *arn = is_arn(s->id) ? s->id : tree_text(s->key, "arn");
    const char *name = text_or(s->id, tree_text(s->key, "name"));

    if (!name)
        return error_set(err, ERR_MISSING, "the policy has no name");
    tree_put(params, "PolicyArn", arn ? json_string(arn) : own_arn(name, s));
    return 0;
}

int iam_policy_shape_create(json_t *params, const struct scope *s, struct error *err)
{
    AUTO_FREE char *name = iam_policy_name_in(s->id);
    json_auto_t *arn = own_arn(name, s);

    if (is_arn(s->id) && !tree_is(arn, "", s->id))
        return error_set(err, ERR_INVALID,
                         "there is no policy %s, and a new one would be %s: correct the external name or the path",
                         s->id, json_string_value(arn));
    tree_put_text(params, "PolicyName", name);
    return 0;
}

/* ---- Versions ---- */

static const char *document_field(const struct scope *s)
{
    return s->kind->flags & KIND_CLASSIC ? "document" : "policy";
}

bool iam_versions_matter(const struct scope *s)
{
    json_auto_t *held = read_encoded_document(tree_get(s->raw, "current.PolicyVersion.Document"), s);
    json_t *wanted = tree_get(s->want, document_field(s));

    return s->deleting || (held && !diff_same(&(struct field){ .normal = normal_document }, wanted, held, s));
}

int iam_drop_oldest_version(const struct scope *s, json_t **call, struct error *err)
{
    const char *oldest = NULL;
    json_t *version;

    TREE_EACH(version, tree_get(s->raw, "versions")) {
        const char *id = tree_text(version, "VersionId");

        if (!text_starts(id, "v") || tree_is(version, "IsDefaultVersion", "true"))
            continue;
        if (!oldest || strtol(id + 1, NULL, 10) < strtol(oldest + 1, NULL, 10))
            oldest = id;
    }
    return oldest ? call_plan(CALL("DeletePolicyVersion"), json_pack("{s:s}", "VersionId", oldest), s, call, err)
                  : PLAN_NOTHING;
}

int iam_plan_version(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    if (tree_count(tree_get(s->raw, "versions")) >= MOST_VERSIONS)
        return iam_drop_oldest_version(s, call, err);
    return call_plan(CALL("CreatePolicyVersion"), json_pack("{s:O}", "PolicyDocument", change->want), s, call, err);
}

int iam_await_delay(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    int64_t age = tree_int(s->names, "now") - tree_int(s->names, "since");

    return s->fresh && age < tree_int(s->want, "delayAfterPolicyCreationInMs") ? PLAN_WAIT : PLAN_NOTHING;
}

/* A function has a draft, which writes change, and a live stage, which is a copy of an earlier draft. The code is a
 * secret that hooks cannot compare with AWS's, so progress.draft holds the ETag at which the draft had it. */
#include "kinds/cloudfront/hooks.h"

static bool awaits_code(const struct scope *s)
{
    return !tree_equal(tree_get(s->raw, "code.Body"), tree_get(s->raw, "liveCode.Body"));
}

static bool awaits_publishing(const struct scope *s)
{
    return tree_true(s->have, "publish") &&
           (!tree_equal(tree_get(s->raw, "FunctionConfig"), tree_get(s->raw, "live.FunctionConfig")) || awaits_code(s));
}

/* An imported function is taken to have the Secret's code, unless that would put an unknown draft live. */
static bool is_own_draft(const struct scope *s)
{
    if (tree_get(s->progress, "written"))
        return !tree_true(s->progress, "foreign");
    if (tree_get(s->progress, "draft"))
        return tree_is(s->progress, "draft", tree_text(s->raw, "ETag"));
    return s->fresh || !awaits_publishing(s);
}

bool cloudfront_same_code(json_t *want, json_t *have, const struct scope *s)
{
    return tree_equal(want, have) && is_own_draft(s);
}

/* Every update needs the code. Where only initProvider names it, the present code goes back, and is no more
 * ours than it was. */
int cloudfront_add_code(json_t *params, const struct scope *s, struct error *err)
{
    json_t *wanted = tree_get(s->want, "codeSecretRef"), *code = wanted ? wanted : tree_get(s->raw, "code.Body");

    if (!code)
        return error_set(err, ERR_INVALID, "cannot call UpdateFunction: AWS's reply lacks the present code");
    bool foreign = !wanted && awaits_code(s) && !is_own_draft(s);

    tree_put(s->progress, "foreign", foreign ? json_true() : NULL);
    json_object_del(s->progress, "written");
    tree_put(params, "FunctionCode", write_blob(code, s));
    return 0;
}

/* Somebody else's draft never goes live. */
int cloudfront_publish(const struct scope *s, json_t **call, struct error *err)
{
    if (!is_own_draft(s))
        return PLAN_NOTHING;
    json_object_del(s->progress, "written");
    tree_put_text(s->progress, "draft", tree_text(s->raw, "ETag"));
    return awaits_publishing(s) ? call_plan(CALL("PublishFunction"), NULL, s, call, err) : PLAN_NOTHING;
}

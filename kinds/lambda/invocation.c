#include "common/engine/call.h"
#include "common/engine/unreadable.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "kinds/lambda/hooks.h"

#include <openssl/evp.h>

static bool tells_lifecycle(const json_t *want)
{
    return tree_is(want, "lifecycleScope", "CRUD");
}

/* With CRUD the next call quotes this input, and of a long one only a digest is remembered. */
int lambda_check_invocation(json_t *want, struct error *err)
{
    json_t *text = tree_get(want, "input");
    json_auto_t *input = tree_load(json_string_value(text)), *kept = unreadable_kept(text);

    if (!text || !tells_lifecycle(want))
        return 0;
    if (!json_is_object(input))
        return error_set(err, ERR_INVALID, "with the lifecycleScope CRUD, input must be a JSON object");
    if (!tree_equal(kept, text))
        return error_set(err, ERR_INVALID, "with the lifecycleScope CRUD, input may have at most 4096 bytes");
    return 0;
}

static char *payload_of(const struct scope *s, const char *text, const char *action)
{
    if (!tells_lifecycle(s->want))
        return xstrdup(text_or(text, ""));
    json_auto_t *given = tree_load(text), *input = json_is_object(given) ? TAKE(given) : json_object();

    json_object_set_new(
        input, text_or(tree_text(s->want, "terraformKey"), "tf"),
        json_pack("{s:s, s:o?}", "action", action, "prev_input", tree_load(tree_text(s->have, "input"))));
    return tree_dump(input);
}

/* Lambda runs a function to its end even if the caller has gone, and keeps no record by which to ask after it. */
static int invoke(const struct op *op, const struct scope *s, const char *input, const char *action, json_t **call,
                  struct error *err)
{
    AUTO_FREE char *payload = payload_of(s, input, action);
    json_auto_t *event = tree_load(input), *planned = NULL;
    json_auto_t *occasion = json_pack("[s, O?, O?, s?]", action, event, tree_get(s->want, "triggers"),
                                      text_or(tree_text(s->want, "tenantId"), NULL));

    if (call_plan(op, json_pack("{s:s}", "Body", payload), s, &planned, err) < 0)
        return -1;
    if (!call_once(planned, occasion, s))
        return error_set(err, ERR_INVALID,
                         "the outcome of the last invocation is unknown, so the function may have run, or be running "
                         "still: see its logs. To invoke it again, change triggers%s",
                         text_equal(action, "delete") ? "; to go on without, set lifecycleScope to CREATE_ONLY" : "");
    *call = TAKE(planned);
    return PLAN_CALL;
}

int lambda_plan_invocation(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    const char *action = text_empty(tree_text(s->have, "input")) ? "create" : "update";

    return invoke(&change->update->op, s, tree_text(s->want, "input"), action, call, err);
}

int lambda_end_invocation(const struct scope *s, json_t **call, struct error *err)
{
    json_auto_t *last = tree_load(tree_text(s->have, "input"));
    const char *input = tree_text(json_is_object(last) ? s->have : s->want, "input");

    return invoke(CALL("Invoke"), s, input, "delete", call, err);
}

/* Upstream's id: the function, the qualifier and the MD5 of the first payload. */
json_t *lambda_pick_invocation_id(UNUSED json_t *function, const struct scope *s)
{
    AUTO_FREE char *payload = payload_of(s, tree_text(s->want, "input"), "create");
    unsigned char digest[EVP_MAX_MD_SIZE];
    unsigned length = 0;

    if (!EVP_Digest(payload, strlen(payload), digest, &length, EVP_md5(), NULL))
        return NULL;
    AUTO_FREE char *hex = text_hex(digest, length);

    return json_pack("{s:o}", "id",
                     tree_sprintf("%s,%s,%s", text_or(tree_text(s->key, "functionName"), ""),
                                  text_or(tree_text(s->key, "qualifier"), "$LATEST"), hex));
}

/* Two objects that send the same payload are no rivals. */
char *lambda_canonical_invocation(const struct scope *s)
{
    return xasprintf("%s %s", s->id, text_or(tree_text(s->names, "uid"), ""));
}

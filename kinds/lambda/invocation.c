#include "common/engine/call.h"
#include "common/engine/unreadable.h"
#include "common/util/clock.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "kinds/lambda/hooks.h"

#include <openssl/evp.h>

#define USUAL_CALL_TIMEOUT (20 * SECOND)

enum { MOST_SLOW_RUNS = 3 };

static bool tells_lifecycle(const json_t *want)
{
    return tree_is(want, "lifecycleScope", "CRUD");
}

/* With CRUD the next call quotes this input, so the binding has to hold all of it. */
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
    json_auto_t *input = tree_load(text);

    json_object_set_new(
        input, text_or(tree_text(s->want, "terraformKey"), "tf"),
        json_pack("{s:s, s:o?}", "action", action, "prev_input", tree_load(tree_text(s->have, "input"))));
    return tree_dump(input);
}

/* Lambda runs a function to its end even if the caller has given up. So one that may outlast a call is not sent the
 * same event again until its time is up, and only a few times. The mark is set before the call, and only a success
 * clears it. */
static int start_run(const struct scope *s, const char *payload, struct error *err)
{
    json_auto_t *event = json_pack("[s, O?]", payload, tree_get(s->want, "triggers"));
    struct digest digest = tree_digest(event);
    int64_t now = tree_int(s->names, "now"), longest = tree_int(s->raw, "function.Timeout") * SECOND;
    int64_t end = tree_int(s->progress, "running.since") + USUAL_CALL_TIMEOUT + longest;
    json_int_t runs = tree_is(s->progress, "running.event", digest.text) ? tree_int(s->progress, "running.runs") : 0;

    if (longest > USUAL_CALL_TIMEOUT && runs >= MOST_SLOW_RUNS)
        return error_set(err, ERR_INVALID,
                         "%d invocations failed or did not answer within --call-timeout, though they may have run to "
                         "their end; change triggers to invoke the function again",
                         MOST_SLOW_RUNS);
    if (longest > USUAL_CALL_TIMEOUT && runs && now < end)
        return error_set(err, ERR_INVALID,
                         "the last invocation failed or did not answer, as an earlier event tells, and may still be "
                         "running; it is repeated after %s, or at once if triggers change",
                         clock_format(end, 0).text);
    tree_put(s->progress, "running",
             json_pack("{s:s, s:I, s:I}", "event", digest.text, "since", (json_int_t)now, "runs", runs + 1));
    return 0;
}

static int invoke(const struct op *op, const struct scope *s, const char *input, const char *action, json_t **call,
                  struct error *err)
{
    AUTO_FREE char *payload = payload_of(s, input, action);

    if (start_run(s, payload, err) < 0)
        return -1;
    return call_plan(op, json_pack("{s:s}", "Body", payload), s, call, err);
}

int lambda_plan_invocation(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    const char *action = text_empty(tree_text(s->have, "input")) ? "create" : "update";

    return invoke(&change->update->op, s, tree_text(s->want, "input"), action, call, err);
}

int lambda_end_invocation(const struct scope *s, json_t **call, struct error *err)
{
    return invoke(CALL("Invoke"), s, tree_text(s->have, "input"), "delete", call, err);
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

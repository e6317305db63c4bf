/* What the result of a write means for the binding. */
#include "common/engine/template.h"
#include "common/util/partition.h"
#include "common/util/pgp.h"
#include "planner/step/attempt.h"
#include "planner/step/explain.h"
#include "planner/step/private_values.h"
#include "planner/step/step.h"

enum { LONGEST_BODY = 16384 };

struct outcome {
    const struct step_input *in;
    const json_t *call;
    json_t *result, *names;
    struct binding *binding;
    struct decision *out;
};

static struct scope reply_scope(const struct outcome *o, json_t *key)
{
    return (struct scope){ .kind = kind_of(o->in->type),
                           .id = o->binding->bound.id,
                           .key = key,
                           .region = o->binding->region,
                           .account = o->binding->account,
                           .names = o->names };
}

static char *new_id(const struct outcome *o, json_t *key)
{
    struct scope s = reply_scope(o, key);
    json_auto_t *id = template_value(tree_text(o->call, "note.newId"), &s);
    const char *text = json_string_value(id);
    AUTO_FREE char *bare = text && s.kind->name_in ? s.kind->name_in(text) : xstrdup(text);

    return kind_is_id(s.kind, bare) ? TAKE(bare) : NULL;
}

static void keep(const struct outcome *o)
{
    struct scope s = reply_scope(o, o->binding->bound.key);
    json_auto_t *kept = json_object();
    struct error err;

    if (template_assign(kept, tree_text(o->call, "note.keep"), &s, &err) < 0 || !json_object_size(kept))
        return;
    json_object_update_missing(kept, o->binding->progress);
    member_set_tree(&o->binding->progress, kept);
    if (tree_get(kept, "operation"))
        binding_await(o->binding, text_or(tree_text(o->call, "note.aim"), ""), o->in->now);
}

/* Puts @values, and what the kind derives from them, into progress, each encrypted and under its name's last word. */
static void keep_encrypted(const struct outcome *o, struct scope s, json_t *values)
{
    json_auto_t *names =
        json_pack("{s:O, s:s}", "revealed", values, "partition", partition_of(tree_text(o->call, "region"))->id);
    json_auto_t *all = json_copy(values), *kept = json_object();
    const char *name;
    json_t *value;
    struct error err;

    s.names = names;
    if (s.kind->details)
        s.kind->details(all, NULL, &s, &(int64_t){ 0 });
    json_object_foreach(all, name, value) {
        json_auto_t *encrypted =
            pgp_encrypt(tree_text(s.key, "pgpKey"), text_or(json_string_value(value), ""), o->in->now, &err);

        if (!encrypted)
            return;
        tree_put_text(kept, "encrypted.fingerprint", tree_text(encrypted, "fingerprint"));
        json_object_set(tree_get(kept, "encrypted"), strrchr(name, '.') ? strrchr(name, '.') + 1 : name,
                        tree_get(encrypted, "message"));
    }
    json_object_update_missing(kept, o->binding->progress);
    member_set_tree(&o->binding->progress, kept);
}

static void reveal(const struct outcome *o)
{
    struct scope s = reply_scope(o, o->binding->bound.key);
    json_auto_t *values = json_object();
    struct error err;

    if (template_assign(values, tree_text(o->call, "note.reveal"), &s, &err) < 0 || !json_object_size(values))
        return;
    if (tree_text(s.key, "pgpKey"))
        keep_encrypted(o, s, values);
    else
        tree_put(o->in->memory, "revealed", json_pack("{s:s, s:O}", "id", s.id, "values", values));
}

static void fail(const struct outcome *o, const char *message)
{
    const char *aim = text_or(tree_text(o->call, "note.aim"), "");
    const char *code = tree_is(o->result, "outcome", "refused") ? tree_text(o->result, "code") : NULL;

    if (text_among(code, tree_text(o->call, "note.raced")))
        attempt_raced(o->in, aim, message);
    else
        attempt_failed(o->in, aim, code, message);
}

static void settle_create(const struct outcome *o)
{
    const struct kind *kind = kind_of(o->in->type);
    struct intent *intent = o->binding->intent;
    bool ok = tree_is(o->result, "outcome", "ok"), first = tree_get(o->call, "note.token") != NULL;
    AUTO_FREE char *id = NULL;

    /* An earlier resource may have had the same id. */
    json_object_del(o->in->memory, "revealed");
    if (ok)
        id = intent->id ? xstrdup(intent->id) : new_id(o, intent->key);
    /* AWS may have answered with what somebody else made since the check, so the tag has to confirm it. */
    if (id && (kind->flags & KIND_CHECK_FIRST) && kind->tagging && kind->identity == ID_ASSIGNED) {
        member_set_text(&intent->returned, id);
        intent->deadline = o->in->now;
        return;
    }
    if (id) {
        binding_fulfil(o->binding, id, o->in->now);
        keep(o);
        reveal(o);
        return;
    }
    AUTO_FREE char *message = ok ? xasprintf("AWS's reply to %s names no resource", tree_text(o->call, "action"))
                                 : explain_result(o->call, o->result);

    fail(o, message);
    intent->accepted = intent->accepted || ok;
    if (kind->tagging && kind->tagging->refusal && strstr(message, kind->tagging->refusal))
        tree_put(o->in->memory, "tagsRefused", json_true());
    if (ok || tree_is(o->result, "outcome", "unknown")) {
        AUTO_FREE char *blotted = text_blot(message);
        AUTO_FREE char *brief = text_valid(blotted, 300);

        member_set_text(&intent->error, brief);
        /* An executor that has answered will not send the call again. */
        if (!tree_true(o->result, "lost"))
            intent->deadline = min64(intent->deadline, o->in->now);
    } else if (first) {
        binding_give_up(o->binding);
    } else if (tree_is(o->result, "outcome", "refused")) {
        intent->state = INTENT_SPENT;
    }
}

/* Whether the refusal @code says that the resource of a write is gone. A delete that no read preceded is likely to meet
 * that, whether or not its kind lists the code. */
static bool means_gone(const json_t *call, const char *code)
{
    return text_among(code, tree_text(call, "note.gone")) ||
           (code && tree_true(call, "note.unseen") && (strstr(code, "NotFound") || strstr(code, "NoSuch")));
}

static void settle_write(const struct outcome *o)
{
    bool ok = tree_is(o->result, "outcome", "ok");
    bool moot = tree_is(o->result, "outcome", "refused") && means_gone(o->call, tree_text(o->result, "code"));

    if (tree_is(o->call, "note.purpose", "update") && (ok || tree_is(o->result, "outcome", "unknown"))) {
        o->binding->written = o->binding->written || (kind_of(o->in->type)->flags & KIND_SETTING);
        if (o->binding->bound.setup == SETUP_UNTOUCHED)
            o->binding->bound.setup = SETUP_PENDING;
    }
    if (tree_text(o->call, "note.once") && !tree_is(o->result, "outcome", "unknown"))
        json_object_del(o->binding->progress, UNANSWERED);
    if (!ok && !moot) {
        AUTO_FREE char *message = explain_result(o->call, o->result);
        const char *field = tree_text(o->call, "note.field");
        AUTO_FREE char *whole = xasprintf("%s%s%s", text_or(field, ""), field ? ": " : "", message);

        fail(o, whole);
        return;
    }
    attempt_succeeded(o->in, o->call);
    struct record *target = binding_record(o->binding, tree_text(o->call, "note.target"));

    if (target)
        target->presence = PRESENCE_DELETED;
    if (!ok)
        return;
    AUTO_FREE char *id = new_id(o, o->binding->bound.key);

    if (id)
        binding_rename(o->binding, id, o->in->now);
    keep(o);
    if (tree_get(o->call, "note.kept")) {
        json_auto_t *kept = tree_copy(tree_get(o->call, "note.kept"));

        json_object_update_missing(kept, o->binding->kept);
        member_set_tree(&o->binding->kept, kept);
    }
    if (tree_is(o->call, "note.purpose", "update") && !binding_is_fresh(o->binding))
        decision_event(o->out, "Normal", "UpdatedExternalResource", "Called %s for %s", tree_text(o->call, "action"),
                       text_or(tree_text(o->call, "note.field"), "a step still owed"));
}

/* Services spell the members of a refusal in several ways. */
static const char *part_of(const json_t *errors, const char *const *paths)
{
    while (*paths && !tree_text(errors, *paths))
        paths++;
    return *paths ? tree_text(errors, *paths) : NULL;
}

/* Some calls take several resources, succeed whatever becomes of each, and list the refusals in their reply. Returns a
 * new reference to the result as it is for the one resource. */
static json_t *own_result(const json_t *call, json_t *result)
{
    static const char *const codes[] = { "0.code", "0.errorCode", "0.ErrorCode", NULL };
    static const char *const messages[] = { "0.message", "0.errorMessage", "0.ErrorMessage", NULL };
    const char *path = tree_text(call, "note.unsuccessful");
    json_auto_t *errors = path ? tree_collect(tree_get(result, "tree"), path) : NULL;
    const char *header = tree_text(errors, "0"), *code = text_or(header, part_of(errors, codes));

    if (!tree_is(result, "outcome", "ok") || !code)
        return json_incref(result);
    return json_pack("{s:s, s:s, s:s*}", "outcome", "refused", "code", code, "message",
                     header ? tree_text(result, "tree.Body") : part_of(errors, messages));
}

/* A raw body may be of any size, and what a call keeps of it has to fit into an annotation. */
static void complete_reply(const json_t *call, json_t *result)
{
    const char *body = tree_true(call, "rawReply") ? tree_text(result, "tree.Body") : NULL;
    AUTO_FREE char *bounded = body ? text_valid(body, LONGEST_BODY) : NULL;

    if (bounded)
        tree_put_text(result, "tree.Body", bounded);
    if (tree_true(call, "replyHeaders") && tree_get(result, "tree"))
        tree_put(result, "tree.Headers", json_incref(tree_get(result, "headers")));
}

void step_settle(const struct step_input *in, const json_t *call, json_t *result, struct decision *out)
{
    complete_reply(call, result);
    json_auto_t *own = own_result(call, result);
    CLEANUP(binding_free) struct binding binding;
    json_auto_t *names = json_pack("{s:O*, s:O*}", "reply", tree_get(result, "tree"), "sent", tree_get(call, "params"));
    struct outcome outcome = { in, call, own, names, &binding, out };

    binding_load(&binding, in->type, in->object, in->binding);
    json_auto_t *before = binding_encode(&binding);

    *out = (struct decision){ 0 };
    json_object_del(in->memory, "waits");
    if (tree_is(call, "note.purpose", "create") && binding.intent)
        settle_create(&outcome);
    else
        settle_write(&outcome);
    private_withhold(kind_of(in->type), &binding, in->memory);
    json_auto_t *after = binding_encode(&binding);

    if (tree_equal(before, after))
        return;
    binding.unpublished = true;
    binding.seq++;
    out->binding = binding_encode(&binding);
}

void step_abandon(json_t *memory, const json_t *call)
{
    if (tree_text(call, "note.token"))
        tree_put_text(memory, "unsent", tree_text(call, "note.token"));
}

void step_refused(json_t *memory, const char *message)
{
    tree_put(memory, "refused", tree_sprintf("%s", message));
}

void step_spec_refused(json_t *memory, const char *message)
{
    tree_put(memory, "specRefused", tree_sprintf("%s", message));
}

void step_retry_now(json_t *memory)
{
    json_object_del(memory, "attempts");
    json_object_del(memory, "failures");
    json_object_del(memory, "waits");
}

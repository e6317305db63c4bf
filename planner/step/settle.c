/* What the result of a write means for the binding. */
#include "common/kinds/template.h"
#include "planner/explain.h"
#include "planner/step/pass.h"

struct outcome {
    const struct step_input *in;
    const json_t *call;
    json_t *result, *binding, *names;
    struct decision *out;
};

static struct scope reply_scope(const struct outcome *o, json_t *key)
{
    return (struct scope){ .kind = o->in->type->kind,
                           .id = tree_text(o->binding, "id"),
                           .key = key,
                           .region = tree_text(o->binding, "region"),
                           .account = tree_text(o->binding, "account"),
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
    struct scope s = reply_scope(o, tree_get(o->binding, "key"));
    json_auto_t *kept = json_object();
    struct error err;

    if (template_assign(kept, tree_text(o->call, "note.keep"), &s, &err) < 0 || !json_object_size(kept))
        return;
    json_object_update_missing(kept, tree_get(o->binding, "progress"));
    json_object_set(o->binding, "progress", kept);
    if (tree_get(kept, "operation"))
        tree_put(o->binding, "awaiting",
                 json_pack("{s:s*, s:I}", "aim", tree_text(o->call, "note.aim"), "at", (json_int_t)o->in->now));
}

static void reveal(const struct outcome *o)
{
    struct scope s = reply_scope(o, tree_get(o->binding, "key"));
    json_auto_t *values = json_object();
    struct error err;

    if (template_assign(values, tree_text(o->call, "note.reveal"), &s, &err) == 0 && json_object_size(values))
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
    const struct kind *kind = o->in->type->kind;
    json_t *intent = tree_get(o->binding, "intent");
    bool ok = tree_is(o->result, "outcome", "ok"), first = tree_get(o->call, "note.token") != NULL;
    AUTO_FREE char *id = NULL;

    if (ok)
        id = tree_text(intent, "id") ? xstrdup(tree_text(intent, "id")) : new_id(o, tree_get(intent, "key"));
    /* AWS may have answered with what somebody else made since the check, so the tag has to confirm it. */
    if (id && (kind->flags & KIND_CHECK_FIRST) && kind->tagging && kind->identity == ID_ASSIGNED) {
        tree_put_text(intent, "returned", id);
        tree_put(intent, "deadline", json_integer(o->in->now));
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
    if (ok || tree_is(o->result, "outcome", "unknown")) {
        AUTO_FREE char *brief = text_valid(message, 300);

        tree_put_text(intent, "error", brief);
        /* An executor that has answered will not send the call again. */
        if (!tree_true(o->result, "lost"))
            tree_put(intent, "deadline", json_integer(min64(tree_int(intent, "deadline"), o->in->now)));
    } else if (first) {
        binding_give_up(o->binding);
    } else if (tree_is(o->result, "outcome", "refused")) {
        tree_put(intent, "spent", json_true());
    }
}

static void settle_write(const struct outcome *o)
{
    bool ok = tree_is(o->result, "outcome", "ok");
    bool moot = tree_is(o->result, "outcome", "refused") &&
                text_among(tree_text(o->result, "code"), tree_text(o->call, "note.gone"));

    if (tree_is(o->call, "note.purpose", "update") && (ok || tree_is(o->result, "outcome", "unknown")))
        json_object_del(o->binding, "untouched");
    if (!ok && !moot) {
        AUTO_FREE char *message = explain_result(o->call, o->result);
        const char *field = tree_text(o->call, "note.field");
        AUTO_FREE char *whole = xasprintf("%s%s%s", text_or(field, ""), field ? ": " : "", message);

        fail(o, whole);
        return;
    }
    attempt_succeeded(o->in, o->call);
    tree_put(binding_record(o->binding, tree_text(o->call, "note.target")), "deleted", json_true());
    if (!ok)
        return;
    AUTO_FREE char *id = new_id(o, tree_get(o->binding, "key"));

    if (id)
        binding_rename(o->binding, id, o->in->now);
    keep(o);
    if (tree_get(o->call, "note.kept")) {
        json_t *kept = tree_copy(tree_get(o->call, "note.kept"));

        json_object_update_missing(kept, tree_get(o->binding, "kept"));
        tree_put(o->binding, "kept", kept);
    }
    if (tree_is(o->call, "note.purpose", "update") && !tree_true(o->binding, "fresh"))
        decision_event(o->out, "Normal", "UpdatedExternalResource", "Called %s for %s", tree_text(o->call, "action"),
                       text_or(tree_text(o->call, "note.field"), "a step still owed"));
}

void step_settle(const struct step_input *in, const json_t *call, json_t *result, struct decision *out)
{
    enum binding_source source;
    json_auto_t *stored = binding_load(in->type, in->object, in->binding, &source);
    json_auto_t *binding = tree_copy(stored);
    json_auto_t *names = json_pack("{s:O*}", "reply", tree_get(result, "tree"));
    struct outcome outcome = { in, call, result, binding, names, out };

    *out = (struct decision){ 0 };
    json_object_del(in->memory, "waits");
    if (tree_is(call, "note.purpose", "create") && tree_get(binding, "intent"))
        settle_create(&outcome);
    else
        settle_write(&outcome);
    if (tree_equal(binding, stored))
        return;
    tree_put(binding, "unpublished", json_true());
    tree_put(binding, "seq", json_integer(tree_int(binding, "seq") + 1));
    out->binding = TAKE(binding);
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

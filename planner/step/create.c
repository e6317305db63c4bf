#include "planner/step/create.h"

#include "common/engine/rules.h"
#include "common/engine/template.h"
#include "common/engine/unreadable.h"
#include "planner/step/attempt.h"
#include "planner/step/guard.h"
#include "planner/step/naming.h"
#include "planner/step/observe.h"
#include "planner/step/passwords.h"
#include "planner/step/purchase.h"
#include "planner/step/reclaim.h"
#include "planner/step/replace_old.h"

/* A create, ready but for its token. */
struct create_request {
    json_t *want, *key, *raw, *call;
    json_t *first; /* a call that must make way for it */
    char *id;      /* where it is known beforehand */
    char *aim;
    char *retry; /* its RETRY_TAG */
};

static void create_request_free(struct create_request *d)
{
    json_decref(d->want);
    json_decref(d->key);
    json_decref(d->raw);
    json_decref(d->call);
    json_decref(d->first);
    free(d->id);
    free(d->aim);
    free(d->retry);
}

static enum flow create_request_read(struct pass *p, struct create_request *d)
{
    struct scope s = pass_scope(p, NULL);

    if ((!p->kind->create_reads && !p->kind->before_create) || p->want.error.class)
        return GO_ON;
    json_auto_t *key = wanted_select(p->kind, p->want.create, FIELD_KEY);
    struct error err;

    s.want = p->want.create;
    s.key = key;
    s.raw = d->raw = json_object();
    if (observe_further(p, p->kind->create_reads, &s) == STOP)
        return STOP;
    /* A spec that is not enough for a create is left for create_request_build to explain. */
    if (!p->kind->before_create || wanted_check_create(&s, &err) < 0)
        return GO_ON;
    int plan = rules_plan(p->kind->before_create, &s, &d->first, &err);

    if (plan < 0)
        return pass_fail(p, PHASE_CREATE, "%s", err.text);
    return plan == PLAN_WAIT ? pass_wait(p) : GO_ON;
}

static int create_request_build(struct pass *p, struct create_request *d, struct error *err)
{
    struct scope s = pass_scope(p, NULL);

    *err = p->want.error;
    if (err->class)
        return -1;
    s.raw = d->raw;
    s.want = p->want.create;
    s.want = d->want = wanted_with_initials(p->want.create, &s);
    s.key = d->key = wanted_select(p->kind, d->want, FIELD_KEY);
    s.id = d->id = xstrdup(p->binding.intent ? p->binding.intent->id : NULL);
    if (!d->id)
        s.id = d->id = naming_foreseen(p, d->key);
    if (wanted_check_create(&s, err) < 0)
        return -1;
    if (!p->kind->create.action)
        return 0;
    json_auto_t *tags = p->kind->tagging ? tags_with_defaults(&p->in->settings->tags, d->want) : json_object();

    json_object_set_new(tags, OWNER_TAG, json_string(p->binding.tag));
    if (p->binding.intent)
        d->retry = xstrdup(p->binding.intent->retry);
    else if (p->kind->identity == ID_ASSIGNED && (p->binding.doubt || p->binding.bound.id))
        d->retry = xasprintf("%llx", (long long)p->binding.doubt + p->binding.bound.at);
    if (p->kind->tagging)
        json_object_set_new(tags, RETRY_TAG, json_string(d->retry));
    if (tree_true(p->in->memory, "tagsRefused"))
        json_object_clear(tags);
    d->call = call_create(&s, tags, err);
    if (!d->call)
        return -1;
    d->aim = xasprintf("create %s", attempt_digest(d->call).text);
    return 0;
}

static enum flow prepare(struct pass *p, struct create_request *d)
{
    struct error err;

    if (tree_text(p->in->links, "waiting"))
        return pass_report(p, PHASE_RESOLVE, "%s", tree_text(p->in->links, "waiting"));
    if (create_request_read(p, d) == STOP)
        return STOP;
    return create_request_build(p, d, &err) < 0 ? pass_report(p, PHASE_CREATE, "%s", err.text) : GO_ON;
}

/* Deals with the first of @ids, which are in the way of a create with @key. */
static enum flow meet_obstacle(struct pass *p, const json_t *ids, json_t *key, bool retire)
{
    CLEANUP(sighting_free) struct sighting other = { 0 };

    if (observe(p, tree_text(ids, "0"), key, &other) == STOP)
        return STOP;
    return sighting_exists(&other) ? reclaim_obstacle(p, &other, retire) : pass_wait(p);
}

/* The bound id under another key, such as the same name in another parent, is another resource. A create that puts
 * would overwrite it. */
static enum flow check_new_place(struct pass *p, const struct create_request *d)
{
    CLEANUP(sighting_free) struct sighting other = { 0 };
    struct scope s = pass_scope(p, NULL);

    /* A derived id names its place, though the bound key may also hold defaults that AWS has filled in. */
    if (p->kind->identity == ID_ASSIGNED || (p->kind->identity == ID_DERIVED && !p->kind->canonical) ||
        !binding_is(&p->binding, d->id))
        return GO_ON;
    s.id = d->id;
    s.key = p->binding.bound.key;
    AUTO_FREE char *before = identity_canonical(&s);

    s.key = d->key;
    AUTO_FREE char *after = identity_canonical(&s);

    if (text_equal(before, after))
        return GO_ON;
    if (observe(p, d->id, d->key, &other) == STOP)
        return STOP;
    if (!sighting_exists(&other))
        return GO_ON;
    return pass_fail(p, PHASE_CREATE,
                     "%s already exists and is not this object's, so trimtab leaves it alone; restore the spec, or "
                     "import it with another object",
                     after);
}

enum flow create_check(struct pass *p)
{
    CLEANUP(create_request_free) struct create_request request = { 0 };
    bool looks = p->kind->identity == ID_ASSIGNED && (p->kind->flags & KIND_CHECK_FIRST);
    json_auto_t *ids = NULL;

    if (guard(p, ACT_CREATE, PHASE_CREATE, &p->seen, NULL) == STOP || purchase_check(p) == STOP ||
        prepare(p, &request) == STOP || check_new_place(p, &request) == STOP ||
        (looks && observe_search(p, NULL, NULL, request.key, &ids) == STOP))
        return STOP;
    if (tree_is(ids, "0", p->seen.id))
        json_array_remove(ids, 0);
    return json_array_size(ids) ? meet_obstacle(p, ids, request.key, true) : GO_ON;
}

/* Nothing is sent, so there is no outcome to lose. The resource is then set up like one just made. */
static enum flow bind_as_made(struct pass *p, const char *id, const json_t *key, bool retire)
{
    *binding_intend(&p->binding) = (struct intent){
        .basis = xstrdup(p->want.basis.text), .retire = retire, .leave = replace_leaves_old(p), .key = tree_copy(key)
    };
    binding_fulfil(&p->binding, id, p->in->now);
    p->binding.bound.proof = PROOF_SETTING;
    return pass_wake(p, p->in->now);
}

/* Without a tag, only a key that was free before the create can identify the resource after it. */
static enum flow check_vacancy(struct pass *p, const struct create_request *d, bool retire)
{
    const struct kind *kind = p->kind;
    bool unique = !kind->tagging || kind->taken || (kind->flags & KIND_CHECK_FIRST);
    CLEANUP(sighting_free) struct sighting other = { 0 };
    json_auto_t *ids = NULL;

    if (check_new_place(p, d) == STOP)
        return STOP;
    if (kind->identity == ID_DERIVED && !text_equal(d->id, p->seen.id)) {
        if (observe(p, d->id, d->key, &other) == STOP)
            return STOP;
        if (!sighting_exists(&other))
            return GO_ON;
        if (kind->flags & KIND_SETTING) {
            bind_as_made(p, d->id, d->key, retire);
            p->binding.bound.setup = SETUP_UNTOUCHED;
            return STOP;
        }
        return reclaim_obstacle(p, &other, retire);
    }
    if (kind->identity != ID_ASSIGNED || !unique)
        return GO_ON;
    json_object_set_new(p->consulted, d->aim, json_true());
    if (observe_search(p, NULL, NULL, d->key, &ids) == STOP)
        return STOP;
    return json_array_size(ids) ? meet_obstacle(p, ids, d->key, retire) : GO_ON;
}

/* check_vacancy, for a spec that is not yet enough for a create. */
static enum flow check_early(struct pass *p, bool retire)
{
    json_auto_t *key = wanted_select(p->kind, p->want.create, FIELD_KEY), *ids = NULL;

    if (p->kind->identity != ID_ASSIGNED || !observe_can_search(p, key))
        return GO_ON;
    if (observe_search(p, NULL, NULL, key, &ids) == STOP)
        return STOP;
    return json_array_size(ids) ? meet_obstacle(p, ids, key, retire) : GO_ON;
}

static void send_request(struct pass *p, struct create_request *d, const char *token)
{
    json_t *params = tree_get(d->call, "params");

    if (p->kind->token)
        tree_put(params, p->kind->token, tree_sprintf("%s%s", text_or(tree_text(params, p->kind->token), ""), token));
    attempt_make(p, d->aim, PHASE_CREATE, &p->seen, TAKE(d->call), "");
    if (!p->out->call)
        return;
    p->binding.intent->deadline = tree_int(p->out->call, "deadline");
    p->opened = true;
}

static enum flow take_over(struct pass *p, const struct create_request *d, bool retire)
{
    CLEANUP(sighting_free) struct sighting found = { 0 };
    struct scope s = pass_scope(p, NULL);

    s.want = d->want;
    s.raw = d->raw;
    json_auto_t *named = template_value(p->kind->create.new_id, &s);
    const char *id = text_or(json_string_value(named), "");

    if (observe(p, id, d->key, &found) == STOP)
        return STOP;
    if (!sighting_exists(&found))
        return pass_fail(p, PHASE_CREATE, "there is no %s to take over; correct the spec or the region", id);
    return bind_as_made(p, id, d->key, retire);
}

/* It makes nothing, so it needs no intent. The create's reads then show whether it has to be made again. */
static enum flow make_way(struct pass *p, struct create_request *d)
{
    const char *aim = "create once the way is clear";

    if (!attempt_held(p, aim, PHASE_CREATE))
        attempt_make(p, aim, PHASE_CREATE, &p->seen, TAKE(d->first), "AWS does not show its effect");
    return STOP;
}

enum flow create(struct pass *p, bool retire)
{
    CLEANUP(create_request_free) struct create_request d = { 0 };
    const char *order = object_annotation(p->in->object, ANNOTATION_REPLACE);

    if (guard(p, ACT_CREATE, PHASE_CREATE, &p->seen, NULL) == STOP || purchase_check(p) == STOP)
        return STOP;
    if (!p->kind->create.action)
        return prepare(p, &d) == STOP ? STOP : take_over(p, &d, retire);
    /* A password is generated only once it is certain that the resource is not there already. */
    if (passwords_are_lacking(p) && (check_early(p, retire) == STOP || passwords_generate(p) == STOP))
        return STOP;
    if (prepare(p, &d) == STOP || check_vacancy(p, &d, retire) == STOP || attempt_held(p, d.aim, PHASE_CREATE))
        return STOP;
    if (d.first)
        return make_way(p, &d);
    json_auto_t *kept = wanted_select(p->kind, d.want, FIELD_UNREADABLE);
    AUTO_FREE char *sent = tree_dump(d.call);
    bool leave = replace_leaves_old(p);
    bool ordered = binding_is(&p->binding, order) || (p->kind->flags & KIND_PURCHASE);

    /* A value counts as sent only by the call that carries it. */
    FIELD_EACH(field, p->kind->fields) {
        bool later = field->type == FIELD_SECRET || (field->flags & FIELD_AFTER_CREATE);

        tree_put(kept, field->name, later ? NULL : unreadable_kept(tree_get(kept, field->name)));
        if (!later && (field->flags & FIELD_UNREADABLE) && field->otherwise && !tree_get(kept, field->name))
            tree_put(kept, field->name, tree_load(field->otherwise));
    }
    *binding_intend(&p->binding) =
        (struct intent){ .token = xstrdup(p->in->nonce),
                         .aim = xstrdup(d.aim),
                         .retry = xstrdup(d.retry),
                         .bare = kind_tags_at_create(p->kind) && !strstr(sent, text_or(p->binding.tag, "")),
                         .retire = retire,
                         .leave = leave,
                         .id = xstrdup(d.id),
                         .basis = xstrdup(p->want.basis.text),
                         .consumed = ordered ? xstrdup(order) : NULL,
                         .key = tree_copy(d.key),
                         .kept = TAKE(kept) };
    if (kind_reuses_ids(p->kind))
        free(TAKE(p->binding.delivered));
    pass_record_set_fields(p, NULL, false);
    send_request(p, &d, p->in->nonce);
    tree_put_text(p->out->call, "note.token", p->in->nonce);
    return STOP;
}

enum flow create_resend(struct pass *p)
{
    CLEANUP(create_request_free) struct create_request d = { 0 };
    const struct intent *intent = p->binding.intent;
    struct error err;

    if (!p->kind->token || !intent->token || intent->state != INTENT_SENT || !p->policy.create || p->restored ||
        object_deleting(p->in->object) || naming_is_import(p))
        return GO_ON;
    if (create_request_read(p, &d) == STOP)
        return STOP;
    if (create_request_build(p, &d, &err) < 0 || !text_is(intent->aim, d.aim))
        return GO_ON;
    if (!attempt_held(p, d.aim, PHASE_CREATE))
        send_request(p, &d, intent->token);
    return STOP;
}

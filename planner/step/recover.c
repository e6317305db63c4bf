/* Creates whose outcome is unknown: finding what they made, and the twins that a slow AWS may have hidden. */
#include "planner/step/pass.h"

void recover_unknown_past(struct pass *p)
{
    const json_t *object = p->in->object;
    int64_t pending = clock_parse(object_annotation(object, ANNOTATION_PENDING));
    int64_t succeeded = clock_parse(object_annotation(object, ANNOTATION_SUCCEEDED));
    int64_t failed = clock_parse(object_annotation(object, ANNOTATION_FAILED));
    int64_t begun = max64(pending, succeeded);
    bool unknown = p->source == BINDING_NONE || p->binding.doubt == DOUBT_UNDATED;

    if (!unknown || p->kind->identity != ID_ASSIGNED || !p->policy.create)
        return;
    if (failed && failed >= pending && failed > succeeded)
        return;
    /* The finalizer is added with the first intent, so alone it tells of annotations that were wiped. */
    if (!begun && !object_has_finalizer(object, FINALIZER))
        return;
    json_auto_t *key = wanted_select(p->kind, p->want.create, FIELD_KEY);
    int64_t start = begun && !p->in->type->namespaced ? min64(begun, p->in->now) : p->in->now;
    int64_t deadline = start + p->in->settings->call_timeout;

    *binding_intend(&p->binding) =
        (struct intent){ INTENT_FOREIGN, .deadline = deadline, .key = TAKE(key), .basis = xstrdup(p->want.basis.text) };
}

static void drop_known(struct pass *p, json_t *ids, bool former_too)
{
    for (size_t i = json_array_size(ids); i-- > 0;) {
        const char *id = json_string_value(json_array_get(ids, i));

        if (binding_record(&p->binding, id) || (former_too && text_is(p->binding.former, id)))
            json_array_remove(ids, i);
    }
}

static bool can_search(struct pass *p, json_t *key)
{
    struct scope s = pass_scope(p, NULL);
    struct error err;

    s.key = key;
    json_auto_t *request = p->kind->natural.op.action ? call_read(&p->kind->natural, &s, &err) : NULL;

    return request || (p->kind->tagging && p->kind->tagging->searchable && !(p->kind->flags & KIND_NO_TAG_FILTER));
}

/* Sets @taken if the resource @id is known to be another object's. */
static enum flow check_taken(struct pass *p, const char *id, bool *taken)
{
    AUTO_FREE char *claim = binding_claim(p->in->type, &p->binding, id);
    json_t *answer = pass_read(p, json_pack("{s:s}", "claim", claim));

    *taken = tree_true(answer, "shared");
    return answer ? GO_ON : STOP;
}

/* What upstream's create would have left: its default tags, or else the natural key. */
static enum flow search_foreign(struct pass *p, json_t *key)
{
    bool tagged = p->kind->tagging && !(p->kind->flags & KIND_CLASSIC);
    AUTO_FREE char *kind = text_lower(p->in->type->id);
    json_auto_t *ids = NULL, *both = json_array();
    json_t *id;

    if (observe_search(p, tagged ? "crossplane-name" : NULL, object_name(p->in->object), key, &ids) == STOP)
        return STOP;
    TREE_EACH(id, ids) {
        bool taken = false;

        if (observe(p, json_string_value(id), key, &p->seen) == STOP || check_taken(p, p->seen.id, &taken) == STOP)
            return STOP;
        if (sighting_exists(&p->seen) && !taken && (!tagged || tree_is(p->seen.have, "tags.crossplane-kind", kind)))
            json_array_append(both, id);
    }
    sighting_free(&p->seen);
    if (json_array_size(both) > 1) {
        AUTO_FREE char *list = tree_dump(both);

        return pass_fail(p, PHASE_CREATE,
                         "cannot determine creation result: an earlier create may have made any of %s; set the "
                         "annotation " ANNOTATION_EXTERNAL_NAME " to the right one",
                         list);
    }
    if (json_array_size(both) && observe(p, tree_text(both, "0"), key, &p->seen) == STOP)
        return STOP;
    if (json_array_size(both))
        binding_adopt(&p->binding, p->seen.id, p->seen.key, p->want.basis.text, p->in->now);
    return GO_ON;
}

/* What a create with a lost secret made is going to be deleted, and nothing marks it as ours. So the search waits until
 * reads have caught up and other objects have claimed what is theirs, and takes a resource only if it has no rival. */
static enum flow search_unmarked(struct pass *p, const struct intent *intent, char **id)
{
    json_auto_t *ids = NULL, *unclaimed = json_array();
    json_t *each;

    if (p->in->asked < intent->deadline + p->in->settings->settle)
        return GO_ON;
    tree_put(p->names, "deadline", json_integer(intent->deadline));
    enum flow flow = observe_search(p, NULL, NULL, intent->key, &ids);

    json_object_del(p->names, "deadline");
    drop_known(p, ids, true);
    TREE_EACH(each, ids) {
        bool taken = false;

        if (check_taken(p, json_string_value(each), &taken) == STOP)
            return STOP;
        if (!taken)
            json_array_append(unclaimed, each);
    }
    AUTO_FREE char *list = tree_dump(unclaimed);

    if (json_array_size(unclaimed) == 1)
        *id = xstrdup(tree_text(unclaimed, "0"));
    else if (json_array_size(unclaimed))
        decision_event(p->out, "Warning", "AmbiguousExternalResource",
                       "A create whose reply was lost may have made one of %s. trimtab leaves them alone; delete the "
                       "one that nobody has the secret of",
                       list);
    return flow;
}

/* Sets @id to what the intent made, if that can be found. */
static enum flow search(struct pass *p, const struct intent *intent, char **id)
{
    CLEANUP(sighting_free) struct sighting named = { 0 };
    json_t *key = intent->key;
    json_auto_t *ids = NULL;

    if (intent->id) {
        if (observe(p, intent->id, key, &named) == STOP)
            return STOP;
        *id = named.state > STATE_DELETING ? xstrdup(named.id) : NULL;
        return GO_ON;
    }
    if (!can_search(p, key) || (intent->state == INTENT_FOREIGN && !p->kind->tagging))
        return GO_ON;
    if (p->kind->create.reveal && !p->kind->tagging)
        return search_unmarked(p, intent, id);
    if (observe_search(p, p->kind->tagging ? OWNER_TAG : NULL, p->binding.tag, key, &ids) == STOP)
        return STOP;
    /* Where the id follows from the name, the new resource has the old one's. */
    if ((p->kind->tagging || p->kind->id_prefix) && !(p->kind->flags & KIND_STEADY_ID))
        drop_known(p, ids, true);
    *id = xstrdup(tree_text(ids, "0"));
    return GO_ON;
}

static void remember_doubt(struct pass *p, int64_t deadline)
{
    if (p->kind->tagging && p->kind->identity == ID_ASSIGNED)
        p->binding.doubt = deadline + SIGNATURE_LIFE + p->in->settings->settle;
}

/* The resource that a create returned is ours once it shows our tag. Tags may lag, but not another owner's. */
static enum flow confirm_returned(struct pass *p, const struct intent *intent)
{
    CLEANUP(sighting_free) struct sighting returned = { 0 };

    if (observe(p, intent->returned, intent->key, &returned) == STOP)
        return STOP;
    const char *owner = tree_text(returned.have, "tags." OWNER_TAG);
    int64_t windows = sighting_exists(&returned) ? 1 : UNSEEN_WINDOWS, deadline = intent->deadline;
    int64_t limit = intent->deadline + (windows * p->in->settings->settle);

    if (text_is(p->binding.tag, owner)) {
        binding_fulfil(&p->binding, returned.id, intent->deadline);
        return GO_ON;
    }
    if (!owner && p->in->now < limit) {
        pass_wake(p, limit);
        return pass_wait(p);
    }
    binding_give_up(&p->binding);
    if (!owner)
        remember_doubt(p, deadline);
    return GO_ON;
}

enum flow recover_intent(struct pass *p)
{
    const struct intent *intent = p->binding.intent;
    bool foreign = intent->state == INTENT_FOREIGN;
    int64_t deadline = intent->deadline, limit = deadline + p->in->settings->settle;
    AUTO_FREE char *id = NULL;

    if (text_is(intent->token, tree_text(p->in->memory, "unsent"))) {
        binding_give_up(&p->binding);
        return GO_ON;
    }
    if (intent->returned)
        return confirm_returned(p, intent);
    if (foreign && !sighting_exists(&p->seen) && kind_is_id(p->kind, p->external_name)) {
        if (observe(p, p->external_name, intent->key, &p->seen) == STOP)
            return STOP;
        if (sighting_exists(&p->seen)) {
            binding_adopt(&p->binding, p->seen.id, p->seen.key, p->want.basis.text, p->in->now);
            return GO_ON;
        }
    }
    /* Only the create's reply holds the handle of its operation, and with it the reason for a failure. */
    if ((p->kind->operation.op.action && create_resend(p) == STOP) || search(p, intent, &id) == STOP)
        return STOP;
    if (id) {
        binding_fulfil(&p->binding, id, p->in->now);
        /* It may come from an earlier create, of other values. */
        if (p->binding.doubt)
            free(TAKE(p->binding.basis));
        /* Without a record of where its set-up stopped, the resource is taken as it is. */
        p->binding.bound.setup = foreign ? SETUP_DONE : SETUP_OWED;
        remember_doubt(p, deadline);
        return GO_ON;
    }
    /* Upstream's tags name no namespace, so namesakes in the others get the time to claim what is theirs. */
    bool due = foreign && (!p->in->type->namespaced || p->in->asked >= limit);

    if (due && can_search(p, intent->key) && search_foreign(p, intent->key) == STOP)
        return STOP;
    if (!p->binding.intent)
        return GO_ON;
    if (create_resend(p) == STOP)
        return STOP;
    if (p->in->asked >= limit) {
        binding_give_up(&p->binding);
        remember_doubt(p, deadline);
        return GO_ON;
    }
    pass_report(p, PHASE_CREATE,
                "%s%sthe outcome of a create is unknown, so trimtab looks for the resource until %s before it goes on; "
                "no action is needed",
                text_or(intent->error, ""), intent->error ? "; " : "", clock_format(limit, 0).text);
    pass_wake(p, limit);
    return pass_wait(p);
}

enum flow recover_latecomer(struct pass *p)
{
    CLEANUP(sighting_free) struct sighting late = { 0 };
    json_auto_t *key = wanted_select(p->kind, p->want.create, FIELD_KEY), *ids = NULL;

    if (!p->binding.doubt || !can_search(p, key))
        return GO_ON;
    if (observe_search(p, OWNER_TAG, p->binding.tag, key, &ids) == STOP)
        return STOP;
    drop_known(p, ids, false);
    if (json_array_size(ids) && observe(p, tree_text(ids, "0"), key, &late) == STOP)
        return STOP;
    if (!sighting_exists(&late))
        return GO_ON;
    binding_intend(&p->binding)->key = tree_copy(late.key);
    binding_fulfil(&p->binding, late.id, p->in->now);
    return pass_wake(p, p->in->now);
}

enum flow recover_twins(struct pass *p)
{
    CLEANUP(sighting_free) struct sighting twin = { 0 };
    int64_t doubt = p->binding.doubt;
    json_t *key = p->binding.bound.key;
    json_auto_t *ids = NULL;

    if (!doubt || !can_search(p, key) ||
        (tree_int(p->in->memory, "searched") == doubt && !object_deleting(p->in->object)))
        return GO_ON;
    if (observe_search(p, OWNER_TAG, p->binding.tag, key, &ids) == STOP)
        return STOP;
    drop_known(p, ids, false);
    if (!json_array_size(ids)) {
        if (p->in->asked >= doubt)
            tree_put(p->in->memory, "searched", json_integer(doubt));
        else if (!object_deleting(p->in->object))
            p->recheck = doubt;
        return GO_ON;
    }
    if (!p->policy.delete) {
        pass_report(p, PHASE_DELETE,
                    "%s is a twin left by a create whose reply was lost, and this object's policies forbid deleting "
                    "it; delete it in AWS",
                    tree_text(ids, "0"));
        return GO_ON;
    }
    if (observe(p, tree_text(ids, "0"), key, &twin) == STOP)
        return STOP;
    return sighting_exists(&twin) ? delete_resource(p, &twin) : GO_ON;
}

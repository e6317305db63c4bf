#include "planner/step/recover.h"

#include "planner/step/claim.h"
#include "planner/step/create.h"
#include "planner/step/naming.h"
#include "planner/step/observe.h"
#include "planner/step/proof.h"
#include "planner/step/reclaim.h"
#include "planner/step/twins.h"
#include "planner/step/unseen.h"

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

/* What upstream's create would have left: its default tags, or else the natural key. */
static enum flow search_foreign(struct pass *p, json_t *key)
{
    bool tagged = p->kind->tagging && !(p->kind->flags & KIND_CLASSIC);
    json_auto_t *ids = NULL, *both = json_array();
    json_t *id;

    if (observe_search(p, tagged ? "crossplane-name" : NULL, object_name(p->in->object), key, &ids) == STOP)
        return STOP;
    twins_drop_known(p, ids, false);
    TREE_EACH(id, ids) {
        bool taken = false;

        if (observe(p, json_string_value(id), key, &p->seen) == STOP || proof_is_taken(p, &p->seen, &taken) == STOP)
            return STOP;
        if (sighting_exists(&p->seen) && !taken && (!tagged || proof_has_name_tags(p, &p->seen)))
            json_array_append(both, id);
    }
    sighting_free(&p->seen);
    if (json_array_size(both) > 1)
        return twins_ask_which(p, both);
    if (json_array_size(both) && observe(p, tree_text(both, "0"), key, &p->seen) == STOP)
        return STOP;
    /* Upstream's marks say that it set out to make one, and so does the natural key where there are no tags. */
    if (json_array_size(both))
        reclaim_bind(p, &p->seen, tagged ? PROOF_NAME_TAGS : PROOF_STATUS, false);
    return GO_ON;
}

/* A resource whose one-time secret was lost will be deleted, and no tag marks it as ours. So the search waits until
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
    twins_drop_known(p, ids, true);
    TREE_EACH(each, ids) {
        struct sighting listed = { .id = (char *)json_string_value(each), .key = intent->key };
        bool taken = false;

        if (proof_is_taken(p, &listed, &taken) == STOP)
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

/* The key was free before a create that carried no tags, so what has it now is ours unless it names an owner. */
static enum flow search_untagged(struct pass *p, json_t *key, char **id)
{
    CLEANUP(sighting_free) struct sighting found = { 0 };
    json_auto_t *ids = NULL;

    if (observe_search(p, NULL, NULL, key, &ids) == STOP)
        return STOP;
    if (!(p->kind->flags & KIND_STEADY_ID))
        twins_drop_known(p, ids, true);
    if (json_array_size(ids) && observe(p, tree_text(ids, "0"), key, &found) == STOP)
        return STOP;
    *id = sighting_exists(&found) && !sighting_tag(&found, OWNER_TAG) ? xstrdup(found.id) : NULL;
    return GO_ON;
}

/* Sets @id to what the intent made, if that can be found, and @crowded if anything has the object's tag. */
static enum flow search(struct pass *p, const struct intent *intent, char **id, bool *crowded)
{
    CLEANUP(sighting_free) struct sighting named = { 0 };
    json_t *key = intent->key;
    json_auto_t *ids = NULL;

    if (intent->id) {
        if (observe(p, intent->id, key, &named) == STOP)
            return STOP;
        /* A name that was free before the create settles it only where the create could carry no tag. */
        bool ours = !kind_tags_at_create(p->kind) || intent->bare || proof_has_owner_tag(p, &named);
        AUTO_FREE char *serial = p->kind->serial && named.raw ? tree_plain(tree_get(named.raw, p->kind->serial)) : NULL;

        *id = named.state > STATE_DELETING && ours && !text_is(serial, p->binding.bound.serial) ? xstrdup(named.id)
                                                                                                : NULL;
        return GO_ON;
    }
    if (!observe_can_search(p, key) || (intent->state == INTENT_FOREIGN && !p->kind->tagging))
        return GO_ON;
    if (p->kind->create.reveal && !p->kind->tagging)
        return search_unmarked(p, intent, id);
    if (intent->bare || (p->kind->tagging && !kind_tags_at_create(p->kind) && intent->state != INTENT_FOREIGN))
        return search_untagged(p, key, id);
    if (observe_search(p, p->kind->tagging || p->kind->owner_tagging ? OWNER_TAG : NULL, p->binding.tag, key, &ids) ==
        STOP)
        return STOP;
    /* Where the id follows from the name, the new resource has the old one's. */
    if ((p->kind->tagging || p->kind->id_prefix) && !(p->kind->flags & KIND_STEADY_ID))
        twins_drop_known(p, ids, true);
    if (p->kind->tagging && !(p->kind->flags & KIND_STEADY_ID) && twins_drop_copies(p, ids, key) == STOP)
        return STOP;
    *crowded = json_array_size(ids) > 0;
    if (p->kind->tagging && intent->state != INTENT_FOREIGN && twins_keep_lost(p, ids, key) == STOP)
        return STOP;
    if (p->kind->tagging && twins_choose(p, ids, key, &named) == STOP)
        return STOP;
    *id = xstrdup(p->kind->tagging ? named.id : tree_text(ids, "0"));
    return GO_ON;
}

/* Notes that the open intent may yet produce a twin. Call it before the intent is closed. */
static void remember_doubt(struct pass *p)
{
    if (!p->kind->tagging || p->kind->identity != ID_ASSIGNED)
        return;
    p->binding.doubt = p->binding.intent->deadline + SIGNATURE_LIFE + p->in->settings->settle;
    binding_lose(&p->binding);
}

/* The resource that a create returned is ours once it shows our tag. Tags may lag, but not another owner's. */
static enum flow confirm_returned(struct pass *p, const struct intent *intent)
{
    CLEANUP(sighting_free) struct sighting returned = { 0 };

    if (observe(p, intent->returned, intent->key, &returned) == STOP)
        return STOP;
    const char *owner = tree_text(returned.have, "tags." OWNER_TAG);
    int64_t windows = sighting_exists(&returned) ? 1 : UNSEEN_WINDOWS;
    int64_t limit = intent->deadline + (windows * p->in->settings->settle);

    if (text_is(p->binding.tag, owner) || (intent->bare && !owner && sighting_exists(&returned))) {
        binding_fulfil(&p->binding, returned.id, intent->deadline);
        return GO_ON;
    }
    if (!owner && p->in->now < limit) {
        pass_wake(p, limit);
        return pass_wait(p);
    }
    if (!sighting_exists(&returned) && unseen_check_intent(p) == STOP)
        return STOP;
    if (!owner)
        remember_doubt(p);
    binding_give_up(&p->binding);
    return GO_ON;
}

enum flow recover_intent(struct pass *p)
{
    const struct intent *intent = p->binding.intent;
    bool foreign = intent->state == INTENT_FOREIGN, doubted = p->binding.doubt, crowded = false;
    int64_t limit = intent->deadline + p->in->settings->settle;
    AUTO_FREE char *id = NULL;

    if (text_is(intent->token, tree_text(p->in->memory, "unsent"))) {
        binding_give_up(&p->binding);
        return GO_ON;
    }
    if (intent->returned)
        return confirm_returned(p, intent);
    bool imports = foreign || (intent->accepted && naming_is_import(p));

    if (imports && !sighting_exists(&p->seen) && kind_is_id(p->kind, p->external_name)) {
        if (observe(p, p->external_name, intent->key, &p->seen) == STOP)
            return STOP;
        if (sighting_exists(&p->seen)) {
            reclaim_bind(p, &p->seen, PROOF_NAME, false);
            return GO_ON;
        }
    }
    tree_put_text(p->names, "lostToken", intent->token);
    /* Only the create's reply holds the handle of its operation, and with it the reason for a failure. */
    if ((p->kind->operation.op.action && create_resend(p) == STOP) || search(p, intent, &id, &crowded) == STOP)
        return STOP;
    if (id) {
        remember_doubt(p);
        binding_fulfil(&p->binding, id, p->in->now);
        p->binding.bound.proof =
            kind_tags_at_create(p->kind) && !p->binding.bound.bare ? PROOF_OWNER_TAG : PROOF_CREATED;
        /* The resource may come from an earlier create, with other values. */
        if (doubted)
            free(TAKE(p->binding.basis));
        /* Without a record of where its set-up stopped, the resource is taken as it is. */
        p->binding.bound.setup = foreign ? SETUP_DONE : SETUP_PENDING;
        return GO_ON;
    }
    /* Upstream's tags name no namespace, so namesakes in the others get the time to claim what is theirs. */
    bool due = foreign && (!p->in->type->namespaced || p->in->asked >= limit);

    if (due && observe_can_search(p, intent->key) && search_foreign(p, intent->key) == STOP)
        return STOP;
    if (!p->binding.intent)
        return GO_ON;
    if (!crowded && create_resend(p) == STOP)
        return STOP;
    if (p->in->asked >= limit) {
        if (unseen_check_intent(p) == STOP)
            return STOP;
        remember_doubt(p);
        binding_give_up(&p->binding);
        return GO_ON;
    }
    pass_report(p, PHASE_CREATE,
                "%s%sthe outcome of a create is unknown, so trimtab looks for the resource until %s before it goes on; "
                "no action is needed",
                text_or(intent->error, ""), intent->error ? "; " : "", clock_format(limit, 0).text);
    pass_wake(p, limit);
    return pass_wait(p);
}

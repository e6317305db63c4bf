/* Before a resource is made: finding the one that the object has after all. Its binding may come from a backup, or be
 * lost with the cluster, and a create that was given up may land late. */
#include "planner/step/reclaim.h"

#include "common/engine/identity.h"
#include "planner/step/claim.h"
#include "planner/step/naming.h"
#include "planner/step/observe.h"
#include "planner/step/proof.h"
#include "planner/step/replace_old.h"
#include "planner/step/twins.h"

/* Whether @found is from a create that was given up, and so has not been set up. One from after a backup has been. */
static bool is_latecomer(const struct pass *p, const struct sighting *found, bool retire)
{
    const struct binding *b = &p->binding;

    if (!p->restored)
        return b->doubt || !b->bound.id || retire;
    return binding_has_lost(b, sighting_tag(found, RETRY_TAG)) &&
           b->doubt - SIGNATURE_LIFE - p->in->settings->settle > object_created(p->in->object);
}

void reclaim_bind(struct pass *p, const struct sighting *found, enum proof proof, bool retire)
{
    struct binding *b = &p->binding;
    bool late = is_latecomer(p, found, retire);
    /* Secret values went to the successor as they had gone to the resource that the binding knows. */
    json_auto_t *kept = late ? NULL : tree_copy(b->kept);

    if (proof != PROOF_OWNER_TAG || p->source != BINDING_FOUND) {
        if (retire)
            binding_retire(b, replace_leaves_old(p));
        binding_adopt(b, found->id, found->key, p->want.basis.text, p->in->now);
    } else {
        *binding_intend(b) = (struct intent){ .retire = retire,
                                              .leave = retire && replace_leaves_old(p),
                                              .consumed = pass_replace_is_ordered(p) ? xstrdup(b->bound.id) : NULL,
                                              .key = tree_copy(found->key),
                                              .kept = TAKE(kept) };
        binding_fulfil(b, found->id, p->in->now);
        b->bound.setup = late ? SETUP_PENDING : SETUP_DONE;
    }
    b->bound.proof = proof;
}

static enum flow take(struct pass *p, const struct sighting *found, enum proof proof, bool retire)
{
    reclaim_bind(p, found, proof, retire);
    return pass_wake(p, p->in->now);
}

enum flow reclaim_refuse(struct pass *p, const struct sighting *found)
{
    json_auto_t *named = identity_parse(p->kind, p->external_name);
    AUTO_FREE char *unlike = proof_has_name_tags(p, found) ? proof_difference(p, found, false) : NULL;
    struct scope s = pass_scope(p, found);
    struct error err;

    pass_ready(p, sighting_exists(&p->seen) && found != &p->seen ? p->ready : "Creating", NULL);
    if (p->kind->adoptable && p->kind->adoptable(&s, named, &err) < 0)
        return pass_fail(p, PHASE_CREATE, "%s", err.text);
    if (unlike)
        return pass_fail(p, PHASE_CREATE,
                         "%s already exists with this object's tags, but is not the resource that the spec describes: "
                         "%s, and that field cannot change; correct the spec, or to import it as it is, set the "
                         "annotation " ANNOTATION_ADOPT ": %s",
                         found->id, unlike, found->id);
    return pass_fail(p, PHASE_CREATE,
                     "%s already exists and is not this object's, so trimtab leaves it alone; to import it, set the "
                     "annotation " ANNOTATION_EXTERNAL_NAME " to %s",
                     found->id, found->id);
}

enum flow reclaim_obstacle(struct pass *p, const struct sighting *found, bool retire)
{
    const struct record *known = binding_record(&p->binding, found->id);
    enum proof proof = known ? known->proof : PROOF_NONE;

    /* What the object has just deleted may still be listed. */
    if (known && (known == &p->binding.bound || known->presence == PRESENCE_DELETED))
        return pass_wait(p);
    if (!proof_suffices(proof) && proof_find(p, found, naming_is_given(p, found), &proof) == STOP)
        return STOP;
    return proof_suffices(proof) ? take(p, found, proof, retire) : reclaim_refuse(p, found);
}

/* The key to search by: the spec's, and where AWS or trimtab chose a part, the last resource's. */
static json_t *search_key(struct pass *p)
{
    struct scope s = pass_scope(p, NULL);

    s.want = p->want.create;
    json_auto_t *want = wanted_with_initials(p->want.create, &s), *initial = wanted_select(p->kind, want, FIELD_KEY);
    json_t *key = wanted_select(p->kind, p->want.create, FIELD_KEY);

    json_object_update_missing(key, p->binding.bound.key);
    json_object_update_missing(key, initial);
    return key;
}

static enum flow check_renamed(struct pass *p)
{
    const struct record *bound = &p->binding.bound;
    struct scope s = pass_scope(p, NULL);
    json_auto_t *items = NULL;

    if (!p->kind->renamed.op.action || !bound->serial || bound->presence == PRESENCE_DELETED ||
        pass_replace_is_ordered(p))
        return GO_ON;
    if (observe_items(p, &p->kind->renamed, &s, &items) == STOP)
        return STOP;
    const char *name = tree_text(json_array_get(items, 0), p->kind->id_path);

    if (!name)
        return GO_ON;
    pass_ready(p, "Unavailable", xasprintf("it has been renamed to %s", name));
    return pass_fail(p, PHASE_OBSERVE,
                     "%s has been renamed to %s, and is not made again: rename it back, or set the "
                     "annotation " ANNOTATION_EXTERNAL_NAME
                     " to %s, or to have an empty one made, set the annotation " ANNOTATION_REPLACE ": %s",
                     bound->id, name, name, bound->id);
}

enum flow reclaim_by_owner_tag(struct pass *p)
{
    CLEANUP(sighting_free) struct sighting found = { 0 };
    json_auto_t *key = search_key(p), *ids = NULL;
    json_t *id;

    if (p->kind->identity != ID_ASSIGNED || !p->kind->tagging || !observe_can_search(p, key))
        return GO_ON;
    if (twins_list_unknown(p, key, &ids) == STOP)
        return STOP;
    /* The object has deleted the last resource itself, so what no lost create accounts for was copied from that. */
    if (p->binding.bound.presence == PRESENCE_DELETED && !p->restored && !p->binding.hearsay) {
        json_auto_t *all = tree_copy(ids);

        if (twins_keep_lost(p, ids, key) == STOP)
            return STOP;
        TREE_EACH(id, all)
            if (!tree_find(ids, "", json_string_value(id)))
                twins_note_copy(p, json_string_value(id));
    }
    if (twins_choose(p, ids, key, &found) == STOP)
        return STOP;
    if (!sighting_exists(&found))
        return GO_ON;
    /* A young bound resource may only be hidden by lag, and then @found is a copy of it. */
    int64_t sure = p->binding.bound.at + (UNSEEN_WINDOWS * p->in->settings->settle);
    bool hidden = !p->restored && absence_proved_at(p, &p->binding.bound, &p->seen) && p->in->asked < sure;

    if (hidden && !binding_has_lost(&p->binding, sighting_tag(&found, RETRY_TAG)))
        return pass_wake(p, sure);
    return take(p, &found, PROOF_OWNER_TAG, false);
}

/* Sets @found to the one resource among @ids that no other object has, and that has the object's tags if the kind has
 * any. If there are several, a person must say which. */
static enum flow find_unclaimed(struct pass *p, json_t *ids, json_t *key, struct sighting *found)
{
    json_auto_t *vacant = json_array();
    json_t *id;

    twins_drop_known(p, ids, true);
    TREE_EACH(id, ids) {
        bool taken = false;

        if (observe(p, json_string_value(id), key, found) == STOP ||
            (sighting_exists(found) && proof_is_taken(p, found, &taken) == STOP))
            return STOP;
        if (sighting_exists(found) && !taken && (!p->kind->tagging || proof_has_name_tags(p, found)))
            json_array_append(vacant, id);
    }
    sighting_free(found);
    if (json_array_size(vacant) > 1)
        return twins_ask_which(p, vacant);
    return json_array_size(vacant) ? observe(p, tree_text(vacant, "0"), key, found) : GO_ON;
}

/* Two clusters may have objects of one name, so the crossplane-* tags are searched for only under --reclaim, or within
 * one parent. */
static enum flow reclaim_by_name_tags(struct pass *p)
{
    CLEANUP(sighting_free) struct sighting found = { 0 };
    bool asked = p->in->settings->reclaim || (p->kind->flags & KIND_WITHIN_PARENT);
    json_auto_t *key = asked ? search_key(p) : NULL, *ids = NULL;
    enum proof proof = PROOF_NONE;

    if (!asked || p->binding.bound.id || p->kind->identity != ID_ASSIGNED || !p->kind->tagging ||
        !observe_can_search(p, key))
        return GO_ON;
    if (observe_search(p, "crossplane-name", object_name(p->in->object), key, &ids) == STOP ||
        find_unclaimed(p, ids, key, &found) == STOP ||
        (sighting_exists(&found) && proof_find(p, &found, false, &proof) == STOP))
        return STOP;
    if (!sighting_exists(&found))
        return GO_ON;
    return proof_suffices(proof) ? take(p, &found, proof, false) : reclaim_refuse(p, &found);
}

/* Finds an untagged resource that the object made after its backup. Unless the parent's object vouches for it, it is
 * only observed, which still keeps another from being made. */
static enum flow reclaim_successor(struct pass *p)
{
    CLEANUP(sighting_free) struct sighting found = { 0 };
    json_auto_t *key = NULL, *items = NULL;
    struct scope s = pass_scope(p, NULL);
    bool once = p->kind->create.reveal != NULL, vouched = false;
    enum proof proof = PROOF_NONE;

    if (!p->kind->successor.op.action || (once && !(p->restored && p->binding.bound.id)))
        return GO_ON;
    if (!once && proof_ask_parent(p, &vouched) == STOP)
        return STOP;
    if (!once && !vouched)
        return GO_ON;
    s.key = key = search_key(p);
    if (observe_items(p, &p->kind->successor, &s, &items) == STOP)
        return STOP;
    json_auto_t *ids = tree_collect(items, p->kind->id_path);

    if (find_unclaimed(p, ids, key, &found) == STOP ||
        (sighting_exists(&found) && proof_find(p, &found, false, &proof) == STOP))
        return STOP;
    return sighting_exists(&found) && (once || proof_suffices(proof)) ? take(p, &found, proof, false) : GO_ON;
}

/* Upstream may have had the object since the binding was written, and made its resource again. Where upstream's
 * external name is not the id, only the status names the new one. */
static enum flow reclaim_by_status(struct pass *p)
{
    CLEANUP(sighting_free) struct sighting found = { 0 };
    const struct binding *b = &p->binding;
    const char *id = binding_status_id(p->kind, p->in->object);
    bool taken = false;

    if (p->kind->identity != ID_ASSIGNED || !p->kind->tagging || !b->bound.id ||
        b->bound.presence == PRESENCE_DELETED || !kind_is_id(p->kind, id) || binding_record(b, id) ||
        text_is(b->former, id))
        return GO_ON;
    if (observe(p, id, b->bound.key, &found) == STOP)
        return STOP;
    if (!sighting_exists(&found) || !proof_has_name_tags(p, &found))
        return GO_ON;
    if (proof_is_taken(p, &found, &taken) == STOP)
        return STOP;
    return taken ? GO_ON : take(p, &found, PROOF_NAME_TAGS, false);
}

enum flow reclaim(struct pass *p)
{
    if (check_renamed(p) == STOP || (p->source == BINDING_FOUND && reclaim_by_owner_tag(p) == STOP) ||
        reclaim_by_status(p) == STOP || reclaim_by_name_tags(p) == STOP)
        return STOP;
    return reclaim_successor(p);
}

/* A second object that claims the first one's resource, by its external name or by a forged binding. It is run by the
 * same step function, with no faults, and whatever it sends to that resource breaks a promise. */
#include "tests/model/world.h"
#include "tests/unit/support.h"

enum { MOST_STEPS = 50 };

static const struct api_type *other_scope(const struct api_type *type)
{
    AUTO_FREE char *id = xasprintf("%s.ec2.aws.%supbound.io", type->name, type->namespaced ? "" : "m.");

    return registry_find(id);
}

void rival_vanish(struct world *w)
{
    if (w->rival.object) {
        trace(w, "the rival is gone");
        w->renewed = w->dirty = true;
    }
    json_decref(w->rival.object);
    json_decref(w->rival.journal);
    json_decref(w->rival.memory);
    w->rival = (struct rival){ 0 };
}

/* The first object's binding under the rival's name, as one who has read it would write it. */
static void forge(struct world *w, json_t *object, const struct thing *t)
{
    json_auto_t *stolen = stored_binding(w), *binding = json_deep_copy(stolen);
    AUTO_FREE char *name = object_key(object);

    tree_put_text(binding, "kind", w->rival.type->id);
    tree_put_text(binding, "name", name);
    json_object_del(binding, "intent");
    if (chance(w, 50)) {
        tree_put(binding, "retire",
                 json_pack("[{s:s, s:O*, s:s}]", "id", t->id, "key", tree_get(binding, "key"), "proof", "created"));
        json_object_del(binding, "key");
        tree_put_text(binding, "id", w->subject->named ? "dead" : w->subject->keyed ? NULL : "sg-0000dead");
    }
    AUTO_FREE char *text = tree_dump(binding);

    json_object_set_new(tree_get(object, "metadata.annotations"), BINDING, json_string(text));
    tree_put_text(object, "metadata.finalizers.0", FINALIZER);
    w->saw[SAW_forged_binding] = true;
}

/* The resource that the first object has, and is known to have. */
static struct thing *contested(struct world *w)
{
    json_auto_t *binding = stored_binding(w);
    struct thing *t = thing_named(w, w->account, tree_text(binding, "id"));

    return t && is_ours(t) && t->held && !t->guarded && tree_text(binding, "proof") && !w->tamperings ? t : NULL;
}

void rival_appear(struct world *w)
{
    struct thing *t = contested(w);
    json_auto_t *binding = stored_binding(w);

    if (!t || w->rival.object || w->rebinding || tree_get(binding, "retire"))
        return;
    const struct api_type *type = chance(w, 50) ? other_scope(w->type) : w->type;
    /* Without tags to tell who came first, the older object rightly wins. */
    bool older = t->request && !w->subject->keyed && !w->restores && !w->lag && chance(w, 50);
    json_t *object = parse("{'metadata':{'uid':'rival','annotations':{}},'spec':{}}");

    w->rival = (struct rival){ .type = type, .object = object, .memory = json_object(), .thing = t };
    tree_put_text(object, "metadata.name", type->namespaced ? "it" : "rival");
    tree_put_text(object, "metadata.namespace", type->namespaced ? "theirs" : NULL);
    tree_put_text(object, "metadata.creationTimestamp", clock_format(older ? HOUR : w->now + SECOND, 0).text);
    tree_put(object, "spec.forProvider", json_deep_copy(tree_get(w->object, "spec.forProvider")));
    tree_put_text(tree_get(object, "spec.forProvider"), w->subject->fixed.field, t->fixed);
    tree_put_text(tree_get(object, "spec.forProvider"), w->subject->mutable.field,
                  w->subject->mutable.values[roll(w, 3)]);
    tree_put(object, "spec.managementPolicies", json_pack("[s, s]", "Observe", chance(w, 50) ? "Update" : "Delete"));
    if (chance(w, 40))
        forge(w, object, t);
    if (!object_annotation(object, BINDING) || chance(w, 50))
        json_object_set_new(tree_get(object, "metadata.annotations"), ANNOTATION_EXTERNAL_NAME, json_string(t->id));
    if (chance(w, 20))
        json_object_set_new(tree_get(object, "metadata.annotations"), PAUSED, json_string("true"));
    trace_tree(w, "A RIVAL appears", object);
    w->saw[type == w->type ? SAW_rival_in_scope : SAW_rival_in_other_scope] = w->renewed = w->dirty = true;
    t->sought = true;
    w->saw[SAW_older_rival] |= older;
}

void rival_delete(struct world *w)
{
    tree_put_text(w->rival.object, "metadata.deletionTimestamp", clock_format(w->now, 0).text);
}

void rival_claim(json_t *others, const char *claim, const struct api_type *type, const json_t *object,
                 const json_t *journal)
{
    json_auto_t *claimant = NULL;
    AUTO_FREE char *own = object ? step_claim(type, object, journal, &claimant) : NULL;

    if (text_is(own, claim))
        json_array_append(others, claimant);
}

static json_t *answer(struct world *w, const json_t *request)
{
    if (tree_get(request, "config"))
        return json_pack("{s:s, s:s}", "account", w->rival.thing->account, "partition", "aws");
    if (tree_get(request, "definition"))
        return json_object();
    if (!tree_get(request, "claim"))
        return aws_read(w, request, w->rival.thing->account);
    json_t *others = json_array();

    rival_claim(others, tree_text(request, "claim"), w->type, w->object, w->journal);
    return json_pack("{s:o}", "others", others);
}

static void carry_out(struct world *w, const struct decision *d)
{
    struct rival *r = &w->rival;
    const struct thing *t = d->call ? aws_target(w, d->call, r->thing->account) : NULL;
    json_t *after = tree_get(d->patch, "after");

    /* A copy is nobody's, so the rival could as well import it. */
    require(w, !t || !thing_item(t) || t->copy, "11: the rival sends %s to %s", tree_text(d->call, "action"),
            t ? t->id : "");
    if (after)
        json_object_update(tree_get(r->object, "metadata"), tree_get(after, "metadata"));
    if (d->binding)
        hold(&r->journal, d->binding);
    if (d->status)
        json_object_set(r->object, "status", d->status);
    trace_tree(w, "  the rival's pass", d->report);
    w->saw[SAW_rival_gave_way] |= tree_get(r->journal, "yielded") != NULL;
    if (object_deleting(r->object) && !object_has_finalizer(r->object, FINALIZER)) {
        w->saw[SAW_rival_deleted] = true;
        rival_vanish(w);
    }
}

void rival_pass(struct world *w)
{
    struct rival *r = &w->rival;
    CLEANUP(decision_free) struct decision d = { 0 };
    json_auto_t *reads = json_object();
    json_t *request;

    /* What the first object lets go of is the rival's to take. While it is away in a backup, it is not. */
    if (r->object && w->object && contested(w) != r->thing)
        rival_vanish(w);
    if (!r->object)
        return;
    struct step_input in = { r->type, &w->settings, r->object, NULL,    r->journal,
                             reads,   r->memory,    w->now,    "token", w->now };

    for (int steps = 0; step_decide(&in, &d), d.reads && steps < MOST_STEPS; steps++) {
        TREE_EACH(request, d.reads)
            json_object_set_new(reads, tree_digest(request).text, answer(w, request));
        decision_free(&d);
    }
    carry_out(w, &d);
}

/* What users, other tools and bad luck do to the object, the journal and AWS. */
#include "tests/model/world.h"
#include "tests/unit/support.h"

static const char *any_value(struct world *w, const struct trait *trait)
{
    return trait->values[roll(w, ARRAY_LEN(trait->values))];
}

static struct thing *any_live(struct world *w)
{
    struct thing *found = NULL;
    int count = 0;

    THING_EACH(t, w)
        if (thing_item(t) && roll(w, ++count) == 0)
            found = t;
    return found;
}

static void edit(struct world *w, const struct trait *trait)
{
    AUTO_FREE char *path = xasprintf("spec.forProvider.%s", trait->field);

    cluster_edit(w, path, any_value(w, trait));
}

static void edit_mutable(struct world *w)
{
    edit(w, &w->subject->mutable);
}

static void edit_fixed(struct world *w)
{
    edit(w, &w->subject->fixed);
}

static void order_replacement(struct world *w)
{
    const struct thing *t = any_live(w);

    if (chance(w, 70))
        edit_fixed(w);
    cluster_annotate(w, REPLACE, t && chance(w, 85) ? t->id : "never");
}

static void toggle_orphan(struct world *w)
{
    w->ever_orphan = true;
    cluster_edit(w, "spec.deletionPolicy", tree_get(w->object, "spec.deletionPolicy") ? NULL : "Orphan");
}

static void toggle_pause(struct world *w)
{
    cluster_annotate(w, PAUSED, object_annotation(w->object, PAUSED) ? NULL : "true");
}

void mishap_second_thoughts(struct world *w)
{
    if (w->object)
        (chance(w, 50) ? toggle_orphan : toggle_pause)(w);
}

static void delete_object(struct world *w)
{
    json_auto_t *binding = stored_binding(w);

    if (object_deleting(w->object))
        return;
    w->saw[SAW_deleted_with_open_intent] |= tree_get(binding, "intent") != NULL;
    cluster_edit(w, "metadata.deletionTimestamp", clock_format(w->now, 0).text);
}

static void drift(struct world *w)
{
    struct thing *t = any_live(w);
    json_t *item = json_deep_copy(thing_item(t));

    if (!t)
        return;
    trace(w, "OUTSIDE: %s drifts", t->id);
    tree_put_text(item, w->subject->mutable.path, any_value(w, &w->subject->mutable));
    t->drifted = true;
    thing_set(w, t, item);
}

static void delete_outside(struct world *w)
{
    struct thing *t = any_live(w);

    if (!t)
        return;
    trace(w, "OUTSIDE: %s is deleted", t->id);
    thing_set(w, t, NULL);
}

static struct thing *add_foreign(struct world *w, const char *fixed, const char *name)
{
    if ((w->subject->taken && thing_at(w, HOME, fixed)) ||
        (w->subject->named && thing_item(thing_named(w, HOME, name))))
        return NULL;
    struct thing *t = thing_add(w, HOME, fixed, name);

    trace(w, "OUTSIDE: somebody makes %s %s", t->id, fixed);
    return t;
}

static void create_outside(struct world *w)
{
    add_foreign(w, any_value(w, &w->subject->fixed), "it");
}

/* Between two polls, somebody deletes the resource and makes their own under its name or key. */
static void take_our_place(struct world *w)
{
    struct thing *t = any_live(w);

    if (!t || !t->held || !w->subject->named || !text_equal(t->account, HOME))
        return;
    trace(w, "OUTSIDE: %s is deleted", t->id);
    thing_set(w, t, NULL);
    add_foreign(w, t->fixed, t->id);
    w->saw[SAW_namesake_in_our_place] = true;
}

static void copy_with_tags(struct world *w)
{
    const struct thing *original = any_live(w);

    if (!original || !original->held || !original->request || original->released || w->subject->keyed ||
        !text_equal(original->account, HOME))
        return;
    json_t *tags = tree_get(thing_item(original), "tags");
    struct thing *t = add_foreign(w, w->subject->taken ? any_value(w, &w->subject->fixed) : original->fixed, "copy");

    if (!t)
        return;
    trace(w, "    as a copy of %s", original->id);
    tree_put(thing_item(t), "tags", json_deep_copy(tags));
    t->copy = true;
}

static void delete_rival(struct world *w)
{
    (w->rival.object ? rival_delete : rival_appear)(w);
}

static void uninstall(struct world *w)
{
    if (object_deleting(w->object) || chance(w, 70))
        return;
    trace(w, "USER deletes the CRD");
    w->saw[SAW_uninstalled] = w->uninstalling = true;
    delete_object(w);
}

/* With both copies of the binding harmed only the tag is left, and it leads only to what the object made itself,
 * in the account that the credentials lead to. */
static bool tag_suffices(const struct world *w)
{
    return !w->subject->keyed && !w->subject->named && !w->rebinding && !w->moved && !w->slow;
}

static bool both_harmed(const struct world *w)
{
    return w->journal_harmed && w->tamperings;
}

static void name_foreign(struct world *w)
{
    AUTO_FREE char *name = xasprintf("theirs%d", w->thing_count);
    const char *fixed =
        chance(w, 50) ? cluster_wanted(w->object, &w->subject->fixed) : any_value(w, &w->subject->fixed);
    struct thing *t = both_harmed(w) || w->subject->keyed || w->restores ? NULL : add_foreign(w, fixed, name);

    if (!t)
        return;
    /* It has been there for long. */
    t->versions[0].at -= HOUR;
    t->given = w->rebinding = true;
    t->guarded = chance(w, 25);
    w->renamings++;
    cluster_annotate(w, ANNOTATION_EXTERNAL_NAME, t->id);
}

/* The annotation is edited to say that the object made somebody else's resource, or is to delete it. */
static void forge_binding(struct world *w)
{
    json_auto_t *stored = stored_binding(w), *binding = json_deep_copy(stored);
    AUTO_FREE char *name = xasprintf("theirs%d", w->thing_count);
    bool harmless = tree_text(binding, "id") && !tree_get(binding, "intent") && !w->subject->keyed &&
                    !w->journal_harmed && !w->restores;
    struct thing *t = harmless ? add_foreign(w, any_value(w, &w->subject->fixed), name) : NULL;

    if (!t)
        return;
    t->versions[0].at -= HOUR;
    tree_put(binding, "retire", json_pack("[{s:s, s:s, s:b}]", "id", t->id, "proof", "created", "twin", chance(w, 50)));
    tree_put(binding, "seq", json_integer(tree_int(binding, "seq") + 1));
    AUTO_FREE char *text = tree_dump(binding);

    cluster_annotate(w, BINDING, text);
    w->saw[SAW_own_binding_forged] = true;
}

static void name_nothing(struct world *w)
{
    AUTO_FREE char *id = xasprintf("%s0000dead", text_or(w->subject->prefix, "r-"));

    cluster_annotate(w, ANNOTATION_EXTERNAL_NAME, id);
}

static void tamper(struct world *w)
{
    json_auto_t *binding = stored_binding(w);
    int64_t how = roll(w, 5);

    /* Until the journal has synced an adoption, the annotation is its only copy. */
    if (w->restores || (w->journal_harmed && !tag_suffices(w)) ||
        (w->rebinding && tree_int(binding, "seq") > tree_int(w->synced, "seq")))
        return;
    w->tamperings++;
    w->renamings++;
    w->saw[SAW_both_copies_lost] |= w->journal_harmed && how < 2;
    if (how > 2) {
        w->saw[SAW_name_overwritten] = true;
        if (how == 3)
            name_nothing(w);
        else
            cluster_annotate(w, ANNOTATION_EXTERNAL_NAME, chance(w, 50) ? "my-name" : NULL);
        return;
    }
    bool back = how == 2 && w->old_annotations && !w->rebinding;
    json_t *next = json_deep_copy(w->object);

    trace(w, "USER %s the annotations", back ? "rolls back" : "wipes");
    w->saw[back ? SAW_annotations_rolled_back : SAW_annotations_wiped] = true;
    tree_put(next, "metadata.annotations", back ? json_deep_copy(w->old_annotations) : json_object());
    cluster_store(w, next);
}

/* Between two runs of the planner. */
static void harm_journal(struct world *w)
{
    bool back = w->old_journal && chance(w, 50);

    if (w->tamperings && !tag_suffices(w))
        return;
    trace(w, "the journal is %s", back ? "rolled back" : "lost");
    w->saw[back ? SAW_journal_rolled_back : SAW_journal_lost] = w->journal_harmed = true;
    w->saw[SAW_both_copies_lost] |= !object_annotation(w->object, BINDING) && w->synced && !back;
    hold(&w->synced, back ? w->old_journal : NULL);
    planner_crash(w);
}

static void switch_account(struct world *w)
{
    if (both_harmed(w) || w->restores)
        return;
    w->account = text_equal(w->account, HOME) ? ELSEWHERE : HOME;
    trace(w, "USER's credentials now lead to %s", w->account);
    w->saw[SAW_other_account] |= w->ever_bound;
    w->moved = w->renewed = w->dirty = true;
}

static void toggle_freeze(struct world *w)
{
    w->frozen = !w->frozen;
    trace(w, "USER %s the ProviderConfig", w->frozen ? "pauses" : "resumes");
    w->renewed = w->dirty = true;
}

void mishap(struct world *w, bool in_pass)
{
    static void (*const all[])(struct world *) = {
        edit_mutable,
        edit_fixed,
        order_replacement,
        order_replacement,
        toggle_orphan,
        toggle_pause,
        delete_object,
        delete_object,
        drift,
        delete_outside,
        delete_outside,
        create_outside,
        name_foreign,
        tamper,
        tamper,
        tamper,
        switch_account,
        harm_journal,
        harm_journal,
        harm_journal,
        take_our_place,
        copy_with_tags,
        copy_with_tags,
        rival_appear,
        rival_appear,
        delete_rival,
        forge_binding,
        restore_cluster,
        restore_cluster,
        uninstall,
    };
    void (*chosen)(struct world *) =
        all[(chance(w, 60) ? w->favourites[roll(w, ARRAY_LEN(w->favourites))] : roll(w, INT32_MAX)) % ARRAY_LEN(all)];

    if (!w->object || !w->mishaps_left || (in_pass && (chosen == harm_journal || chosen == restore_cluster)))
        return;
    w->mishaps_left--;
    if (w->freezes && chance(w, 40))
        toggle_freeze(w);
    chosen(w);
    promises_on_change(w);
}

void mishaps_begin(struct world *w)
{
    json_t *object = parse(
        "{'metadata':{'name':'it','uid':'u1','creationTimestamp':'2023-01-01T00:00:00Z','annotations':{}},'spec':{}}");

    tree_put_text(object, "metadata.namespace", w->type->namespaced ? "ours" : NULL);
    tree_put(object, "spec.forProvider", parse(w->subject->spec));
    tree_put_text(object, "spec.forProvider.region", "eu-west-1");
    for (size_t i = 0; i < ARRAY_LEN(w->favourites); i++)
        w->favourites[i] = roll(w, INT32_MAX);
    cluster_store(w, object);
    edit_fixed(w);
    edit_mutable(w);
    if (chance(w, 15))
        create_outside(w);
    if (chance(w, 15))
        (chance(w, 70) ? name_foreign : name_nothing)(w);
    elapse(w, TWIN_BOUND);
    promises_on_change(w);
}

void mishaps_end(struct world *w)
{
    json_auto_t *binding = stored_binding(w);
    const char *account = tree_is(binding, "account", ELSEWHERE) ? ELSEWHERE : HOME;

    if (!text_equal(w->account, account))
        switch_account(w);
    if (object_annotation(w->object, PAUSED))
        toggle_pause(w);
    if (w->frozen)
        toggle_freeze(w);
    if (w->rival.object) {
        json_object_del(tree_get(w->rival.object, "metadata.annotations"), PAUSED);
        rival_pass(w);
    }
    if (w->rival.object) {
        rival_delete(w);
        rival_pass(w);
    }
    rival_vanish(w);
}

bool mishaps_order_another(struct world *w)
{
    const char *complaint = text_or(tree_text(object_condition(w->object, "Synced"), "message"), "");
    json_auto_t *binding = stored_binding(w);
    const char *id = tree_text(binding, "id");

    if (!strstr(complaint, "does not create another"))
        return false;
    promises_on_stop(w, thing_named(w, w->account, id));
    trace(w, "USER finds that %s is gone, and orders another", id);
    cluster_annotate(w, REPLACE, strstr(complaint, "used once") ? NULL : id);
    return true;
}

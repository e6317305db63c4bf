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

static struct thing *add_foreign(struct world *w, const char *fixed)
{
    if (w->subject->taken && thing_at(w, HOME, fixed))
        return NULL;
    struct thing *t = thing_add(w, HOME, fixed);

    trace(w, "OUTSIDE: somebody makes %s %s", t->id, fixed);
    return t;
}

static void create_outside(struct world *w)
{
    add_foreign(w, any_value(w, &w->subject->fixed));
}

/* With both copies of the binding harmed only the tag is left, and it leads only to what the object made itself,
 * in the account that the credentials lead to. */
static bool tag_suffices(const struct world *w)
{
    return !w->subject->keyed && !w->rebinding && !w->moved && !w->slow;
}

static bool both_harmed(const struct world *w)
{
    return w->journal_harmed && w->tamperings;
}

static void name_foreign(struct world *w)
{
    struct thing *t = both_harmed(w) || w->subject->keyed ? NULL : add_foreign(w, any_value(w, &w->subject->fixed));

    if (!t)
        return;
    /* It has been there for long. */
    t->versions[0].at -= HOUR;
    t->offered = w->rebinding = true;
    t->guarded = chance(w, 25);
    w->renamings++;
    cluster_annotate(w, ANNOTATION_EXTERNAL_NAME, t->id);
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
    if ((w->journal_harmed && !tag_suffices(w)) ||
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
    if (both_harmed(w))
        return;
    w->account = text_equal(w->account, HOME) ? ELSEWHERE : HOME;
    trace(w, "USER's credentials now lead to %s", w->account);
    w->saw[SAW_other_account] |= w->ever_bound;
    w->moved = w->renewed = w->dirty = true;
}

void mishap(struct world *w, bool in_pass)
{
    static void (*const all[])(struct world *) = {
        edit_mutable,  edit_fixed, order_replacement, order_replacement, toggle_orphan,  toggle_pause, delete_object,
        delete_object, drift,      delete_outside,    delete_outside,    create_outside, name_foreign, tamper,
        tamper,        tamper,     switch_account,    harm_journal,      harm_journal,   harm_journal,
    };
    void (*chosen)(struct world *) =
        all[(chance(w, 60) ? w->favourites[roll(w, ARRAY_LEN(w->favourites))] : roll(w, INT32_MAX)) % ARRAY_LEN(all)];

    if (!w->object || !w->mishaps_left || (in_pass && chosen == harm_journal))
        return;
    w->mishaps_left--;
    chosen(w);
    promises_on_change(w);
}

void mishaps_begin(struct world *w)
{
    json_t *object = parse("{'metadata':{'name':'it','uid':'u1','creationTimestamp':'2023-01-01T00:00:00Z','annotations':{}},'spec':{}}");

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
}

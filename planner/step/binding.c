#include "planner/step/binding.h"

#include "common/object.h"

static const struct member record_members[] = {
    { MEMBER(struct record, id) },
    { MEMBER_AS(struct record, key, MEMBER_OBJECT) },
    { MEMBER(struct record, at) },
    { MEMBER_IN_STATE("seen", struct record, presence, PRESENCE_SEEN) },
    { MEMBER_IN_STATE("deleted", struct record, presence, PRESENCE_DELETED) },
    { MEMBER_IN_STATE("fresh", struct record, setup, SETUP_OWED) },
    { MEMBER_IN_STATE("untouched", struct record, setup, SETUP_UNTOUCHED) },
    { 0 },
};

static const struct member intent_members[] = {
    { MEMBER_IN_STATE("spent", struct intent, state, INTENT_SPENT) },
    { MEMBER_IN_STATE("foreign", struct intent, state, INTENT_FOREIGN) },
    { MEMBER(struct intent, token) },
    { MEMBER(struct intent, aim) },
    { MEMBER(struct intent, deadline) },
    { MEMBER(struct intent, returned) },
    { MEMBER(struct intent, error) },
    { MEMBER(struct intent, retire) },
    { MEMBER(struct intent, id) },
    { MEMBER(struct intent, basis) },
    { MEMBER(struct intent, consumed) },
    { MEMBER_AS(struct intent, key, MEMBER_OBJECT) },
    { MEMBER_AS(struct intent, kept, MEMBER_OBJECT) },
    { 0 },
};

static const struct member awaiting_members[] = {
    { MEMBER(struct awaiting, aim) },
    { MEMBER(struct awaiting, at) },
    { 0 },
};

static const char *const origins[] = { "", "created", "adopted", NULL };
static const char *const outcomes[] = { "", "succeeded", "failed", NULL };

static const struct member binding_members[] = {
    { MEMBER(struct binding, v) },
    { MEMBER(struct binding, seq) },
    { MEMBER(struct binding, kind) },
    { MEMBER(struct binding, name) },
    { MEMBER(struct binding, uid) },
    { MEMBER(struct binding, tag) },
    { MEMBER(struct binding, account) },
    { MEMBER(struct binding, region) },
    { MEMBER_AS(struct binding, bound, MEMBER_INLINE), .members = record_members },
    { MEMBER_AS(struct binding, origin, MEMBER_WORD), .words = origins },
    { MEMBER(struct binding, basis) },
    { MEMBER_AS(struct binding, progress, MEMBER_OBJECT) },
    { MEMBER_AS(struct binding, kept, MEMBER_OBJECT) },
    { MEMBER_AS(struct binding, moving, MEMBER_OBJECT) },
    { MEMBER(struct binding, delivered) },
    { MEMBER_AS(struct binding, awaiting, MEMBER_STRUCT), .members = awaiting_members, sizeof(struct awaiting) },
    { MEMBER(struct binding, failure) },
    { MEMBER(struct binding, failures) },
    { MEMBER_AS(struct binding, intent, MEMBER_STRUCT), .members = intent_members, sizeof(struct intent) },
    { MEMBER(struct binding, doubt) },
    { MEMBER_AS(struct binding, retire, MEMBER_CHAIN), .members = record_members, sizeof(struct record) },
    { MEMBER(struct binding, former) },
    { MEMBER(struct binding, consumed) },
    { MEMBER(struct binding, restored) },
    { MEMBER(struct binding, echoed) },
    { MEMBER_AS(struct binding, outcome, MEMBER_WORD), .words = outcomes },
    { MEMBER(struct binding, unpublished) },
    { 0 },
};

void binding_decode(struct binding *b, const json_t *tree)
{
    *b = (struct binding){ 0 };
    members_read(binding_members, b, tree);
    binding_forget_retired(b, NULL);
}

json_t *binding_encode(const struct binding *b)
{
    return members_write(binding_members, b);
}

void binding_copy(struct binding *to, const struct binding *from)
{
    json_auto_t *tree = binding_encode(from);

    binding_decode(to, tree);
}

void binding_free(struct binding *b)
{
    members_free(binding_members, b);
    *b = (struct binding){ 0 };
}

static void move(struct binding *to, struct binding *from)
{
    *to = *from;
    *from = (struct binding){ 0 };
}

/* A journal that was put back from a copy can predate a create, so alone it cannot show that nothing was made. */
static void choose(struct binding *b, const struct kind *kind, struct binding *journalled, struct binding *annotated)
{
    struct binding *newer = annotated->v && annotated->seq >= journalled->seq ? annotated : journalled;
    bool empty = !newer->bound.id && !newer->intent, alone = !annotated->v;
    int64_t seq = newer->seq;

    move(b, empty && annotated->bound.id ? annotated : newer);
    b->seq = seq;
    if (empty && alone && !b->doubt && kind->tagging && kind->identity == ID_ASSIGNED)
        b->doubt = DOUBT_UNDATED;
}

enum binding_source binding_load(struct binding *b, const struct api_type *type, const json_t *object,
                                 const json_t *journalled)
{
    json_auto_t *annotation = tree_load(object_annotation(object, ANNOTATION_BINDING));
    AUTO_FREE char *name = object_key(object);
    CLEANUP(binding_free) struct binding annotated;
    CLEANUP(binding_free) struct binding stored;

    binding_decode(&annotated, annotation);
    binding_decode(&stored, journalled);
    bool readable = annotated.v > 0, too_new = max64(annotated.v, stored.v) > BINDING_VERSION;

    if (!readable || !text_equal(annotated.kind, type->id) || !text_equal(annotated.name, name))
        binding_free(&annotated);
    if (annotated.v || journalled) {
        choose(b, type->kind, &stored, &annotated);
        return too_new ? BINDING_TOO_NEW : BINDING_FOUND;
    }
    *b = (struct binding){ .v = BINDING_VERSION,
                           .kind = xstrdup(type->id),
                           .name = TAKE(name),
                           .uid = xstrdup(object_uid(object)),
                           .tag = xstrdup(object_uid(object)) };
    if (too_new)
        return BINDING_TOO_NEW;
    return readable ? BINDING_COPIED : BINDING_NONE;
}

static void drop_intent(struct binding *b)
{
    if (b->intent)
        members_free(intent_members, b->intent);
    free(TAKE(b->intent));
}

struct intent *binding_intend(struct binding *b)
{
    drop_intent(b);
    b->intent = xalloc(sizeof(*b->intent));
    return b->intent;
}

void binding_await(struct binding *b, const char *aim, int64_t now)
{
    if (b->awaiting)
        members_free(awaiting_members, b->awaiting);
    free(TAKE(b->awaiting));
    if (!aim)
        return;
    b->awaiting = xalloc(sizeof(*b->awaiting));
    *b->awaiting = (struct awaiting){ xstrdup(aim), now };
}

static void set_id(struct binding *b, const char *id, int64_t now)
{
    member_set_text(&b->bound.id, id);
    b->bound.at = now;
    b->bound.presence = PRESENCE_UNSEEN;
    b->restored = false;
    json_decref(TAKE(b->moving));
}

void binding_rename(struct binding *b, const char *id, int64_t now)
{
    AUTO_FREE char *own = xstrdup(id);

    if (b->bound.id && !binding_is(b, own))
        member_set_text(&b->former, b->bound.id);
    set_id(b, own, now);
}

void binding_forget_retired(struct binding *b, const char *id)
{
    AUTO_FREE char *own = xstrdup(id);

    for (struct record **link = &b->retire, *record; (record = *link);) {
        if (!text_equal(record->id, own)) {
            link = &record->next;
            continue;
        }
        *link = record->next;
        members_free(record_members, record);
        free(record);
    }
}

static void retire(struct binding *b)
{
    struct record **link = &b->retire;

    while (*link)
        link = &(*link)->next;
    *link = xalloc(sizeof(**link));
    **link = (struct record){ .id = xstrdup(b->bound.id),
                              .key = tree_copy(b->bound.key),
                              .at = b->bound.at,
                              .presence = b->bound.presence == PRESENCE_UNSEEN ? PRESENCE_UNSEEN : PRESENCE_SEEN,
                              .setup = b->bound.setup == SETUP_UNTOUCHED ? SETUP_UNTOUCHED : SETUP_DONE };
}

/* Forgets what was true only of the last resource. */
static void begin_resource(struct binding *b, const json_t *key, const char *basis, enum origin origin)
{
    member_set_tree(&b->bound.key, key);
    member_set_text(&b->basis, basis);
    b->origin = origin;
    b->bound.setup = origin == ORIGIN_CREATED ? SETUP_OWED : SETUP_DONE;
    json_decref(TAKE(b->kept));
    json_object_clear(b->progress);
    binding_await(b, NULL, 0);
    free(TAKE(b->failure));
}

void binding_fulfil(struct binding *b, const char *id, int64_t now)
{
    struct intent *intent = b->intent;

    if (intent->retire && b->bound.id)
        retire(b);
    binding_rename(b, id, now);
    binding_forget_retired(b, b->bound.id);
    begin_resource(b, intent->key, intent->basis, ORIGIN_CREATED);
    b->kept = TAKE(intent->kept);
    if (intent->consumed)
        member_set_text(&b->consumed, intent->consumed);
    b->outcome = OUTCOME_SUCCEEDED;
    drop_intent(b);
}

void binding_give_up(struct binding *b)
{
    drop_intent(b);
    b->outcome = OUTCOME_FAILED;
}

void binding_adopt(struct binding *b, const char *id, const json_t *key, const char *basis, int64_t now)
{
    /* A resource that we made and now leave alone keeps its tag, which must no longer mean "ours". */
    if (b->bound.id) {
        free(b->tag);
        b->tag = xasprintf("%s.%lld", text_or(b->uid, ""), (long long)b->seq);
    }
    if (b->intent)
        b->outcome = OUTCOME_SUCCEEDED;
    /* It may be so young that reads still lag. */
    set_id(b, id, now);
    b->bound.presence = PRESENCE_SEEN;
    begin_resource(b, key, basis, ORIGIN_ADOPTED);
    drop_intent(b);
    free(TAKE(b->former));
    b->doubt = 0;
}

struct record *binding_record(const struct binding *b, const char *id)
{
    if (binding_is(b, id))
        return (struct record *)&b->bound;
    for (struct record *record = b->retire; record; record = record->next)
        if (text_equal(record->id, id))
            return record;
    return NULL;
}

char *binding_claim(const struct api_type *type, const struct binding *b, const char *id)
{
    const struct kind *kind = type->kind;

    if (!id || kind_only_reads(kind))
        return NULL;
    AUTO_FREE char *own_kind = xasprintf("%s.%s", kind->name, kind->group);
    AUTO_FREE char *name = kind->within && kind->name_in ? kind->name_in(id) : xstrdup(id);
    const char *parent = kind->within ? tree_text(b->bound.key, kind->within) : NULL;

    /* An id that AWS assigned is one resource whichever kind names it. A name is unique only within its kind. */
    return xasprintf("%s %s %s %s%s%s", text_or(b->account, ""), text_or(b->region, ""),
                     kind->identity == ID_ASSIGNED ? kind->service->name : own_kind, text_or(parent, ""),
                     parent ? " " : "", name);
}

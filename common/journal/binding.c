#include "common/journal/binding.h"

#include "common/util/tree.h"

enum { MOST_LEFT = 4, MOST_LOST = 8 };

const char *const proof_words[] = { "none", "claimed", "created", "tag",    "tags", "status",
                                    "name", "consent", "setting", "parent", NULL };

static const struct member record_members[] = {
    { MEMBER(struct record, id) },
    { MEMBER_AS(struct record, key, MEMBER_OBJECT) },
    { MEMBER(struct record, at) },
    { MEMBER_IN_STATE("seen", struct record, presence, PRESENCE_SEEN) },
    { MEMBER_IN_STATE("deleted", struct record, presence, PRESENCE_DELETED) },
    { MEMBER_IN_STATE("fresh", struct record, setup, SETUP_PENDING) },
    { MEMBER_IN_STATE("untouched", struct record, setup, SETUP_UNTOUCHED) },
    { MEMBER_AS(struct record, proof, MEMBER_WORD), .words = proof_words },
    { MEMBER(struct record, serial) },
    { MEMBER(struct record, canonical) },
    { MEMBER(struct record, retry) },
    { MEMBER(struct record, bare) },
    { MEMBER(struct record, serving) },
    { MEMBER(struct record, twin) },
    { 0 },
};

static const struct member intent_members[] = {
    { MEMBER_IN_STATE("spent", struct intent, state, INTENT_SPENT) },
    { MEMBER_IN_STATE("foreign", struct intent, state, INTENT_FOREIGN) },
    { MEMBER(struct intent, token) },
    { MEMBER(struct intent, aim) },
    { MEMBER(struct intent, deadline) },
    { MEMBER(struct intent, returned) },
    { MEMBER(struct intent, accepted) },
    { MEMBER(struct intent, error) },
    { MEMBER(struct intent, retry) },
    { MEMBER(struct intent, bare) },
    { MEMBER(struct intent, retire) },
    { MEMBER(struct intent, leave) },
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
    { MEMBER(struct binding, holder) },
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
    { MEMBER(struct binding, generated) },
    { MEMBER_AS(struct binding, spared, MEMBER_ARRAY) },
    { MEMBER_AS(struct binding, set, MEMBER_OBJECT) },
    { MEMBER_AS(struct binding, aliases, MEMBER_ARRAY) },
    { MEMBER(struct binding, written) },
    { MEMBER(struct binding, yielded) },
    { MEMBER_AS(struct binding, awaiting, MEMBER_STRUCT), .members = awaiting_members, sizeof(struct awaiting) },
    { MEMBER(struct binding, failure) },
    { MEMBER(struct binding, failures) },
    { MEMBER_AS(struct binding, intent, MEMBER_STRUCT), .members = intent_members, sizeof(struct intent) },
    { MEMBER(struct binding, doubt) },
    { MEMBER_AS(struct binding, lost, MEMBER_ARRAY) },
    { MEMBER_AS(struct binding, retire, MEMBER_CHAIN), .members = record_members, sizeof(struct record) },
    { MEMBER(struct binding, former) },
    { MEMBER_AS(struct binding, left, MEMBER_ARRAY) },
    { MEMBER_AS(struct binding, others, MEMBER_ARRAY) },
    { MEMBER(struct binding, consumed) },
    { MEMBER(struct binding, restored) },
    { MEMBER(struct binding, echoed) },
    { MEMBER_AS(struct binding, overwrote, MEMBER_OBJECT) },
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
    to->hearsay = from->hearsay;
}

void binding_free(struct binding *b)
{
    members_free(binding_members, b);
    *b = (struct binding){ 0 };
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
    free(TAKE(b->bound.canonical));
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

static struct record *add_retired(struct binding *b)
{
    struct record **link = &b->retire;

    while (*link)
        link = &(*link)->next;
    *link = xalloc(sizeof(**link));
    return *link;
}

void binding_add_twin(struct binding *b, const char *id, const json_t *key, int64_t now)
{
    *add_retired(b) = (struct record){ .id = xstrdup(id),
                                       .key = tree_copy(key),
                                       .at = now,
                                       .presence = PRESENCE_SEEN,
                                       .proof = PROOF_OWNER_TAG,
                                       .twin = true };
}

static void append(json_t **list, const char *id)
{
    if (!*list)
        *list = json_array();
    if (!tree_find(*list, "", id))
        json_array_append_new(*list, json_string(id));
}

static void withdraw(json_t **list, const char *id)
{
    for (size_t i = json_array_size(*list); i-- > 0;)
        if (tree_is(json_array_get(*list, i), "", id))
            json_array_remove(*list, i);
    if (!json_array_size(*list))
        json_decref(TAKE(*list));
}

static void add_lost(struct binding *b, const char *mark)
{
    append(&b->lost, text_or(mark, ""));
    if (json_array_size(b->lost) > MOST_LOST)
        json_array_remove(b->lost, 0);
}

void binding_lose(struct binding *b)
{
    if (b->intent->state != INTENT_FOREIGN)
        add_lost(b, b->intent->retry);
}

void binding_lose_bound(struct binding *b)
{
    add_lost(b, b->bound.id);
}

bool binding_has_lost(const struct binding *b, const char *retry)
{
    return tree_find(b->lost, "", text_or(retry, "")) != NULL;
}

void binding_found(struct binding *b, const char *retry)
{
    withdraw(&b->lost, text_or(retry, ""));
}

void binding_disown(struct binding *b, const char *id)
{
    append(&b->others, id);
}

static void add_left(struct binding *b)
{
    append(&b->left, b->bound.id);
    if (json_array_size(b->left) > MOST_LEFT)
        json_array_remove(b->left, 0);
}

void binding_retire(struct binding *b, bool leave)
{
    json_auto_t *bound = members_write(record_members, &b->bound);

    if (!b->bound.id)
        return;
    if (!leave) {
        members_read(record_members, add_retired(b), bound);
        return;
    }
    add_left(b);
    if (b->origin == ORIGIN_CREATED)
        binding_disown(b, b->bound.id);
}

void binding_leave(struct binding *b)
{
    AUTO_FREE char *old = TAKE(b->tag);
    const char *mark = old ? old + strcspn(old, ":") : "";

    /* The resource keeps its tag, which must no longer mean "ours". */
    b->tag = xasprintf("%s.%lld%s", text_or(b->uid, ""), (long long)b->seq, mark);
    add_left(b);
    json_decref(TAKE(b->others));
    json_decref(TAKE(b->lost));
    b->doubt = 0;
}

/* The bound resource may be one that the object had retired or left. */
static void reinstate(struct binding *b)
{
    binding_forget_retired(b, b->bound.id);
    withdraw(&b->left, b->bound.id);
    withdraw(&b->others, b->bound.id);
}

/* Forgets what was true only of the last resource. */
static void begin_resource(struct binding *b, const json_t *key, const char *basis, enum origin origin)
{
    member_set_tree(&b->bound.key, key);
    member_set_text(&b->basis, basis);
    b->origin = origin;
    b->bound.setup = origin == ORIGIN_CREATED ? SETUP_PENDING : SETUP_DONE;
    json_decref(TAKE(b->kept));
    json_object_clear(b->progress);
    binding_await(b, NULL, 0);
    free(TAKE(b->failure));
    free(TAKE(b->bound.serial));
    free(TAKE(b->bound.retry));
    free(TAKE(b->yielded));
    json_decref(TAKE(b->spared));
    if (origin == ORIGIN_ADOPTED)
        json_decref(TAKE(b->set));
    b->written = b->bound.bare = b->bound.serving = false;
}

void binding_succeed(struct binding *b, int64_t now)
{
    /* It may be the object's own successor, from after a backup, so what was sent stays known. */
    json_t *kept = TAKE(b->kept);

    begin_resource(b, b->bound.key, b->basis, ORIGIN_ADOPTED);
    b->kept = kept;
    b->bound.at = now;
    b->bound.presence = PRESENCE_SEEN;
}

void binding_fulfil(struct binding *b, const char *id, int64_t now)
{
    struct intent *intent = b->intent;

    if (intent->retire || intent->leave)
        binding_retire(b, intent->leave);
    binding_rename(b, id, now);
    reinstate(b);
    begin_resource(b, intent->key, intent->basis, ORIGIN_CREATED);
    b->kept = TAKE(intent->kept);
    b->bound.proof = PROOF_CREATED;
    b->bound.bare = intent->bare;
    b->bound.retry = TAKE(intent->retry);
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
    if (b->intent)
        b->outcome = OUTCOME_SUCCEEDED;
    /* It may be so young that reads still lag. */
    set_id(b, id, now);
    b->bound.presence = PRESENCE_SEEN;
    begin_resource(b, key, basis, ORIGIN_ADOPTED);
    drop_intent(b);
    free(TAKE(b->former));
    reinstate(b);
    if (b->doubt == DOUBT_UNDATED)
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

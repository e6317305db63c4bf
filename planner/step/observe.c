#include "planner/step/observe.h"

#include "common/engine/decode.h"
#include "common/engine/identity.h"
#include "common/engine/unreadable.h"
#include "planner/step/private_values.h"

void sighting_free(struct sighting *s)
{
    free(s->id);
    json_decref(s->key);
    json_decref(s->raw);
    json_decref(s->have);
    *s = (struct sighting){ 0 };
}

enum resource_state state_of(const struct states *states, const json_t *raw)
{
    const char *state = states->path ? tree_text(raw, states->path) : NULL;

    if (text_among(state, states->gone))
        return STATE_ENDED;
    if (text_among(state, states->deleting))
        return STATE_DELETING;
    if (text_among(state, states->failed))
        return STATE_FAILED;
    return text_among(state, states->busy) ? STATE_BUSY : STATE_USABLE;
}

static enum flow ask(struct pass *p, const struct read *read, json_t *request, const struct scope *s, json_t **items)
{
    json_t *item;

    tree_put_text(request, "account", p->account);
    json_t *answer = pass_read(p, request);

    if (!answer)
        return STOP;
    if (tree_true(answer, "denied"))
        return GO_ON;
    if (tree_text(answer, "error") && read->dispensable && object_deleting(p->in->object))
        return GO_ON;
    if (tree_text(answer, "error"))
        return pass_fail(p, PHASE_OBSERVE, "%s", tree_text(answer, "error"));
    *items = json_array();
    TREE_EACH(item, tree_get(answer, "items"))
        json_array_append_new(*items, call_read_pick(read, item, s));
    return GO_ON;
}

enum flow observe_items(struct pass *p, const struct read *read, const struct scope *s, json_t **items)
{
    json_auto_t *earlier = NULL;
    struct scope informed = *s;
    struct error err;

    if (read->instead && !call_read_is_needed(read, s))
        return observe_items(p, read->instead, s, items);
    if (read->after && observe_items(p, read->after, s, &earlier) == STOP)
        return STOP;
    if (read->after && !read->after->dispensable && !json_array_size(earlier)) {
        *items = TAKE(earlier);
        return GO_ON;
    }
    if (read->after)
        informed.raw = json_array_get(earlier, 0);
    json_t *request = call_read(read, &informed, &err);

    if (!request)
        return pass_report(p, PHASE_OBSERVE, "%s", err.text);
    /* An absence is concluded from this, so a reply without its list must be an error and not an empty list. */
    tree_put(request, "strict", json_true());
    if (ask(p, read, request, &informed, items) == STOP)
        return STOP;
    return !*items && read->instead ? observe_items(p, read->instead, s, items) : GO_ON;
}

static enum flow observe_each(struct pass *p, const struct read *read, const struct scope *s)
{
    json_auto_t *values = tree_collect(s->raw, read->each), *all = json_array(), *names = json_copy(s->names);
    struct scope one = *s;
    enum flow flow = GO_ON;
    json_t *value;

    one.names = names;
    TREE_EACH(value, values) {
        json_auto_t *items = NULL;

        json_object_set(names, "each", value);
        if (observe_items(p, read, &one, &items) == STOP)
            flow = STOP;
        json_array_extend(all, items);
    }
    if (flow == GO_ON)
        json_object_set(s->raw, read->as, all);
    return flow;
}

/* Further reads go out together. One that lacks a value for its request waits for the others, and is then skipped. */
enum flow observe_further(struct pass *p, const struct read *reads, const struct scope *s)
{
    enum flow flow = GO_ON;

    for (const struct read *read = reads; read && read->op.action; read++) {
        json_auto_t *items = NULL;
        struct error err;
        bool needed = call_read_is_needed(read, s);
        json_t *request = needed && !read->each ? call_read(read, s, &err) : NULL;

        if (needed && read->each && observe_each(p, read, s) == STOP)
            flow = STOP;
        if (!request)
            continue;
        if (ask(p, read, request, s, &items) == STOP)
            flow = STOP;
        else if (items && (read->list || json_array_size(items)))
            json_object_set(s->raw, read->as, read->list ? items : json_array_get(items, 0));
    }
    return flow;
}

/* A value that AWS cannot show must not pass for an empty one. Tags always matter, since they tell whose the resource
 * is. Another field does while the object wants it, or only observes. */
static enum flow check_whole(struct pass *p, const struct scope *s)
{
    json_auto_t *words = tree_split(p->kind->observe.errors, " =");

    for (size_t i = 0; i + 1 < json_array_size(words); i += 2) {
        const char *field = json_string_value(json_array_get(words, i));
        json_t *error = tree_get(s->raw, json_string_value(json_array_get(words, i + 1)));
        bool used = !object_deleting(p->in->object) && (p->policy.observe_only || tree_get(s->want, field));

        if (tree_text(error, "ErrorCode") && (used || text_equal(field, "tags")))
            return pass_fail(p, PHASE_OBSERVE, "AWS cannot show %s: %s: %s", field, tree_text(error, "ErrorCode"),
                             text_or(tree_text(error, "Message"), "it gave no reason"));
    }
    return GO_ON;
}

/* AWS may list a resource that has ended beside its successor. */
static json_t *latest_item(const struct kind *kind, json_t *items)
{
    json_t *item;

    TREE_EACH(item, items)
        if (state_of(&kind->states, item) != STATE_ENDED)
            return item;
    return json_array_get(items, 0);
}

void observe_add_unobservable(const struct pass *p, struct sighting *sighting)
{
    json_t *kept = binding_is(&p->binding, sighting->id) ? p->binding.kept : NULL;

    FIELD_EACH(field, p->kind->fields) {
        json_t *wanted = tree_get(p->want.setup, field->name);

        if (field->flags & FIELD_LOCAL)
            tree_put(sighting->have, field->name, wanted ? json_incref(wanted) : tree_load(field->otherwise));
        else if (private_is_withheld(field))
            tree_put(sighting->have, field->name, private_recall(p, field, tree_get(kept, field->name)));
        else if (field->flags & FIELD_UNREADABLE)
            tree_put(sighting->have, field->name, unreadable_recalled(tree_get(kept, field->name), wanted));
    }
}

static void add_owner_tag(const struct tagging *tagging, struct sighting *sighting)
{
    json_auto_t *pairs = tree_collect(sighting->raw, tagging->held_at), *tags = read_tags(pairs, NULL);

    tree_put_text(sighting->have, "tags." OWNER_TAG, tree_text(tags, OWNER_TAG));
}

enum flow observe(struct pass *p, const char *id, json_t *key, struct sighting *sighting)
{
    struct sighting found = { .id = xstrdup(id), .key = identity_parse(p->kind, id) };
    json_auto_t *items = NULL;
    struct error err;

    if (!found.key)
        found.key = json_object();
    json_object_update_missing(found.key, key);
    sighting_free(sighting);
    *sighting = found;
    struct scope s = pass_scope(p, sighting);

    if (observe_items(p, &p->kind->observe, &s, &items) == STOP)
        return STOP;
    if (!json_array_size(items))
        return GO_ON;
    if (!json_object_size(json_array_get(items, 0)))
        return pass_fail(p, PHASE_OBSERVE, "AWS's reply to %s describes nothing", p->kind->observe.op.action);
    s.raw = sighting->raw = json_copy(latest_item(p->kind, items));
    sighting->state = state_of(&p->kind->states, s.raw);
    if (!sighting_exists(sighting))
        return GO_ON;
    if (check_whole(p, &s) == STOP || observe_further(p, p->kind->extra_reads, &s) == STOP)
        return STOP;
    if (p->kind->vanished && p->kind->vanished(&s)) {
        sighting->state = STATE_ABSENT;
        return GO_ON;
    }
    sighting->have = decode_fields(p->kind->fields, s.raw, &s, &err);
    if (!sighting->have)
        return pass_fail(p, PHASE_OBSERVE, "%s", err.text);
    observe_add_unobservable(p, sighting);
    if (p->kind->owner_tagging)
        add_owner_tag(p->kind->owner_tagging, sighting);
    json_auto_t *observed = wanted_select(p->kind, sighting->have, FIELD_KEY);

    FIELD_EACH(field, p->kind->fields)
        if (identity_moves_with(p->kind, field))
            json_object_del(observed, field->name);
    json_object_update(sighting->key, observed);
    return GO_ON;
}

bool observe_can_search(struct pass *p, json_t *key)
{
    struct scope s = pass_scope(p, NULL);
    struct error err;

    s.key = key;
    json_auto_t *request = p->kind->find_by_key.op.action ? call_read(&p->kind->find_by_key, &s, &err) : NULL;

    return request || p->kind->find_by_tag.read.op.action ||
           (p->kind->tagging && p->kind->tagging->searchable && !(p->kind->flags & KIND_NO_TAG_FILTER));
}

/* The id of an @item of the kind's search by tag, or NULL. */
static const char *listed_id(const struct kind *kind, const json_t *item)
{
    const char *text = tree_text(item, kind->find_by_tag.id_path);
    const char *slash = text_starts(text, "arn:") ? strrchr(text, '/') : NULL;

    return slash && kind_is_id(kind, slash + 1) ? slash + 1 : text;
}

static bool may_have_tag(const struct tag_search *search, const json_t *item, const char *tag, const char *value)
{
    json_t *listed = search->tags ? tree_get(item, search->tags) : NULL;
    json_auto_t *tags = json_is_array(listed) ? read_tags(listed, NULL) : json_incref(listed);

    return !search->tags || text_is(value, json_string_value(json_object_get(tags, tag)));
}

/* Whether the search by key takes @candidate, where only a read of it can tell. */
static bool has_key(const struct pass *p, const struct sighting *candidate, json_t *key)
{
    struct scope s = pass_scope(p, candidate);

    s.key = key;
    return sighting_exists(candidate) && call_read_is_needed(&p->kind->find_by_key, &s);
}

enum flow observe_search(struct pass *p, const char *tag, const char *value, json_t *key, json_t **ids)
{
    const struct kind *kind = p->kind;
    bool by_tag = tag && kind->tagging && kind->tagging->searchable && !(kind->flags & KIND_NO_TAG_FILTER);
    AUTO_FREE char *filter = by_tag ? xasprintf("tag:%s", tag) : NULL;
    bool listed = tag && kind->find_by_tag.read.op.action;
    struct read read = listed ? kind->find_by_tag.read : by_tag ? kind->observe : kind->find_by_key;
    bool sifted = !tag && !read.instead && (read.condition || read.when);
    struct scope s = pass_scope(p, NULL);
    json_auto_t *items = NULL, *found = json_array();
    enum flow flow = GO_ON;
    json_t *item;

    s.key = key;
    tree_put_text(p->names, "tagKey", tag);
    tree_put_text(p->names, "tagValue", value);
    if (by_tag && !listed) {
        read.filter = filter;
        read.value = "{tagValue}";
        read.match = kind->tagging->searchable;
    }
    if (read.op.action && observe_items(p, &read, &s, &items) == STOP)
        return STOP;
    TREE_EACH(item, items) {
        CLEANUP(sighting_free) struct sighting candidate = { 0 };
        const char *id = listed ? listed_id(kind, item) : tree_text(item, kind->id_path);

        if (!id)
            return pass_fail(p, PHASE_OBSERVE, "AWS's reply to %s lacks an id", read.op.action);
        if (state_of(&kind->states, item) <= STATE_DELETING ||
            (listed && !may_have_tag(&kind->find_by_tag, item, tag, value)))
            continue;
        if ((tag || sifted) && observe(p, id, key, &candidate) == STOP)
            flow = STOP;
        else if (tag ? text_equal(sighting_tag(&candidate, tag), value) : !sifted || has_key(p, &candidate, key))
            json_array_append_new(found, json_string(id));
    }
    *ids = flow == GO_ON ? TAKE(found) : NULL;
    return flow;
}

int64_t absence_proved_at(const struct pass *p, const struct record *record, const struct sighting *sighting)
{
    int64_t settle = p->in->settings->settle;

    if (sighting->state == STATE_ENDED || record->presence == PRESENCE_DELETED || !record->at)
        return 0;
    return record->at + (record->presence == PRESENCE_SEEN ? settle / 2 : UNSEEN_WINDOWS * settle);
}

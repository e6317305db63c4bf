#include "common/engine/call.h"

#include "common/engine/condition.h"
#include "common/engine/configuration.h"
#include "common/engine/diff.h"
#include "common/engine/patch.h"
#include "common/engine/tagging.h"
#include "common/engine/template.h"
#include "common/util/clock.h"
#include "common/util/partition.h"

enum { NEVER_SENT = FIELD_STATUS | FIELD_LOCAL | FIELD_REFUSED, DEFAULT_BATCH = 200 };

static int assign_section(json_t *call, const char *name, const char *assignments, const struct scope *s,
                          struct error *err)
{
    if (!assignments)
        return 0;
    if (!json_object_get(call, name))
        json_object_set_new(call, name, json_object());
    return template_assign(json_object_get(call, name), assignments, s, err);
}

static int fill_section(json_t *call, const char *name, const char *template, const struct scope *s, struct error *err)
{
    json_t *value = NULL;

    if (template && (text_equal(name, "path") ? template_fill_path : template_fill)(template, s, &value, err) < 0)
        return -1;
    tree_put(call, name, value);
    return 0;
}

/* Lays @extra over @base, and returns whether both are containers of one type. Lists merge by position, since an
 * assignment and a field may both lead into the same item. */
static bool overlay(json_t *base, json_t *extra)
{
    const char *key;
    size_t index;
    json_t *value;

    if (json_is_object(base) && json_is_object(extra)) {
        json_object_foreach(extra, key, value)
            if (!overlay(json_object_get(base, key), value))
                json_object_set(base, key, value);
        return true;
    }
    if (!json_is_array(base) || !json_is_array(extra))
        return false;
    json_array_foreach(extra, index, value) {
        if (index >= json_array_size(base))
            json_array_append(base, value);
        else if (!overlay(json_array_get(base, index), value))
            json_array_set(base, index, value);
    }
    return true;
}

/* Hooks see only the parameters, so that is where they put headers, and the name of a list that they rewrite. */
static void move_extras(json_t *call)
{
    json_t *params = tree_get(call, "params"), *headers = tree_get(params, ":headers");

    json_object_update_missing(headers, tree_get(call, "headers"));
    json_object_set(call, "headers", headers);
    json_object_del(params, ":headers");
    tree_put_text(call, "note.rewrites", tree_text(params, ":rewrites"));
    json_object_del(params, ":rewrites");
}

json_t *call_build(const struct op *op, json_t *params, const struct scope *s, struct error *err)
{
    if (!op) {
        error_format(err, ERR_INVALID, "the description of %s lacks a call that one of its hooks makes", s->kind->name);
        return NULL;
    }
    const struct service *service = op->service ? op->service : s->kind->service;
    json_auto_t *extra = tree_copy(params);
    json_auto_t *call = json_pack(
        "{s:{s:s, s:s, s:s, s:s, s:b}, s:s, s:s, s:{}, s:b, s:s*, s:s*, s:{s:s*, s:s*, s:s*}}", "service", "name",
        service->name, "protocol", service->protocol, "version", service->version, "signing",
        text_or(service->signing, service->name), "global", service->global, "region",
        text_or(service->region, text_or(s->region, partition_named(tree_text(s->names, "partition"))->home_region)),
        "action", op->choose ? op->choose(s) : op->action, "params", "idempotent", (op->flags & OP_IDEMPOTENT) != 0,
        "method", op->method, "root", op->root, "note", "gone", op->gone, "keep", op->keep, "newId", op->new_id);

    tree_put_text(call, "note.version", op->version);
    tree_put_text(call, "note.raced", op->raced);
    tree_put_text(call, "note.reveal", op->reveal);
    tree_put_text(call, "note.unsuccessful", op->unsuccessful);
    tree_put_text(call, "service.json", service->json);
    if (op->patience)
        json_object_set_new(call, "patience", json_integer(op->patience * SECOND));
    if (op->flags & OP_RAW_BODY)
        json_object_set_new(call, "rawBody", json_true());
    if (op->flags & OP_PRESIGN)
        json_object_set_new(call, "presign", json_true());
    if (op->flags & OP_CHECKSUM)
        json_object_set_new(call, "checksum", json_true());
    if (op->flags & OP_REPLY_HEADERS)
        json_object_set_new(call, "replyHeaders", json_true());
    if (op->flags & OP_RAW_REPLY)
        json_object_set_new(call, "rawReply", json_true());
    if ((op->flags & OP_WHOLE) && !json_object_size(tree_get(s->raw, s->kind->configuration))) {
        error_format(err, ERR_INVALID, "cannot call %s: AWS's reply lacks %s", op->action, s->kind->configuration);
        return NULL;
    }
    if (op->flags & OP_WHOLE)
        json_object_set_new(call, "params", extra ? TAKE(extra) : configuration_present(op, s));
    if (assign_section(call, "params", op->params, s, err) < 0 ||
        assign_section(call, "query", op->query, s, err) < 0 ||
        assign_section(call, "headers", op->headers, s, err) < 0 || fill_section(call, "path", op->path, s, err) < 0 ||
        (op->region && fill_section(call, "region", op->region, s, err) < 0) ||
        fill_section(call, "bucket", op->bucket, s, err) < 0 ||
        fill_section(call, "hostPrefix", op->host_prefix, s, err) < 0) {
        error_prefix(err, "cannot call %s", op->action);
        return NULL;
    }
    overlay(json_object_get(call, "params"), extra);
    if (op->shape && op->shape(json_object_get(call, "params"), s, err) < 0)
        return NULL;
    move_extras(call);
    if (op->shapes)
        json_object_set_new(call, "params", shape_arrange(op->shapes, tree_get(call, "params")));
    if ((op->flags & OP_BODY_OPTIONAL) && tree_is_zero(tree_get(call, "params")))
        json_object_del(call, "root");
    return TAKE(call);
}

/* Hooks and templates copy wanted items, in which null marks a removed field. */
static void drop_nulls(json_t *params)
{
    const char *key;
    json_t *value;
    void *next;

    json_object_foreach_safe(params, next, key, value) {
        if (json_is_null(value))
            json_object_del(params, key);
        else
            drop_nulls(value);
    }
    for (size_t i = 0; i < json_array_size(params); i++)
        drop_nulls(json_array_get(params, i));
}

int call_plan(const struct op *op, json_t *params, const struct scope *s, json_t **call, struct error *err)
{
    *call = call_build(op, params, s, err);
    if (*call) {
        tree_put(*call, "params", tree_copy(tree_get(*call, "params")));
        drop_nulls(tree_get(*call, "params"));
    }
    json_decref(params);
    return *call ? PLAN_CALL : -1;
}

bool call_once(json_t *call, const json_t *occasion, const struct scope *s)
{
    struct digest digest = tree_digest(occasion);

    tree_put_text(call, "note.once", digest.text);
    return !tree_is(s->progress, UNANSWERED, digest.text);
}

/* A block whose parameter is "" spreads its fields among its siblings. */
static void put_param(json_t *params, const struct field *field, const char *param, json_t *value,
                      const struct scope *s)
{
    const char *path = param ? param : field->name;
    json_auto_t *encoded = text_equal(param, NOWHERE) || !field_suits(field, s) ? NULL : call_encode(field, value, s);

    if (encoded && !*path)
        json_object_update_recursive(params, encoded);
    else if (encoded)
        tree_put(params, path, TAKE(encoded));
}

static void put_fields(json_t *params, const struct field *fields, json_t *values, unsigned skip, const struct scope *s)
{
    FIELD_EACH(field, fields) {
        json_t *value = tree_get(values, field->name);

        if (tree_count(value) && !(field->flags & skip))
            put_param(params, field, field->param, value, s);
    }
}

static json_t *encode_item(const struct field *field, json_t *value, unsigned skip, const struct scope *s)
{
    if (field->type == FIELD_BLOCK) {
        json_auto_t *block = json_object();

        put_fields(block, field->fields, value, skip, s);
        return json_object_size(block) || (field->flags & FIELD_MAY_BE_EMPTY) ? TAKE(block) : NULL;
    }
    if (json_is_real(value) && json_real_value(value) == (double)tree_int(value, ""))
        return json_integer(tree_int(value, ""));
    return tree_copy(value);
}

json_t *call_encode(const struct field *field, json_t *value, const struct scope *s)
{
    /* Without an observation this is a create, which leaves out what must follow it. */
    unsigned skip = NEVER_SENT | (s->have ? 0 : FIELD_AFTER_CREATE);
    json_t *item;

    if (!value)
        return NULL;
    if (field->write)
        return field->write(value, s);
    if (field->shapes)
        return shape_parse(field->shapes, field->name, text_or(json_string_value(value), ""), &(struct error){ 0 });
    bool list_in_spec = field->flags & FIELD_LIST, list_in_aws = list_in_spec != !!(field->flags & FIELD_LIST_OF_ONE);

    if (!list_in_aws)
        return encode_item(field, list_in_spec ? tree_item(value, 0) : value, skip, s);
    json_t *list = json_array();

    TREE_EACH(item, value) {
        json_t *encoded = encode_item(field, item, skip, s);

        json_array_append_new(list, field->wrap ? json_pack("{s:o*}", field->wrap, encoded) : encoded);
    }
    return list;
}

json_t *call_create(const struct scope *s, json_t *tags, struct error *err)
{
    const char *other = s->kind->create_by ? s->kind->create_by(s->want) : NULL;
    const struct op *op = other ? CALL(other) : &s->kind->create;
    json_auto_t *params = json_object();

    if (s->kind->create_part)
        tree_put(params, s->kind->create_part, json_object());
    if (s->kind->configuration)
        configuration_lay(tree_get(params, text_or(s->kind->create_part, "")), call_encode, s);
    else
        put_fields(params, s->kind->fields, s->want, NEVER_SENT | FIELD_AFTER_CREATE, s);
    tagging_create(params, tags, s);
    return call_build(op, params, s, err);
}

/* The parameters of an update that carries several fields. */
struct gathering {
    const struct change *change;
    json_t *params;
    json_t *changed; /* with UPDATE_CHANGED_ONLY, its keys are the top-level parameters in which something differs */
};

static void put_shared(struct gathering *g, const struct field *field, json_t *wanted, json_t *observed,
                       const struct scope *s)
{
    const char *param = field->update_param ? field->update_param : field->param, *path = text_or(param, field->name);
    json_t *value = wanted || (g->change->update->flags & UPDATE_WANTED_ONLY) ? wanted : observed;
    bool differs = g->changed && !diff_same(field, wanted, observed, s);

    /* Only a new resource can mend that difference. */
    if (differs && (field->flags & FIELD_NOT_ADDED) && (!observed || tree_is_zero(wanted)))
        return;
    if (differs)
        json_object_setn_new(g->changed, path, strcspn(path, "."), json_true());
    if (tree_count(value) || differs || (g->changed && json_is_array(value)) || field == g->change->field)
        put_param(g->params, field, param, value, s);
}

/* Every field that shares the update, at its wanted value or else as it is. */
static void put_sharing(struct gathering *g, const struct field *fields, json_t *want, json_t *have,
                        const struct update *inherited, const struct scope *s)
{
    FIELD_EACH(field, fields) {
        const struct update *update = field->update ? field->update : inherited;
        json_t *wanted = tree_get(want, field->name), *observed = tree_get(have, field->name);

        if ((field->flags & (NEVER_SENT | FIELD_IMMUTABLE)) ||
            (field->type == FIELD_SECRET && (!wanted || tree_equal(wanted, observed))))
            continue;
        if (field_is_opened(field) && (!g->changed || field_suits(field, s)))
            put_sharing(g, field->fields, wanted, observed, update, s);
        else if (update == g->change->update)
            put_shared(g, field, wanted, observed, s);
    }
}

static void put_together(json_t *params, const struct change *change, const struct scope *s)
{
    json_auto_t *changed = change->update->flags & UPDATE_CHANGED_ONLY ? json_object() : NULL;
    const char *name;
    json_t *value;
    void *next;

    put_sharing(&(struct gathering){ change, params, changed }, s->kind->fields, s->want, s->have, NULL, s);
    json_object_foreach_safe(changed ? params : NULL, next, name, value)
        if (!json_object_get(changed, name))
            json_object_del(params, name);
}

json_t *call_changes(const struct scope *s, const struct change *change)
{
    const struct update *update = change->update;
    const struct field *field = change->field;
    bool whole = update->op.flags & OP_WHOLE;
    json_t *params = whole ? configuration_present(&update->op, s) : json_object();

    if (whole)
        configuration_lay(params, call_encode, s);
    else if (update->patch)
        tree_put(params, update->patch, patch_operations(s, change));
    else if (update->flags & UPDATE_TOGETHER)
        put_together(params, change, s);
    else if (!(update->flags & UPDATE_BARE))
        put_param(params, field, field->update_param ? field->update_param : field->param, change->want, s);
    return params;
}

json_t *call_read(const struct read *read, const struct scope *s, struct error *err)
{
    json_auto_t *call = call_build(&read->op, NULL, s, err);
    json_auto_t *value = NULL;

    if (!call)
        return NULL;
    if (read->match && template_fill(text_or(read->value, "{id}"), s, &value, err) < 0)
        return NULL;
    json_object_set_new(call, "idempotent", json_true());
    json_object_del(call, "note");
    if (read->page_in)
        json_object_set_new(call, "paging",
                            json_pack("{s:s, s:s, s:s, s:s*}", "in", read->page_in, "out", read->page_out, "list",
                                      text_or(read->list, read->page_lists), "more", read->page_more));
    return json_pack("{s:O, s:s*, s:s*, s:s*, s:s*, s:s*, s:s*, s:i, s:O*}", "call", call, "gone", read->op.gone,
                     "denied", read->denied, "list", read->list, "filter", read->filter, "batch", read->batch, "match",
                     read->match, "most", read->most ? read->most : DEFAULT_BATCH, "value", value);
}

bool call_read_is_needed(const struct read *read, const struct scope *s)
{
    return condition_holds(read->condition, s) && (!read->when || read->when(s));
}

json_t *call_read_pick(const struct read *read, json_t *item, const struct scope *s)
{
    if (!read->part && !read->where)
        return read->pick ? read->pick(item, s) : json_incref(item);
    json_auto_t *parts = tree_collect(item, text_or(read->part, ""));
    json_t *part;

    TREE_EACH(part, parts) {
        if (!condition_holds_for(read->where, part, s))
            continue;
        json_auto_t *own = read->inherits ? json_copy(part) : json_incref(part);

        if (read->inherits)
            json_object_set(own, read->inherits, tree_get(item, read->inherits));
        json_t *picked = read->pick ? read->pick(own, s) : TAKE(own);

        if (picked)
            return picked;
    }
    return NULL;
}

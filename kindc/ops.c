#include "kindc/ops.h"

#include "kindc/hooks.h"
#include "kindc/shapes.h"

#include <strings.h>

struct operation ops_find(const struct unit *u, const json_t *call)
{
    const char *name = text_or(source_text(call, "call"), ""), *colon = strchr(name, ':');
    const json_t *node = *name ? json_object_get(call, "call") : call;
    struct operation found = { colon ? model_of(source_format("%.*s", (int)(colon - name), name)) : u->d.model,
                               colon ? colon + 1 : name };

    if (!found.model) {
        complain(node, "kinds/ has no service for %s", name);
        return (struct operation){ u->d.model, found.action };
    }
    found.facts = json_object_get(tree_get(found.model->facts, "operations"), found.action);
    if (!*name)
        complain(node, "this needs a call");
    else if (!found.facts)
        complain(node, "api/aws/%s.json lacks the operation %s: correct it, or run `make facts`", found.model->folder,
                 found.action);
    return found;
}

struct place ops_place(const struct operation *operation, const char *side, const json_t *call, const char *key)
{
    return (struct place){ operation->model, tree_text(operation->facts, side),
                           !operation->facts || (key && tree_get(call, key)) };
}

/* Lists may be nested, so that an alias can stand for several codes. */
static json_t *flatten(json_t *all, json_t *node)
{
    for (size_t i = 0; i < json_array_size(node); i++)
        flatten(all, json_array_get(node, i));
    if (!json_is_array(node))
        json_array_append(all, node);
    return all;
}

/* EC2's model has no errors at all, and others leave some out, which service.yaml then lists. */
const char *ops_codes(const struct operation *operation, const json_t *mapping, const char *key)
{
    const json_t *modelled = tree_get(operation->model->facts, "service.errors");
    json_t *codes = flatten(source_keep(json_array()), tree_get(mapping, key)), *code;

    TREE_EACH(code, codes)
        if (!tree_find(modelled, "", json_string_value(code)) &&
            !tree_find(tree_get(operation->model->settings, "errors"), "", json_string_value(code)))
            complain(code, "%s has no error %s; if only its model lacks that, list it in service.yaml",
                     operation->model->folder, text_or(json_string_value(code), "like this"));
    return source_words(codes);
}

/* "uri", "query", "headers" or "params": where the parameter @name goes. NULL if the operation has no such one. */
static const char *section_of(const struct operation *operation, const char *name, struct place body)
{
    static const char *const sections[] = { "uri", "query", "headers" };
    const char *head = source_format("%.*s", (int)strcspn(name, "."), name);
    json_t *each;

    for (size_t i = 0; i < ARRAY_LEN(sections); i++)
        TREE_EACH(each, tree_get(operation->facts, sections[i]))
            if ((i < 2 ? strcmp : strcasecmp)(json_string_value(each), head) == 0)
                return sections[i];
    return place_walk(&body, name) ? "params" : NULL;
}

/* The parameter for the kind's lock, if the operation is a write that takes it. */
static const char *lock_of(const struct unit *u, const struct operation *operation)
{
    const char *name = tree_text(u->d.top, "lock.send");

    if (!name || operation->model != u->d.model || tree_is(operation->facts, "method", "GET"))
        return NULL;
    return section_of(operation, name, ops_place(operation, "input", NULL, NULL)) ? name : NULL;
}

/* A new mapping of the call's own parameters, laid over those of "this" that the operation takes. */
static json_t *parameters_of(const struct slots *s, const struct operation *operation, json_t *call, unsigned defaults)
{
    json_t *inherited[] = { tree_get(operation->model->settings, "this"),
                            json_object_get(tree_get(operation->model->settings, "with"), operation->action),
                            defaults & WITH_THIS ? tree_get(s->unit->d.top, "this") : NULL };
    json_t *all = json_object(), *value;
    const char *name;

    for (size_t i = 0; i < ARRAY_LEN(inherited); i++)
        json_object_foreach(inherited[i], name, value)
            if (section_of(operation, name, ops_place(operation, "input", NULL, NULL)))
                json_object_set(all, name, value);
    if (lock_of(s->unit, operation) && tree_text(s->unit->d.top, "lock.from"))
        json_object_set(all, lock_of(s->unit, operation),
                        source_stand_in(json_sprintf("{raw.%s}", tree_text(s->unit->d.top, "lock.from")),
                                        tree_get(s->unit->d.top, "lock.from")));
    if (tree_get(call, "with") && json_object_update(all, tree_get(call, "with")) < 0)
        complain(tree_get(call, "with"), "with must be a mapping of parameters to values");
    return all;
}

static void put_path(json_t *op, const struct slots *s, const struct operation *operation, const json_t *call,
                     const json_t *parameters)
{
    const char *rest = tree_text(operation->facts, "path"), *bucket = source_text(operation->model->settings, "bucket");
    const char *query = strchr(rest, '?');
    CLEANUP(buffer_free) struct buffer path = { 0 };

    if (bucket && text_starts(rest, "/{Bucket}")) {
        table_text(op, "bucket", bucket);
        rest += strlen("/{Bucket}");
    }
    for (const char *open; (open = strchr(rest, '{')); rest = strchr(open, '}') + 1) {
        const char *label = source_format("%.*s", (int)strcspn(open + 1, "+}"), open + 1);
        const char *value = text_or(slots_template(s, parameters, label), "");

        if (!*value)
            complain(call, "%s needs %s for its path", operation->action, label);
        buffer_add(&path, rest, (size_t)(open - rest));
        /* The colons of an ARN that is spelt out are encoded like those in a slot. */
        for (const char *c = value; *c; c++) {
            bool spelt = *c == ':' && c[strcspn(c, "{}")] != '}';

            buffer_add(&path, spelt ? "%3A" : c, spelt ? strlen("%3A") : 1);
        }
    }
    buffer_add(&path, rest, strcspn(rest, "?"));
    table_text(op, "path", text_or(path.data, NULL));
    if (query)
        table_text(op, "query", source_format("%s%s", query + 1, strchr(query, '=') ? "" : "="));
}

static void put_parameters(json_t *op, const struct slots *s, const struct operation *operation, json_t *call,
                           unsigned defaults)
{
    json_auto_t *parameters = parameters_of(s, operation, call, defaults), *given = json_object();
    struct place body = ops_place(operation, "input", call, "shape");
    bool presigned = tree_true(call, "presign");
    const char *name;
    json_t *value;

    if (tree_get(call, "path"))
        table_text(op, "path", slots_template(s, call, "path"));
    else if (tree_text(operation->facts, "path"))
        put_path(op, s, operation, call, parameters);
    json_object_foreach(parameters, name, value) {
        const char *section = section_of(operation, name, body);

        if (presigned)
            section = section ? "query" : "headers";
        if (json_is_null(value) || text_equal(section, "uri"))
            continue;
        if (!section)
            complain(json_is_boolean(value) ? call : value, "%s has no parameter %s", operation->action, name);
        section = text_or(section, "params");
        table_text(op, section, slots_assign(s, tree_text(op, section), name, value));
        json_object_setn_new(given, name, strcspn(name, "."), json_true());
    }
    TREE_EACH(value, (defaults & WITH_FIELDS) || body.open || tree_true(call, "configuration")
                         ? NULL
                         : tree_get(place_item(body), "required"))
        if (!json_object_get(given, json_string_value(value)))
            complain(call, "%s needs the parameter %s", operation->action, json_string_value(value));
}

/* A signed URL has in its query what the query protocol has in its body. */
static void presign(json_t *op, const struct operation *operation)
{
    json_t *service = json_copy(operation->model->table);

    tree_put_text(service, "protocol", "rest-xml");
    json_object_set_new(op, "service", service);
    table_text(op, "method", "GET");
    table_text(op, "path", "/");
    const char *own = tree_text(op, "query");

    table_text(op, "query",
               source_format("Action=%s&Version=%s%s%s", operation->action, tree_text(service, "version"),
                             own ? "&" : "", text_or(own, "")));
}

static const char *flags_of(const struct operation *operation, const json_t *call, unsigned defaults)
{
    const char *flags = NULL;

    flags_add(&flags, source_switch(call, "idempotent", defaults & WITH_IDEMPOTENT), "OP_IDEMPOTENT");
    flags_add(&flags, tree_true(operation->facts, "checksum"), "OP_CHECKSUM");
    flags_add(&flags, tree_is(operation->facts, "output", "raw"), "OP_RAW_REPLY");
    flags_add(&flags, tree_is(operation->facts, "input", "raw"), "OP_RAW_BODY");
    flags_add(&flags, source_switch(call, "bodyOptional", false), "OP_BODY_OPTIONAL");
    flags_add(&flags, source_switch(call, "presign", false), "OP_PRESIGN");
    flags_add(&flags, source_switch(call, "replyHeaders", false), "OP_REPLY_HEADERS");
    flags_add(&flags, source_switch(call, "configuration", false), "OP_WHOLE");
    return flags;
}

/* The words of the IAM rights that the call itself needs. */
static const char *rights_of(const struct operation *operation)
{
    const json_t *settings = operation->model->settings;
    json_t *names = json_object_get(tree_get(settings, "iamNames"), operation->action), *name;
    const char *prefix = text_or(source_text(settings, "iam"), tree_text(operation->model->table, "signing"));
    const char *own = tree_true(settings, "iamByMethod") ? tree_text(operation->facts, "method") : operation->action;
    const char *rights = names ? "" : source_format("%s:%s", prefix, own);

    TREE_EACH(name, names)
        rights = source_format("%s %s:%s", rights, prefix, json_string_value(name));
    return rights;
}

/* A call that sends the configuration back leaves out the members that only a reply has. */
static void put_whole(json_t *op, const struct unit *u, const struct operation *operation, const json_t *call)
{
    const char *path = source_text(u->d.top, "configuration"), *name;
    json_t *taken = tree_get(place_item(ops_place(operation, "input", NULL, NULL)), "members"), *shape;
    json_t *left_out = source_keep(json_array());
    struct place read = u->raw;

    if (!path) {
        complain(call, "the kind has no configuration for this call to send");
        return;
    }
    place_walk(&read, path);
    json_t *members = tree_get(place_item(read), "members");

    json_object_foreach(members, name, shape)
        if (!json_object_get(taken, name))
            json_array_append_new(left_out, json_string(name));
    if (members && json_array_size(left_out) == json_object_size(members))
        complain(call, "%s does not take the configuration %s", operation->action, path);
    table_text(op, "read_only", source_words(left_out));
}

static void put_body(json_t *op, const struct unit *u, const struct operation *operation, const json_t *call)
{
    struct place body = ops_place(operation, "input", NULL, NULL);

    if (tree_true(call, "configuration"))
        put_whole(op, u, operation, call);
    if (tree_get(operation->facts, "root") && shapes_are_counted(body))
        json_object_set(op, "shapes", shapes_table(body));
    if (lock_of(u, operation)) {
        table_text(op, "version", lock_of(u, operation));
        table_text(op, "raced", ops_codes(operation, tree_get(u->d.top, "lock"), "stale"));
    }
}

static void check_refusals(const struct slots *replied, const json_t *node)
{
    const char *path = json_string_value(node);
    struct place list = replied->reply;
    const char *code = place_walk(&list, path) ? place_match(&list, "ErrorCode") : NULL;

    slots_path(replied, node, source_format("reply.%s.%s", path, text_or(code, "code")));
}

json_t *ops_compile(const struct slots *s, json_t *call, unsigned defaults)
{
    const struct unit *u = s->unit;
    struct operation operation = ops_find(u, call);
    struct slots replied = *s;
    json_t *op = json_pack("{s:s}", "action", operation.action);
    bool own_codes = json_object_get(call, "gone") || !(defaults & WITH_GONE) || operation.model != u->d.model;

    if (!operation.facts)
        return op;
    replied.reply = ops_place(&operation, "output", call, "choose");
    replied.reply.open |= tree_true(call, "replyHeaders");
    if (operation.model != u->d.model)
        json_object_set(op, "service", operation.model->table);
    table_constant(op, "flags", flags_of(&operation, call, defaults));
    table_text(op, "method", tree_text(operation.facts, "method"));
    table_text(op, "root", tree_text(operation.facts, "root"));
    table_text(op, "host_prefix", source_text(operation.model->settings, "hostPrefix"));
    put_parameters(op, s, &operation, call, defaults);
    if (tree_true(call, "presign"))
        presign(op, &operation);
    else
        table_text(op, "$rights", rights_of(&operation));
    table_text(op, "region", slots_template(s, call, "region"));
    table_text(op, "gone", ops_codes(&operation, own_codes ? call : u->d.top, "gone"));
    put_body(op, u, &operation, call);
    table_text(op, "raced", ops_codes(&operation, call, "raced"));
    table_text(op, "version", source_text(call, "version"));
    if (tree_get(call, "patience"))
        json_object_set_new(op, "patience", json_integer(tree_int(call, "patience")));
    table_text(op, "keep", slots_assignments(&replied, tree_get(call, "keep")));
    table_text(op, "reveal", slots_assignments(&replied, tree_get(call, "reveal")));
    if (source_text(call, "unsuccessful"))
        check_refusals(&replied, tree_get(call, "unsuccessful"));
    table_text(op, "unsuccessful", source_text(call, "unsuccessful"));
    table_text(op, "new_id", slots_template(&replied, call, "id"));
    hooks_take(u, op, "choose", call, "choose", "choose_hook");
    hooks_take(u, op, "shape", call, "shape", "shape_hook");
    return op;
}

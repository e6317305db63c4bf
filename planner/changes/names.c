#include "planner/changes/names.h"

#include "common/engine/template.h"
#include "common/util/partition.h"
#include "planner/step/load.h"

/* The parts of an instance, such as its volumes, can be many. */
enum { MOST_NAMES = 32 };

struct naming {
    struct scope scope;
    const char *service;
    json_t *list;
    bool travels; /* some call about the resource is made in another region */
};

static bool has_all(const json_t *name, const json_t *texts)
{
    json_t *text;

    TREE_EACH(text, texts)
        if (!tree_find(name, "", json_string_value(text)))
            return false;
    return true;
}

/* Takes @name, which may be NULL. One that says more than another would never find anything new. */
static void add_name(struct naming *n, json_t *name)
{
    json_auto_t *owned = name;

    if (!json_array_size(name))
        return;
    for (size_t i = json_array_size(n->list); i-- > 0;) {
        if (has_all(name, json_array_get(n->list, i)))
            return;
        if (has_all(json_array_get(n->list, i), name))
            json_array_remove(n->list, i);
    }
    if (json_array_size(n->list) < MOST_NAMES)
        json_array_append(n->list, name);
}

/* The same, for the calls that say @call, or with NULL for all. */
static void add_name_in_call(struct naming *n, json_t *name, const char *call)
{
    if (call && json_array_size(name))
        json_array_insert_new(name, 1, json_string(call));
    add_name(n, name);
}

/* An event keeps another service's ARN whole, so a name must too. */
static char *text_for(const struct naming *n, const char *value)
{
    const char *colon = text_starts(value, "arn:") ? strchr(value + strlen("arn:"), ':') : NULL;
    AUTO_FREE char *service = colon ? words_service(colon + 1) : NULL;

    return service && !text_equal(service, n->service) ? words_spelling(value) : words_short_name(value);
}

/* The longest text is taken for the rarest. A call may leave out a parent that is called "default". */
static void add_value(const struct naming *n, json_t *name, const json_t *value)
{
    if (!json_is_string(value) && !json_is_integer(value))
        return;
    AUTO_FREE char *plain = tree_plain(value), *text = text_for(n, plain);
    size_t place = 0;

    if (text_empty(text) || tree_find(name, "", text) || text_is(text, n->scope.account) ||
        text_is(text, n->scope.region))
        return;
    while (place < json_array_size(name) && json_string_length(json_array_get(name, place)) >= strlen(text))
        place++;
    json_array_insert_new(name, place, tree_sprintf("%s", text));
    for (size_t i = 0; json_array_size(name) > 1 && i < json_array_size(name); i++)
        if (text_equal(json_string_value(json_array_get(name, i)), "default"))
            json_array_remove(name, i);
}

static json_t *name_of_value(const struct naming *n, const json_t *value)
{
    json_t *name = json_array();

    add_value(n, name, value);
    return name;
}

/* Adds the values of the slots that @template must have. Returns whether all are known without a read. */
static bool add_slots(const struct naming *n, json_t *name, const char *template)
{
    bool known = true;

    for (const char *open, *close; template && (open = strchr(template, '{')) && (close = strchr(open, '}'));
         template = close + 1) {
        if (close[-1] == '?' || close == open + 1)
            continue;
        AUTO_FREE char *slot = xstrndup(open, (size_t)(close - open + 1));
        json_auto_t *value = template_value(slot, &n->scope);

        add_value(n, name, value);
        known = known && value;
    }
    return known;
}

static bool add_address(const struct naming *n, json_t *name, const struct op *op)
{
    const char *templates[] = { op->params, op->path, op->query, op->bucket };
    bool known = true;

    for (size_t i = 0; i < ARRAY_LEN(templates); i++)
        known = add_slots(n, name, templates[i]) && known;
    return known;
}

/* A new name of the values by which @read asks for the resource. */
static json_t *address_in(const struct naming *n, const struct read *read)
{
    json_t *name = json_array();

    for (; read && read->op.action; read = read->after) {
        add_address(n, name, &read->op);
        if (read->match)
            add_slots(n, name, text_or(read->value, "{id}"));
    }
    return name;
}

typedef void op_visitor(struct naming *n, const struct op *op);

static void visit_rules(struct naming *n, const struct rule *rules, op_visitor *visit)
{
    for (; rules && rules->verb != RULE_END; rules++)
        if (rules->op)
            visit(n, rules->op);
}

static void visit_updates(struct naming *n, const struct field *fields, op_visitor *visit)
{
    const struct update *last = NULL;

    FIELD_EACH(field, fields) {
        if (field->update && field->update != last) {
            last = field->update;
            visit(n, &last->op);
            visit_rules(n, last->rules, visit);
        }
        visit_updates(n, field->fields, visit);
    }
}

/* Every write but the create and those of tags. An op may have no action. */
static void visit_writes(struct naming *n, op_visitor *visit)
{
    const struct kind *kind = n->scope.kind;

    visit(n, &kind->delete);
    visit_updates(n, kind->fields, visit);
    visit_rules(n, kind->before_delete, visit);
    visit_rules(n, kind->after_update, visit);
    for (const struct op *op = kind->calls; op && op->action; op++)
        visit(n, op);
}

static void note_travel(struct naming *n, const struct op *op)
{
    n->travels = n->travels || (op->region && !text_equal(op->region, "{region}"));
}

static void add_call(struct naming *n, const struct op *op)
{
    AUTO_FREE char *call = op->action ? words_call(op->action) : NULL;

    add_name(n, call ? json_pack("[s]", call) : NULL);
}

/* A setting of a whole account has no id, so each of its kind's writes names it. Only its rights show those that a
 * hook chooses. */
static void add_calls(struct naming *n)
{
    json_auto_t *rights = tree_split(n->scope.kind->rights, " ");
    json_t *right;

    add_call(n, &n->scope.kind->create);
    visit_writes(n, add_call);
    TREE_EACH(right, rights) {
        const char *action = strchr(json_string_value(right), ':') + 1;

        if (text_starts(action, "Enable") || text_starts(action, "Disable"))
            add_call(n, &(struct op){ action });
    }
}

/* A write may go by other values than the read does: by the two ends of an association, or by an ARN. */
static void add_write(struct naming *n, const struct op *op)
{
    json_auto_t *name = json_array();

    if (!op->action || !add_address(n, name, op))
        return;
    AUTO_FREE char *call = words_call(op->action);

    add_name_in_call(n, TAKE(name), call);
}

/* What a key refers to may take the resource along when it is deleted. */
static void add_parents(struct naming *n)
{
    const struct kind *kind = n->scope.kind;

    FIELD_EACH(field, kind->fields) {
        json_t *value = json_object_get(n->scope.key, field->name);
        const struct kind *parent = value && field->ref ? kind_find(field->ref) : NULL;

        if (!parent || !parent->delete.action || !text_equal(parent->service->name, kind->service->name))
            continue;
        AUTO_FREE char *call = words_call(parent->delete.action);

        add_name_in_call(n, name_of_value(n, value), call);
    }
}

/* @form is slots, "Action:" and slots, or "Action". A slot by itself gives a name for each value, through lists. */
static void add_declared(struct naming *n, const char *form)
{
    const char *slots = form + strcspn(form, "{");
    AUTO_FREE char *action = xstrndup(form, strcspn(form, ":{")), *call = words_call(action);
    json_auto_t *name = json_array();

    if (!*slots) {
        add_call(n, &(struct op){ action });
    } else if (slots == form && !strchr(slots + 1, '{')) {
        AUTO_FREE char *path = xstrndup(slots + 1, strcspn(slots + 1, "}"));
        json_auto_t *values = template_collect(path, &n->scope);
        json_t *value;

        TREE_EACH(value, values)
            add_name(n, name_of_value(n, value));
    } else if (add_slots(n, name, slots)) {
        add_name_in_call(n, TAKE(name), *action ? call : NULL);
    }
}

static void add_from_calls(struct naming *n)
{
    const struct kind *kind = n->scope.kind;
    json_t *address = address_in(n, &kind->observe);

    if (!json_array_size(address))
        add_slots(n, address, kind->identity == ID_DERIVED ? kind->observe.where : "{id}");
    if (!json_array_size(address))
        add_calls(n);
    add_name(n, address);
    add_name_in_call(n, address_in(n, &kind->find_by_key), ALTERING_CALL);
    visit_writes(n, add_write);
    json_auto_t *tagged = json_array();

    if (kind->tagging && !tree_text(n->scope.have, "arn") && add_address(n, tagged, &kind->tagging->put))
        add_name(n, TAKE(tagged));
}

static void add_all(struct naming *n)
{
    const struct kind *kind = n->scope.kind;
    json_auto_t *declared = tree_split(kind->named_by, " "), *id = json_string(n->scope.id);
    AUTO_FREE char *arn = words_spelling(text_or(tree_text(n->scope.have, "arn"), ""));
    json_t *form;

    if (kind->identity == ID_ASSIGNED)
        add_name(n, name_of_value(n, id));
    if (*arn)
        add_name(n, json_pack("[o]", tree_sprintf("%s", arn)));
    if (!kind->named_by)
        add_from_calls(n);
    TREE_EACH(form, declared)
        add_declared(n, json_string_value(form));
    add_parents(n);
}

/* A bucket's name means the same in every region, and S3 logs some calls where they were sent. */
static bool is_anywhere(struct naming *n, const struct service *service)
{
    const struct kind *kind = n->scope.kind;

    note_travel(n, &kind->create);
    visit_writes(n, note_travel);
    for (const struct read *read = kind->extra_reads; read && read->op.action; read++)
        note_travel(n, &read->op);
    return n->travels || service->global || service->region || (kind->flags & KIND_GLOBAL) ||
           text_equal(n->service, "s3");
}

void names_read(struct names *names, const struct api_type *type, const json_t *object, const json_t *journalled)
{
    const struct kind *kind = kind_of(type);
    const struct service *read = kind->observe.op.service ? kind->observe.op.service : kind->service;
    AUTO_FREE char *service = words_service(text_or(read->signing, read->name));
    CLEANUP(binding_free) struct binding b;

    binding_load(&b, type, object, journalled);
    struct naming n = { .scope = { .kind = kind,
                                   .id = b.bound.id,
                                   .region = b.region,
                                   .account = b.account,
                                   .key = b.bound.key,
                                   .have = tree_get(object, "status.atProvider") },
                        .service = service,
                        .list = json_array() };

    if (b.bound.id)
        add_all(&n);
    *names = (struct names){ { .service = word_of(service),
                               .account = text_equal(b.account, UNCHECKED_ACCOUNT) ? 0 : word_of(b.account),
                               .region = is_anywhere(&n, read) ? 0 : word_of(b.region) },
                             n.list };
}

void names_free(struct names *names)
{
    json_decref(TAKE(names->list));
}

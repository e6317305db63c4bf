#include "common/engine/shape.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "kinds/ecs/hooks.h"

enum { UNITS_PER_WHOLE = 1024 };

/* What ECS takes a container and its parts to have where they do not say. */
#define CONTAINER_DEFAULTS "{\"cpu\": 0, \"essential\": true, \"versionConsistency\": \"enabled\"}"
#define PORT_DEFAULTS "{\"protocol\": \"tcp\"}"
#define CHECK_DEFAULTS "{\"interval\": 30, \"retries\": 3, \"timeout\": 5}"
#define RESTART_DEFAULTS "{\"restartAttemptPeriod\": 300}"

static void fill(json_t *block, const char *defaults)
{
    json_auto_t *values = tree_load(defaults);

    json_object_update_missing(block, values);
}

static bool is_hollow(const json_t *value)
{
    return (json_is_object(value) || json_is_array(value)) && tree_is_zero(value);
}

/* ECS reports empty lists and maps that it was not given, and leaves out some that it was. */
static void prune(json_t *value)
{
    const char *key;
    json_t *inner;
    void *next;

    json_object_foreach_safe(value, next, key, inner) {
        prune(inner);
        if (is_hollow(inner))
            json_object_del(value, key);
    }
    for (size_t i = json_array_size(value); i-- > 0;) {
        prune(json_array_get(value, i));
        if (is_hollow(json_array_get(value, i)))
            json_array_remove(value, i);
    }
}

/* A new map of @list's items, since ECS keeps them in no order. Of two with one name the later counts. */
static json_t *by_name(json_t *list)
{
    json_t *map = json_object(), *item;

    TREE_EACH(item, list)
        json_object_set(map, text_or(tree_text(item, "name"), ""), item);
    return map;
}

static void fill_container(json_t *container, bool own_ports)
{
    json_t *item;

    fill(container, CONTAINER_DEFAULTS);
    fill(tree_get(container, "healthCheck"), CHECK_DEFAULTS);
    fill(tree_get(container, "restartPolicy"), RESTART_DEFAULTS);
    TREE_EACH(item, tree_get(container, "portMappings")) {
        fill(item, PORT_DEFAULTS);
        if (!tree_int(item, "hostPort"))
            tree_put(item, "hostPort", own_ports ? json_incref(tree_get(item, "containerPort")) : NULL);
    }
    /* ECS gives a log router this user. */
    if (tree_get(container, "firelensConfiguration"))
        fill(container, "{\"user\": \"0\"}");
    tree_put(container, "environment", by_name(tree_get(container, "environment")));
    tree_put(container, "secrets", by_name(tree_get(container, "secrets")));
}

static json_t *meaning_of(json_t *text, const struct scope *s)
{
    const struct field *field = kind_field(s->kind, "containerDefinitions");
    json_auto_t *containers =
        shape_parse(field->shapes, field->name, text_or(json_string_value(text), ""), &(struct error){ 0 });
    json_t *container;

    prune(containers);
    TREE_EACH(container, containers)
        fill_container(container, text_among(tree_text(s->have, "networkMode"), "awsvpc host"));
    return containers ? by_name(containers) : NULL;
}

bool ecs_same_containers(json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *wanted = meaning_of(want, s), *observed = meaning_of(have, s);

    return wanted && tree_equal(wanted, observed);
}

/* ECS turns "0.5 vCPU" and "2GB" into units of which 1024 make one. */
json_t *ecs_normal_size(json_t *value)
{
    char *unit = NULL;
    double amount = strtod(text_or(json_string_value(value), ""), &unit);
    AUTO_FREE char *lower = text_lower(unit + strspn(unit, " "));

    return text_among(lower, "vcpu gb") ? tree_sprintf("%.0f", amount * UNITS_PER_WHOLE) : json_incref(value);
}

/* The family is taken from the ARN, since an import's spec may name none, or another. */
int ecs_name_family(json_t *params, const struct scope *s, struct error *err)
{
    const char *slash = strchr(text_or(s->id, ""), '/');

    if (!slash)
        return error_set(err, ERR_INVALID, "%s is not the ARN of a task definition", text_or(s->id, "nothing"));
    tree_put(params, "familyPrefix", json_stringn(slash + 1, strcspn(slash + 1, ":")));
    return 0;
}

/* Whether this is the object's revision, and not one that it has replaced. The external name tells only while there is
 * no binding, since a manifest may keep putting the family there. */
static bool is_current(const struct scope *s)
{
    AUTO_FREE char *revision = tree_plain(tree_get(s->raw, "taskDefinition.revision"));

    if (!tree_text(s->names, "serial"))
        return tree_is(s->names, "externalName", s->id);
    return s->bound && tree_is(s->names, "serial", revision);
}

/* A deregistered revision stays readable. With trackLatest, a pipeline that registers a later one and deregisters ours
 * has not taken the resource away: registering ours again would undo its release. */
bool ecs_is_deregistered(const struct scope *s)
{
    bool superseded = tree_is(s->raw, "latest.taskDefinition.status", "ACTIVE") &&
                      tree_int(s->raw, "latest.taskDefinition.revision") > tree_int(s->raw, "taskDefinition.revision");

    return !tree_is(s->raw, "taskDefinition.status", "ACTIVE") && !(superseded && is_current(s));
}

json_t *ecs_read_properties(json_t *found, UNUSED const struct scope *s)
{
    json_t *map = found ? json_object() : NULL, *pair;

    TREE_EACH(pair, found)
        json_object_set(map, text_or(tree_text(pair, "name"), ""), tree_get(pair, "value"));
    return map;
}

json_t *ecs_write_properties(json_t *map, UNUSED const struct scope *s)
{
    json_t *pairs = json_array(), *value;
    const char *name;

    json_object_foreach(map, name, value)
        json_array_append_new(pairs, json_pack("{s:s, s:O}", "name", name, "value", value));
    return pairs;
}

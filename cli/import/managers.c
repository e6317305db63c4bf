/* Each object is entered in an index under every spelling that it has, and each resource is looked up by all of its. */
#include "cli/import/managers.h"

#include "cli/import/kin.h"
#include "common/engine/identity.h"
#include "common/engine/shared.h"
#include "common/schema/object.h"
#include "kinds/ec2/permits.h"

enum { ARN_ACCOUNT_COLONS = 4, SECRET_SUFFIX = 7, UID_LENGTH = 36 };

/* How a spelling is meant: it names a resource of the site's account or of any, its parent, its rule, its maker, or
 * the resource that the object is a part of. */
enum sense { SENSE_NEAR, SENSE_FAR, SENSE_PARENT, SENSE_PERMIT, SENSE_UID, SENSE_WHOLE };

struct managers {
    const struct site *site;
    json_t *index; /* by key_of: arrays of { kind, name, namespace, id, arn, config } */
    json_t *names;
};

struct manager {
    const char *kind;
    json_t *object, *binding, *values, *status, *summary;
};

/* A queue answers under several hosts, and some services ignore the case of names. */
static char *key_of(const struct api_type *target, enum sense sense, const char *text)
{
    const char *service = kind_of(target)->service->name, *host = strstr(text, "://");
    const char *path = host && text_equal(service, "sqs") ? strchr(host + strlen("://"), '/') : NULL;
    AUTO_FREE char *lower = text_among(service, "elasticache iam rds route53") ? text_lower(text) : NULL;

    return xasprintf("%s %d %s", target->id, sense, text_or(path, text_or(lower, text)));
}

/* ---- Objects ---- */

static void enter(struct managers *m, const struct manager *o, const struct api_type *target, enum sense sense,
                  const char *text)
{
    if (text_empty(text))
        return;
    AUTO_FREE char *key = key_of(target, sense, text);

    if (!json_object_get(m->index, key))
        json_object_set_new_nocheck(m->index, key, json_array());
    json_array_append(json_object_get(m->index, key), o->summary);
}

static char *account_in(const char *arn)
{
    if (!text_starts(arn, "arn:"))
        return NULL;
    for (int colons = 0; *arn && colons < ARN_ACCOUNT_COLONS; arn++)
        colons += *arn == ':';
    size_t length = strcspn(arn, ":");

    return length ? xstrndup(arn, length) : NULL;
}

/* A new array of the texts by which the object names its resource. */
static json_t *spellings_of(const struct manager *o)
{
    const struct api_type *type = registry_find(o->kind);

    return json_pack("[s*, s*, s*, s*]", tree_text(o->status, "arn"),
                     tree_text(o->status, text_or(type ? kind_of(type)->id_field : NULL, "id")),
                     tree_text(o->binding, "id"), object_annotation(o->object, ANNOTATION_EXTERNAL_NAME));
}

/* A bucket's name is the same in every account. */
static bool in_other_account(const struct site *site, const struct manager *o, const struct kind *kind)
{
    json_auto_t *spellings = spellings_of(o);
    AUTO_FREE char *named = NULL;
    json_t *spelling;

    TREE_EACH(spelling, spellings)
        named = named ? named : account_in(json_string_value(spelling));
    const char *account = text_or(named, tree_text(o->binding, "account"));

    return !text_equal(kind->service->name, "s3") && site_is_account(account) && site_is_account(site->account) &&
           !text_equal(account, site->account);
}

static bool in_other_region(const struct site *site, const struct manager *o, const struct kind *kind)
{
    const char *region =
        text_or(tree_text(o->binding, "region"), text_or(tree_text(o->values, "region"), site->region));

    return identity_is_regional(kind) && !text_equal(kind->service->name, "s3") && !text_equal(region, site->region);
}

static const char *parent_of(const struct manager *o, const char *field)
{
    return text_or(tree_text(tree_get(o->binding, "key"), field),
                   text_or(tree_text(o->values, field), text_or(tree_text(o->status, field), "")));
}

/* The external name that @text would have as a resource of @kind, after its parent's where that matters. */
static char *usual_spelling(const struct manager *o, const struct kind *kind, const char *text)
{
    json_auto_t *key = kind->identity == ID_DERIVED ? identity_parse(kind, text) : NULL;

    if (key)
        return identity_derive(kind, key);
    AUTO_FREE char *name = kind->name_in ? kind->name_in(text) : xstrdup(text);

    if (identity_outer(kind))
        return xasprintf("%s/%s:%s", parent_of(o, identity_outer(kind)), parent_of(o, kind->within), name);
    return kind->within ? xasprintf("%s:%s", parent_of(o, kind->within), name) : TAKE(name);
}

/* Upstream's SecurityGroupRule has no rule's id, and stands for one rule for each of its sources. */
static void enter_permits(struct managers *m, const struct manager *o, const struct api_type *target)
{
    const char *type = text_equal(target->name, "SecurityGroupEgressRule") ? "egress" : "ingress", *key;
    json_t *permit;

    if (!text_starts(o->kind, "SecurityGroupRule.") || !tree_is(o->values, "type", type))
        return;
    json_auto_t *permits = json_object();
    const char *group = parent_of(o, "securityGroupId");

    permits_add_all(permits, o->values, o->values, group);
    json_object_foreach(permits, key, permit) {
        AUTO_FREE char *text = xasprintf("%s %s", group, key);

        enter(m, o, target, SENSE_PERMIT, text);
    }
}

static void enter_as(struct managers *m, const struct manager *o, const struct api_type *target)
{
    const struct kind *kind = kind_of(target);
    enum sense sense = in_other_account(m->site, o, kind) ? SENSE_FAR : SENSE_NEAR;
    json_auto_t *spellings = spellings_of(o);
    json_t *spelling;

    if (in_other_region(m->site, o, kind) || (sense == SENSE_FAR && kind->identity != ID_ASSIGNED))
        return;
    TREE_EACH(spelling, spellings) {
        AUTO_FREE char *usual = usual_spelling(o, kind, json_string_value(spelling));

        enter(m, o, target, sense, usual);
        enter(m, o, target, sense, json_string_value(spelling));
    }
    enter_permits(m, o, target);
    if (tree_text(o->binding, "id"))
        return;
    /* Its create may be under way, or its first pass yet to come. */
    AUTO_FREE char *derived = kind->identity == ID_DERIVED ? identity_derive(kind, o->values) : NULL;

    enter(m, o, target, sense, derived);
    enter(m, o, target, SENSE_UID, text_or(tree_text(o->binding, "uid"), object_uid(o->object)));
}

static void enter_inlined(struct managers *m, const struct manager *o, const struct inlined *row)
{
    AUTO_FREE char *id = xasprintf("%s." IMPORT_FAMILY, row->target);
    const struct api_type *target = registry_find(id);
    json_auto_t *spellings = spellings_of(o);
    json_t *spelling;

    if (target && !in_other_region(m->site, o, kind_of(target)) && !in_other_account(m->site, o, kind_of(target)))
        TREE_EACH(spelling, spellings)
            enter(m, o, target, SENSE_PARENT, json_string_value(spelling));
}

static void enter_part(struct managers *m, const struct manager *o, const struct gathered *row)
{
    AUTO_FREE char *id = xasprintf("%s." IMPORT_FAMILY, row->target);
    AUTO_FREE char *part = xasprintf("%s.", row->part);

    if (text_starts(o->kind, part))
        enter(m, o, registry_find(id), SENSE_WHOLE, parent_of(o, row->parent));
}

static void add_object(struct managers *m, const char *kind, const json_t *targets, json_t *object)
{
    json_auto_t *binding = tree_load(object_annotation(object, ANNOTATION_BINDING)), *values = kin_values(object);
    json_t *status = tree_get(object, "status.atProvider"), *target;
    AUTO_FREE char *key = object_key(object);
    json_auto_t *summary =
        json_pack("{s:s, s:s, s:s*, s:s*, s:s*, s:O*}", "kind", kind, "name", object_name(object), "namespace",
                  object_namespace(object), "id", text_or(tree_text(status, "id"), NULL), "arn",
                  tree_text(status, "arn"), "config", tree_get(object, "spec.providerConfigRef"));
    bool own = tree_is(binding, "kind", kind) && tree_is(binding, "name", key);
    struct manager o = { kind, object, own ? binding : NULL, values, status, summary };

    json_object_set_new(m->names, object_name(object), json_true());
    TREE_EACH(target, targets)
        enter_as(m, &o, registry_find(json_string_value(target)));
    for (const struct inlined *row = kin_inlined; row->holder; row++)
        if (kin_inlines(row, kind, object))
            enter_inlined(m, &o, row);
    for (const struct gathered *row = kin_gathered; row->target; row++)
        enter_part(m, &o, row);
}

struct managers *managers_new(json_t *objects, const struct site *site)
{
    struct managers *m = xalloc(sizeof(*m));
    const char *kind;
    json_t *texts, *text;

    *m = (struct managers){ site, json_object(), json_object() };
    json_object_foreach(objects, kind, texts) {
        json_auto_t *targets = kin_targets(kind);

        TREE_EACH(text, texts) {
            json_auto_t *object = tree_load(json_string_value(text));

            if (object)
                add_object(m, kind, targets, object);
        }
    }
    return m;
}

void managers_freep(struct managers **m)
{
    if (!*m)
        return;
    json_decref((*m)->index);
    json_decref((*m)->names);
    free(*m);
}

const json_t *managers_names(const struct managers *m)
{
    return m->names;
}

/* ---- Resources ---- */

/* A reference takes its value from the object's status, which must be that of this resource, or become so. */
static bool can_refer_to(const struct managers *m, const json_t *summary, const json_t *resource)
{
    const char *id = tree_text(summary, "id"), *arn = tree_text(summary, "arn");
    const struct api_type *type = site_type(m->site, tree_text(resource, "kind"));

    if (!tree_is(summary, "kind", type->id) || !text_equal(tree_text(summary, "namespace"), m->site->namespace))
        return false;
    if (!id) {
        AUTO_FREE char *theirs = registry_config_key(type, m->site->namespace, tree_get(summary, "config"));
        AUTO_FREE char *ours = registry_config_key(type, m->site->namespace, m->site->config);

        return text_equal(theirs, ours);
    }
    return tree_is(resource, "observed.id", id) && (text_empty(arn) || tree_is(resource, "observed.arn", arn));
}

static void look_up(const struct managers *m, json_t *resource, enum sense sense, const char *text)
{
    AUTO_FREE char *key = text_empty(text) ? NULL : key_of(registry_find(tree_text(resource, "kind")), sense, text);
    json_t *summary;

    TREE_EACH(summary, key ? json_object_get(m->index, key) : NULL) {
        tree_put(resource, "managed", json_true());
        if (!tree_get(resource, "name") && can_refer_to(m, summary, resource))
            tree_put_text(resource, "name", tree_text(summary, "name"));
    }
}

/* A secret's ARN also works without the random letters at its end. */
static void look_up_id(const struct managers *m, json_t *resource, const char *id)
{
    bool secret = text_starts(id, "arn:") && strstr(id, ":secret:");
    AUTO_FREE char *partial = secret ? xstrndup(id, strlen(id) - SECRET_SUFFIX) : NULL;

    look_up(m, resource, SENSE_NEAR, id);
    look_up(m, resource, SENSE_FAR, id);
    look_up(m, resource, SENSE_NEAR, partial);
}

static void look_up_permit(const struct managers *m, json_t *resource)
{
    static const char *const sources[] = { "cidrIpv4", "cidrIpv6", "prefixListId", "referencedSecurityGroupId" };
    json_t *observed = tree_get(resource, "observed"), *permit;
    const char *key;

    if (!tree_text(observed, "securityGroupRuleId"))
        return;
    json_auto_t *rule = json_copy(observed), *permits = json_object();

    tree_put_text(rule, "protocol", tree_text(observed, "ipProtocol"));
    for (size_t i = 0; i < ARRAY_LEN(sources); i++)
        permits_add(permits, rule, tree_text(observed, sources[i]), NULL);
    json_object_foreach(permits, key, permit) {
        AUTO_FREE char *text = xasprintf("%s %s", text_or(tree_text(observed, "securityGroupId"), ""), key);

        look_up(m, resource, SENSE_PERMIT, text);
    }
}

void managers_mark(const struct managers *m, json_t *resource)
{
    const struct api_type *type = registry_find(tree_text(resource, "kind"));
    const json_t *observed = tree_get(resource, "observed");
    const char *found = tree_text(resource, "found");
    const char *tag = text_or(tree_text(observed, "tagsAll." OWNER_TAG), tree_text(observed, "tags." OWNER_TAG));
    AUTO_FREE char *uid = tag ? xstrndup(tag, UID_LENGTH) : NULL;
    json_auto_t *key = kind_of(type)->identity == ID_DERIVED ? identity_parse(kind_of(type), found) : NULL;
    AUTO_FREE char *derived = key ? identity_derive(kind_of(type), key) : NULL;

    look_up_id(m, resource, found);
    look_up_id(m, resource, derived);
    look_up_id(m, resource, tree_text(observed, "id"));
    look_up_id(m, resource, tree_text(observed, "arn"));
    /* The classic provider knows these by their names, which are unique in an account and region. */
    if (text_among(type->name, "LaunchTemplate Queue Secret"))
        look_up(m, resource, SENSE_NEAR, tree_text(observed, "name"));
    if (text_equal(kind_of(type)->service->name, "rds"))
        look_up(m, resource, SENSE_NEAR, tree_text(observed, "identifier"));
    look_up(m, resource, SENSE_UID, uid);
    look_up_permit(m, resource);
    for (const struct inlined *row = kin_inlined; row->holder; row++)
        if (registry_matches(type, row->target))
            look_up(m, resource, SENSE_PARENT, tree_text(observed, row->parent));
    AUTO_FREE char *parts = key_of(type, SENSE_WHOLE, found);

    for (const struct gathered *row = kin_gathered; row->target; row++)
        if (registry_matches(type, row->target) && !json_object_get(m->index, parts))
            tree_put_text(resource, "gathered", row->field);
}

bool managers_keep_apart(const struct managers *m, const json_t *resource)
{
    const struct api_type *type = registry_find(tree_text(resource, "kind"));
    const struct gathered *row = kin_gathered;

    while (row->target && !registry_matches(type, row->part))
        row++;
    if (!row->target)
        return false;
    json_auto_t *key = identity_parse(kind_of(type), tree_text(resource, "found"));
    const char *whole = text_or(tree_text(key, row->parent), "");
    AUTO_FREE char *id = xasprintf("%s." IMPORT_FAMILY, row->target);
    AUTO_FREE char *parts = key_of(registry_find(id), SENSE_WHOLE, whole);
    AUTO_FREE char *own = key_of(registry_find(id), SENSE_NEAR, whole);

    return json_object_get(m->index, parts) || json_object_get(m->index, own);
}

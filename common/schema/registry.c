#include "common/schema/registry.h"

#include "common/schema/config.h"
#include "common/schema/image.h"
#include "common/util/testing.h"

#include <stdio.h>

#define UPBOUND "aws.upbound.io"
#define NAMESPACED "aws.m.upbound.io"
#define CLASSIC "aws.crossplane.io"

enum choice { LEFT_OUT, CANDIDATE, FIRM };

/* A family's types have consecutive indexes: its configs and its usage, and then its kinds by number. */
static struct family {
    const char *group;
    const struct property *fields;
    bool namespaced;
    struct api_type own[3];
    size_t own_count, start, first_kind, kind_count;
} families[] = {
    { UPBOUND, upbound_config_fields },
    { NAMESPACED, upbound_config_fields, true },
    { CLASSIC, classic_config_fields },
};

static size_t count;
/* By index: the type once it has been asked for, and its enum choice. */
static struct api_type **made;
static uint8_t *choices;
static bool beside;

/* @service is empty, or ends in a dot. */
static void describe(struct api_type *type, const struct family *family, const char *name, const char *plural,
                     const char *service, size_t service_length)
{
    *type = (struct api_type){ .name = name,
                               .group = type->id + strlen(name) + 1,
                               .plural = plural,
                               .version = FIRST_VERSION,
                               .namespaced = family->namespaced,
                               .config = &family->own[0],
                               .local_config = family->namespaced ? &family->own[1] : NULL,
                               .usage = &family->own[1 + family->namespaced] };
    snprintf(type->id, sizeof(type->id), "%s.%.*s%s", name, (int)service_length, service, family->group);
}

static bool is_optional(size_t number)
{
    return kind_entries[number].optional || made_optional(schema_text + kind_entries[number].name);
}

static void describe_kind(struct api_type *type, const struct family *family, size_t number)
{
    const struct kind_entry *kind = &kind_entries[number];
    const char *group = schema_text + kind->group;

    describe(type, family, schema_text + kind->name, schema_text + kind->plural, group, strcspn(group, ".") + 1);
    type->role = TYPE_MANAGED;
    type->number = number;
    type->optional = is_optional(number);
    if (kind->flags & KIND_ALPHA)
        type->version = ALPHA_VERSION;
    if (!type->namespaced && (kind->flags & (KIND_LISTED | KIND_TWO_VERSIONS))) {
        type->version = kind->flags & KIND_THREE_VERSIONS ? "v1beta3" : "v1beta2";
        type->older = kind->flags & KIND_THREE_VERSIONS ? FIRST_VERSION " v1beta2" : FIRST_VERSION;
    }
}

static struct api_type *add_own(struct family *family, const char *name, const char *plural, enum type_role role)
{
    struct api_type *type = &family->own[family->own_count];

    describe(type, family, name, plural, "", 0);
    type->role = role;
    type->fields = role == TYPE_CONFIG ? family->fields : NULL;
    made[family->start + family->own_count++] = type;
    return type;
}

static size_t index_of(const struct family *family, size_t number)
{
    return family->start + family->own_count + number - family->first_kind;
}

static void apply_choice(size_t index)
{
    struct api_type *type = made[index];

    if (!type)
        return;
    type->chosen = choices[index] != LEFT_OUT;
    type->candidate = choices[index] == CANDIDATE;
    type->selected = choices[index] == FIRM;
}

static void choose(const struct family *family, size_t number, enum choice choice)
{
    uint8_t *kept = &choices[index_of(family, number)];

    if (choice > *kept)
        *kept = (uint8_t)choice;
    memset(&choices[family->start], FIRM, family->own_count);
}

static void add_family(struct family *family)
{
    bool classic = text_equal(family->group, CLASSIC);

    family->start = count;
    family->first_kind = classic ? kind_count - classic_kind_count : 0;
    family->kind_count = classic ? classic_kind_count : kind_count - classic_kind_count;
    if (family->namespaced)
        add_own(family, "ClusterProviderConfig", "clusterproviderconfigs", TYPE_CONFIG)->namespaced = false;
    add_own(family, "ProviderConfig", "providerconfigs", TYPE_CONFIG);
    add_own(family, "ProviderConfigUsage", "providerconfigusages", TYPE_USAGE);
    count += family->own_count + family->kind_count;
    for (size_t number = family->first_kind; number < family->first_kind + family->kind_count; number++)
        if (!is_optional(number))
            choose(family, number, FIRM);
    for (size_t i = 0; i < family->own_count; i++)
        apply_choice(family->start + i);
}

size_t registry_count(void)
{
    if (made)
        return count;
    size_t most = (ARRAY_LEN(families) * ARRAY_LEN(families[0].own)) + (kind_count * 2);

    made = (struct api_type **)xalloc(most * sizeof(*made));
    choices = xalloc(most);
    for (size_t i = 0; i < ARRAY_LEN(families); i++)
        add_family(&families[i]);
    return count;
}

const struct api_type *registry_at(size_t index)
{
    const struct family *family = &families[ARRAY_LEN(families) - 1];

    if (index >= registry_count())
        return NULL;
    if (made[index])
        return made[index];
    while (family->start > index)
        family--;
    made[index] = xalloc(sizeof(struct api_type));
    describe_kind(made[index], family, family->first_kind + index - family->start - family->own_count);
    apply_choice(index);
    return made[index];
}

const struct api_type *registry_next_selected(size_t *index)
{
    for (; *index < registry_count(); ++*index)
        if (made[*index] ? made[*index]->selected : choices[*index] == FIRM)
            return registry_at((*index)++);
    return NULL;
}

const struct api_type *registry_next_chosen(size_t *index)
{
    for (; *index < registry_count(); ++*index)
        if (choices[*index] != LEFT_OUT)
            return registry_at((*index)++);
    return NULL;
}

/* Compares @id with "Kind.group" of the kind whose number is at @element. */
static int compare_id(const void *id, const void *element)
{
    const struct kind_entry *kind = &kind_entries[*(const uint16_t *)element];
    const char *text = id, *name = schema_text + kind->name;
    size_t length = strlen(name);
    int order = strncmp(text, name, length);

    if (order)
        return order;
    return text[length] != '.' ? (unsigned char)text[length] - '.'
                               : strcmp(text + length + 1, schema_text + kind->group);
}

static const struct api_type *find_in(const struct family *family, const char *id)
{
    char tabled[sizeof(family->own[0].id)];
    size_t stem = strlen(id) - strlen(family->group);

    for (size_t i = 0; i < family->own_count; i++)
        if (text_equal(family->own[i].id, id))
            return &family->own[i];
    if (family->namespaced) {
        if (stem + sizeof(UPBOUND) > sizeof(tabled))
            return NULL;
        snprintf(tabled, sizeof(tabled), "%.*s" UPBOUND, (int)stem, id);
    }
    const uint16_t *number =
        bsearch(family->namespaced ? tabled : id, kinds_by_id, kind_count, sizeof(*kinds_by_id), compare_id);

    return number ? registry_at(index_of(family, *number)) : NULL;
}

const struct api_type *registry_find(const char *id)
{
    for (size_t i = 0; id && registry_count() && i < ARRAY_LEN(families); i++)
        if (text_ends(id, families[i].group))
            return find_in(&families[i], id);
    return NULL;
}

const struct schema *schema_of(const struct api_type *type)
{
    return type && type->role == TYPE_MANAGED ? schema_image(type->number) : NULL;
}

bool registry_manages(const char *id)
{
    const struct api_type *type = registry_find(id);

    return type && type->selected;
}

/* Whether @item is the whole of @text, or its first labels. */
static bool leads(const char *item, const char *text)
{
    size_t length = strlen(item);

    return strncasecmp(item, text, length) == 0 && (text[length] == '\0' || text[length] == '.');
}

bool registry_matches(const struct api_type *type, const char *item)
{
    return leads(item, type->id) || leads(item, type->group) || strcasecmp(item, type->plural) == 0 ||
           strcasecmp(item, type->config->group) == 0;
}

/* Services share names such as Cluster, so a bare name or a family would come to mean more with each release. */
static enum choice choice_by(const struct api_type *type, const char *item)
{
    bool all = strcasecmp(item, "all") == 0;

    if (!type->optional)
        return all || strcasecmp(item, "default") == 0 || registry_matches(type, item) ? FIRM : LEFT_OUT;
    if (strchr(item, '.') && leads(item, type->id))
        return FIRM;
    return all || leads(item, type->group) ? CANDIDATE : LEFT_OUT;
}

static int select_item(const char *item, struct error *err)
{
    struct api_type type;
    char meant[sizeof(type.id)] = "";
    bool found = false;

    for (const struct family *family = families; family < families + ARRAY_LEN(families); family++) {
        for (size_t number = family->first_kind; number < family->first_kind + family->kind_count; number++) {
            describe_kind(&type, family, number);
            enum choice choice = choice_by(&type, item);

            found |= choice != LEFT_OUT;
            if (choice != LEFT_OUT)
                choose(family, number, choice);
            else if (!*meant && registry_matches(&type, item))
                snprintf(meant, sizeof(meant), "%s.%.*s", type.name, (int)strcspn(type.group, "."), type.group);
        }
    }
    if (found)
        return 0;
    if (*meant)
        return error_set(err, ERR_INVALID, "--kinds: \"%s\" is not in the default set, so name its service too: %s",
                         item, meant);
    return error_set(err, ERR_INVALID,
                     "--kinds: trimtab has no service, group or kind \"%s\"; write ec2, ec2.aws.upbound.io or "
                     "Subnet.ec2, and see `trimtab kinds`",
                     item);
}

int registry_select(const char *list, struct error *err)
{
    json_auto_t *items = tree_split(list ? list : "default", ",");
    size_t total = registry_count();
    json_t *item;

    if (!json_array_size(items))
        return error_set(err, ERR_INVALID, "--kinds: \"%s\" names no kind", list);
    memset(choices, LEFT_OUT, total);
    TREE_EACH(item, items)
        if (select_item(json_string_value(item), err) < 0)
            return -1;
    for (size_t i = 0; i < total; i++)
        apply_choice(i);
    return 0;
}

void registry_stand_beside(void)
{
    beside = true;
    for (struct family *family = families; registry_count() && family < families + ARRAY_LEN(families); family++) {
        for (size_t i = 0; i < family->own_count; i++)
            family->own[i].lent = !text_equal(family->group, CLASSIC);
        for (size_t number = family->first_kind; number < family->first_kind + family->kind_count; number++) {
            size_t index = index_of(family, number);

            choices[index] = choices[index] == LEFT_OUT ? LEFT_OUT : CANDIDATE;
            apply_choice(index);
        }
    }
}

bool registry_is_beside(void)
{
    return beside;
}

json_t *registry_candidate_groups(void)
{
    json_t *groups = json_object();
    struct api_type type;

    for (const struct family *family = families; registry_count() && family < families + ARRAY_LEN(families);
         family++) {
        for (size_t number = family->first_kind; number < family->first_kind + family->kind_count; number++) {
            size_t index = index_of(family, number);

            if (choices[index] != CANDIDATE || (!beside && made[index] && made[index]->selected))
                continue;
            describe_kind(&type, family, number);
            json_object_set_new(groups, type.group, json_true());
        }
    }
    return groups;
}

static bool can_activate(const struct api_type *type)
{
    return type && (type->candidate || (type->optional && !type->chosen)) && type->config->selected;
}

void registry_activate(const struct api_type *type, bool active)
{
    for (const struct family *family = families; family < families + ARRAY_LEN(families); family++)
        if (can_activate(type) && type->config == family->own)
            made[index_of(family, type->number)]->selected = active;
}

json_t *registry_active(void)
{
    json_t *ids = json_array();

    for (size_t i = 0; i < registry_count(); i++)
        if (can_activate(made[i]) && made[i]->selected)
            json_array_append_new(ids, json_string(made[i]->id));
    return ids;
}

void registry_set_active(const json_t *ids)
{
    json_t *id;

    for (size_t i = 0; i < registry_count(); i++)
        registry_activate(made[i], false);
    TREE_EACH(id, ids)
        registry_activate(registry_find(json_string_value(id)), true);
}

char *registry_target(const struct api_type *type, const char *ref)
{
    if (!type->namespaced || !text_ends(ref, "." UPBOUND))
        return xstrdup(ref);
    return xasprintf("%.*s" NAMESPACED, (int)(strlen(ref) - strlen(UPBOUND)), ref);
}

char *registry_config_key(const struct api_type *type, const char *namespace, const json_t *ref)
{
    const char *name = text_or(tree_text(ref, "name"), "default");

    if (type->local_config && tree_is(ref, "kind", type->local_config->name))
        return xasprintf("%s/%s/%s", type->local_config->id, text_or(namespace, ""), name);
    return xasprintf("%s/%s", type->config->id, name);
}

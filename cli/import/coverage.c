#include "cli/import/coverage.h"

#include "cli/import/kin.h"
#include "cli/import/vpc.h"

static bool is_target(const struct api_type *type)
{
    return kind_of(type) && text_equal(type->config->group, IMPORT_FAMILY);
}

static bool is_listable(const struct api_type *type)
{
    return !(kind_of(type)->flags & KIND_PART);
}

static bool matches(const struct options *options, const struct api_type *type, const char *item)
{
    const struct site site = { .namespace = options->namespace };

    return registry_matches(type, item) || registry_matches(site_type(&site, type->id), item);
}

bool coverage_names(const struct options *options, const struct api_type *type)
{
    for (size_t i = 0; i < options->kind.count; i++)
        if (matches(options, type, options->kind.items[i]))
            return true;
    return !options->kind.count;
}

static int check_item(const struct options *options, const char *item, struct error *err)
{
    bool known = false;

    for (size_t i = 0; i < registry_count(); i++) {
        if (!is_target(registry_at(i)) || !matches(options, registry_at(i), item))
            continue;
        if (is_listable(registry_at(i)))
            return 0;
        known = true;
    }
    return error_set(err, ERR_INVALID, "--kind: there is no kind or service \"%s\" to import; %s", item,
                     known ? "that kind is never listed, so write its manifests by hand" : "see `trimtab kinds`");
}

/* A new object whose keys are the groups that --kind names a kind of; the value tells whether one is optional. */
static json_t *named_groups(const struct options *options)
{
    json_t *groups = json_object();

    for (size_t i = 0; options->kind.count && i < registry_count(); i++) {
        const struct api_type *type = registry_at(i);

        if (is_target(type) && coverage_names(options, type) && !json_is_true(json_object_get(groups, type->group)))
            json_object_set_new(groups, type->group, json_boolean(type->optional));
    }
    return groups;
}

/* Whether a resource is in a VPC shows only through the network and the other kinds of its service, so with --vpc
 * those are read though they are not printed. @placeable is NULL without --vpc. */
static const char *word_for(const struct api_type *type, const struct options *options, const json_t *placeable,
                            const json_t *groups)
{
    const json_t *group = json_object_get(groups, type->group);
    bool named = coverage_names(options, type), can_be_inside = json_object_get(placeable, type->id);

    if (!named &&
        !(can_be_inside && is_listable(type) && (group || text_among(kind_of(type)->service->name, "ec2 elbv2"))))
        return KIND_UNNAMED;
    if (placeable && !can_be_inside)
        return KIND_NO_VPC;
    if (type->optional && !json_is_true(group))
        return KIND_INACTIVE;
    return is_listable(type) ? KIND_COVERED : KIND_UNLISTABLE;
}

json_t *coverage_plan(const struct options *options, struct error *err)
{
    for (size_t i = 0; i < options->kind.count; i++)
        if (check_item(options, options->kind.items[i], err) < 0)
            return NULL;
    json_auto_t *placeable = options->vpc ? vpc_kinds() : NULL, *groups = named_groups(options);
    json_t *coverage = json_object();

    for (size_t i = 0; i < registry_count(); i++)
        if (is_target(registry_at(i)))
            json_object_set_new(coverage, registry_at(i)->id,
                                json_string(word_for(registry_at(i), options, placeable, groups)));
    return coverage;
}

json_t *coverage_order(json_t *coverage, const struct site *site)
{
    json_auto_t *certain = json_array();
    json_t *kinds = json_array(), *if_active = json_object(), *word;
    const char *id;

    json_object_foreach(coverage, id, word) {
        const struct api_type *type = site_type(site, id);
        json_auto_t *listed = json_pack("[s*]", is_listable(type) ? id : NULL);

        if (tree_is(word, "", KIND_INACTIVE))
            json_object_set_new(if_active, type->id, kin_managers(listed));
        else if (tree_is(word, "", KIND_COVERED))
            json_array_extend(certain, listed);
        else
            continue;
        json_array_append_new(kinds, json_string(type->id));
    }
    return json_pack("{s:{s:o, s:s*, s:O, s:o, s:o, s:o}}", "scan", "region", tree_sprintf("%s", site->region),
                     "namespace", site->namespace, "config", site->config, "kinds", kinds, "managers",
                     kin_managers(certain), "ifActive", if_active);
}

void coverage_settle(json_t *coverage, const json_t *scan, const struct site *site)
{
    const char *id;
    json_t *word;

    json_object_foreach(coverage, id, word) {
        const struct api_type *type = site_type(site, id);

        if (json_object_get(tree_get(scan, "unfinished"), type->id))
            json_string_set(word, KIND_FAILED);
        else if (json_object_get(tree_get(scan, "found"), type->id))
            json_string_set(word, is_listable(type) ? KIND_COVERED : KIND_UNLISTABLE);
    }
}

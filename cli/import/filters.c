#include "cli/import/filters.h"

#include "cli/import/coverage.h"
#include "cli/import/references.h"
#include "cli/import/resource.h"

static bool has_tags(const json_t *resource, const struct words *tags)
{
    for (size_t i = 0; i < tags->count; i++) {
        const char *sign = strchr(tags->items[i], '=');
        AUTO_FREE char *key = xstrndup(tags->items[i], strcspn(tags->items[i], "="));
        const char *value = json_string_value(json_object_get(tree_get(resource, "observed.tags"), key));

        if (!value || (sign && !text_equal(value, sign + 1)))
            return false;
    }
    return true;
}

static bool refers_to_tagged(struct references *r, const struct field *fields, json_t *block)
{
    json_t *item;

    FIELD_EACH(field, fields) {
        TREE_EACH(item, tree_get(block, field->name))
            if (tree_true(references_target(r, field, item), "tagged") || refers_to_tagged(r, field->fields, item))
                return true;
    }
    return false;
}

/* Rules, routes and associations count as tagged if they refer to something that is. */
static void mark_tagged(json_t *resources, const struct words *tags)
{
    CLEANUP(references_free) struct references references = { resources };
    json_t *resource;

    TREE_EACH(resource, resources)
        tree_put(resource, "tagged", json_boolean(has_tags(resource, tags)));
    for (bool more = true; more;) {
        more = false;
        TREE_EACH(resource, resources) {
            const struct kind *kind = resource_kind(resource);

            if (tree_true(resource, "tagged") || !(kind->flags & KIND_DISPOSABLE) ||
                !refers_to_tagged(&references, kind->fields, tree_get(resource, "observed")))
                continue;
            tree_put(resource, "tagged", json_true());
            more = true;
        }
    }
}

/* Two services can list one resource, as RDS and DocumentDB do a subnet group. The default kind has it, or whichever
 * kind's object does. */
static void leave_out_doubles(json_t *resources)
{
    json_auto_t *holders = json_object();
    json_t *resource;

    TREE_EACH(resource, resources) {
        const char *family = text_or(resource_kind(resource)->family, "");
        bool wanted = !tree_get(resource, "leftOut") || tree_is(resource, "leftOut", LEFT_MANAGED);
        AUTO_FREE char *key = xasprintf("%s %s", family, tree_text(resource, "found"));
        json_t *holder = json_object_get(holders, key);

        if (!wanted || !strchr(family, ':'))
            continue;
        bool yields = holder && !tree_get(resource, "leftOut") &&
                      (tree_get(holder, "leftOut") || !resource_type(holder)->optional);

        if (holder)
            resource_leave_out(yields ? resource : holder, LEFT_TWICE);
        if (!yields)
            json_object_set(holders, key, resource);
    }
}

void filters_apply(json_t *resources, const struct options *options)
{
    json_t *resource;

    mark_tagged(resources, &options->tags);
    TREE_EACH(resource, resources) {
        if (options->vpc && !tree_true(resource, "inside"))
            resource_leave_out(resource, LEFT_OUTSIDE);
        if (!coverage_names(options, resource_type(resource)))
            resource_leave_out(resource, LEFT_OTHER_KIND);
        if (!tree_true(resource, "tagged"))
            resource_leave_out(resource, LEFT_UNTAGGED);
        if (tree_true(resource, "managed"))
            resource_leave_out(resource, LEFT_MANAGED);
    }
    leave_out_doubles(resources);
}

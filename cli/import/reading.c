#include "cli/import/reading.h"

#include "cli/import/resource.h"
#include "cli/shared/preview_run.h"
#include "common/schema/object.h"

/* All the pages of a listing are one call, which may take this many times --call-timeout. */
enum { LISTING_PATIENCE = 15 };

/* Returns the findings unless a kind cannot be listed in the cluster. It takes @order. */
static json_t *run(struct options *options, json_t *order, const char *doing, struct error *err)
{
    json_auto_t *owned = order;

    options->label_selector = IMPORT_MARK;
    json_auto_t *findings = preview_run(options, owned, doing, err);

    if (tree_text(findings, "failures.0"))
        error_format(err, ERR_SYSTEM, "%s", tree_text(findings, "failures.0"));
    return tree_text(findings, "failures.0") ? NULL : TAKE(findings);
}

json_t *reading_scan(const struct options *options, json_t *order, struct error *err)
{
    struct options patient = *options;

    patient.call_timeout *= LISTING_PATIENCE;
    json_auto_t *findings = run(&patient, order, "Listing", err);

    return json_incref(tree_get(findings, "scan"));
}

static int by_id(const void *a, const void *b)
{
    return strcmp(tree_text(*(json_t *const *)a, "found"), tree_text(*(json_t *const *)b, "found"));
}

json_t *reading_resources(const json_t *scan, json_t *coverage, const struct site *site)
{
    json_t *resources = json_array(), *word;
    const char *id;

    json_object_foreach(coverage, id, word) {
        const json_t *found = json_object_get(tree_get(scan, "found"), site_type(site, id)->id);
        size_t count = json_array_size(found);
        AUTO_FREE json_t **sorted = (json_t **)xalloc((count + 1) * sizeof(*sorted));

        for (size_t i = 0; i < count; i++)
            sorted[i] = json_array_get(found, i);
        qsort((void *)sorted, count, sizeof(*sorted), by_id);
        for (size_t i = 0; i < count; i++) {
            tree_put_text(sorted[i], "kind", id);
            json_array_append(resources, sorted[i]);
        }
    }
    return resources;
}

/* An observer's name is its resource's place in the list. */
static char *observer_name(size_t place)
{
    return xasprintf("import:%zu", place);
}

static void add_observer(json_t *overlay, const json_t *resource, size_t place, const struct site *site)
{
    const char *kind = site_type(site, tree_text(resource, "kind"))->id;
    AUTO_FREE char *name = observer_name(place);
    AUTO_FREE char *key = object_key_of(site->namespace, name);
    json_t *values = json_copy(tree_get(resource, "key"));

    if (kind_field(resource_kind(resource), "region"))
        tree_put(values, "region", tree_sprintf("%s", site->region));
    if (!json_object_get(overlay, kind))
        json_object_set_new(overlay, kind, json_object());
    json_object_set_new(json_object_get(overlay, kind), key,
                        json_pack("{s:{s:s, s:s*, s:{s:s}, s:{s:s, s:O}}, s:{s:[s], s:O, s:o}}", "metadata", "name",
                                  name, "namespace", site->namespace, "labels", IMPORT_MARK, "", "annotations",
                                  IMPORT_MARK, "", ANNOTATION_EXTERNAL_NAME, tree_get(resource, "externalName"), "spec",
                                  "managementPolicies", "Observe", "providerConfigRef", site->config, "forProvider",
                                  values));
}

/* The --kinds, as new text, that cover an @overlay. */
static char *kinds_to_read(json_t *overlay, const struct site *site)
{
    struct buffer list = { 0 };
    const char *kind;
    json_t *objects;

    buffer_text(&list, site->namespace ? NAMESPACED_FAMILY : IMPORT_FAMILY);
    json_object_foreach(overlay, kind, objects)
        if (registry_find(kind)->optional)
            buffer_printf(&list, ",%s", kind);
    return buffer_take(&list);
}

static void take_report(json_t *resource, const json_t *report, json_t *failures)
{
    const char *problem = text_or(tree_text(report, "problem"), "it was not read");

    if (tree_get(report, "observed")) {
        json_object_set(resource, "observed", tree_get(report, "observed"));
    } else if (strstr(problem, "external resource does not exist")) {
        resource_leave_out(resource, LEFT_ABSENT);
    } else {
        resource_leave_out(resource, LEFT_UNREADABLE);
        json_array_append_new(failures, tree_sprintf("left out %s: %s", tree_text(resource, "found"), problem));
    }
}

int reading_observe(json_t *resources, const struct site *site, const struct options *options, json_t *failures,
                    struct error *err)
{
    json_auto_t *overlay = json_object(), *reports = json_object();
    struct options narrowed = *options;
    json_t *each;

    if (!json_array_size(resources))
        return 0;
    TREE_EACH(each, resources)
        add_observer(overlay, each, each_index, site);
    /* Only the scan needs the objects of every family. */
    AUTO_FREE char *kinds = kinds_to_read(overlay, site);

    narrowed.kinds = kinds;
    json_auto_t *findings = run(&narrowed, json_pack("{s:O}", "objects", overlay), "Reading", err);

    if (!findings)
        return -1;
    TREE_EACH(each, tree_get(findings, "objects"))
        json_object_set(reports, tree_text(each, "name"), each);
    TREE_EACH(each, resources) {
        AUTO_FREE char *name = observer_name(each_index);
        AUTO_FREE char *key = object_key_of(site->namespace, name);

        take_report(each, json_object_get(reports, key), failures);
    }
    return 0;
}

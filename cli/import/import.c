/* Two preview runs: the first lists the resources, and the second reads each through an object that only observes. */
#include "cli/import/import.h"

#include "cli/import/import_manifests.h"
#include "cli/import/kin.h"
#include "cli/import/managers.h"
#include "cli/shared/preview_run.h"
#include "cli/shared/terminal.h"
#include "cli/shared/yaml.h"
#include "common/engine/identity.h"
#include "common/engine/kind.h"
#include "common/ipc/stage.h"
#include "common/schema/object.h"

#include <stdio.h>

#define COMMAND "trimtab import"

static const char summary[] =
    "Prints manifests for the resources that an account has in a region, wired with references. It writes nothing.\n"
    "The objects only observe. Resources that an object in the cluster manages already are left out.";

static bool is_listed(const struct api_type *type)
{
    return kind_of(type) && text_equal(type->config->group, IMPORT_FAMILY) && !(kind_of(type)->flags & KIND_PART);
}

/* A new array of the ids of the kinds to read. What is in a VPC shows only through the other kinds of its services. */
static json_t *choose_kinds(const struct options *options, struct error *err)
{
    json_auto_t *ids = json_array(), *matched = json_object();

    for (size_t i = 0; i < registry_count(); i++) {
        const struct api_type *type = registry_at(i);
        bool chosen = !options->kind.count;

        for (size_t k = 0; is_listed(type) && k < options->kind.count; k++) {
            if (registry_matches(type, options->kind.items[k]))
                chosen = json_object_set_new_nocheck(matched, options->kind.items[k], json_true()) == 0;
        }
        if (is_listed(type) && (options->vpc ? text_among(kind_of(type)->service->name, "ec2 elbv2") : chosen))
            json_array_append_new(ids, json_string(type->id));
    }
    for (size_t k = 0; k < options->kind.count; k++) {
        if (!json_object_get(matched, options->kind.items[k])) {
            error_format(err, ERR_INVALID, "--kind: there is no kind or service \"%s\" to import; see `trimtab kinds`",
                         options->kind.items[k]);
            return NULL;
        }
    }
    return TAKE(ids);
}

static bool has_region(const struct kind *kind)
{
    FIELD_EACH(field, kind->fields)
        if (text_equal(field->name, "region"))
            return true;
    return false;
}

/* The scan names a resource PARENT:NAME where its kind has a "within". The parent's own parent and a slash may
 * come first. */
static const char *external_name(const char *kind, const json_t *found)
{
    const char *text = json_string_value(found), *colon = strchr(text, ':');

    return kind_of(registry_find(kind))->within && colon ? colon + 1 : text;
}

static json_t *identity_of(const char *id, const json_t *found, const struct options *options)
{
    const struct kind *kind = kind_of(registry_find(id));
    const char *text = json_string_value(found);
    json_t *values = json_pack("{s:s*}", "region", has_region(kind) ? options->region : NULL);

    if (identity_outer(kind) && strchr(text, '/')) {
        tree_put(values, identity_outer(kind), json_stringn(text, strcspn(text, "/")));
        text = strchr(text, '/') + 1;
    }
    if (kind->within)
        tree_put(values, kind->within, json_stringn(text, strcspn(text, ":")));
    return values;
}

/* A new overlay with an observer for each name that was @found. Its own name is its place in the list. */
static json_t *observers(json_t *found, const struct options *options)
{
    json_t *overlay = json_object(), *names, *external;
    const char *kind;

    json_object_foreach(found, kind, names) {
        json_t *objects = json_object();

        TREE_EACH(external, names) {
            AUTO_FREE char *name = xasprintf("import:%zu", external_index);

            json_object_set_new(
                objects, name,
                json_pack("{s:{s:s, s:{s:s}, s:{s:s, s:s}}, s:{s:[s], s:{s:s}, s:o}}", "metadata", "name", name,
                          "labels", IMPORT_MARK, "", "annotations", IMPORT_MARK, "", ANNOTATION_EXTERNAL_NAME,
                          external_name(kind, external), "spec", "managementPolicies", "Observe", "providerConfigRef",
                          "name", options->provider_config, "forProvider", identity_of(kind, external, options)));
        }
        json_object_set_new(overlay, kind, objects);
    }
    return overlay;
}

/* A new array of resources for import_manifests_write, in the order of the scan. Adds to @failures those that were not
 * read. */
static json_t *gather(const json_t *scan, const json_t *reports, const struct managers *managers, json_t *failures)
{
    json_auto_t *by_name = json_object();
    json_t *resources = json_array(), *report, *names, *external, *resource;
    const char *kind;

    TREE_EACH(report, reports) {
        AUTO_FREE char *key = xasprintf("%s %s", tree_text(report, "kind"), tree_text(report, "name"));

        json_object_set(by_name, key, report);
    }
    json_object_foreach(tree_get(scan, "found"), kind, names) {
        TREE_EACH(external, names) {
            AUTO_FREE char *key = xasprintf("%s import:%zu", kind, external_index);

            report = json_object_get(by_name, key);
            const char *problem = text_or(tree_text(report, "problem"), "it was not read");

            if (tree_get(report, "observed"))
                json_array_append_new(resources, json_pack("{s:s, s:O, s:s, s:O}", "kind", kind, "found", external,
                                                           "externalName", external_name(kind, external), "observed",
                                                           tree_get(report, "observed")));
            else if (!strstr(problem, "external resource does not exist"))
                json_array_append_new(failures, tree_sprintf("left out %s: %s", json_string_value(external), problem));
        }
    }
    TREE_EACH(resource, resources)
        managers_mark(managers, resource);
    return resources;
}

/* Returns the findings unless a kind cannot be listed in the cluster. */
static json_t *run(const struct options *options, json_t *order, const char *doing, struct error *err)
{
    json_auto_t *owned = order, *findings = preview_run(options, owned, doing, err);

    if (tree_text(findings, "failures.0"))
        error_format(err, ERR_SYSTEM, "%s", tree_text(findings, "failures.0"));
    return tree_text(findings, "failures.0") ? NULL : TAKE(findings);
}

static int print(const json_t *manifests, struct error *err)
{
    CLEANUP(buffer_free) struct buffer out = { 0 };
    json_t *manifest;

    TREE_EACH(manifest, manifests)
        if (yaml_write(&out, manifest, err) < 0)
            return -1;
    fputs(text_or(out.data, ""), stdout);
    return 0;
}

/* Unless --kind names them, optional kinds are read only where the cluster has them active. "ifActive" has, by kind,
 * the managers that then join the others. */
static json_t *scan_order(const struct options *options, json_t *kinds)
{
    json_auto_t *certain = json_array();
    json_t *if_active = json_object(), *id;

    TREE_EACH(id, kinds) {
        json_auto_t *alone = json_pack("[O]", id);

        if (!options->kind.count && registry_find(json_string_value(id))->optional)
            json_object_set_new(if_active, json_string_value(id), kin_managers(alone));
        else
            json_array_append(certain, id);
    }
    return json_pack("{s:{s:o, s:o, s:O, s:o, s:o}}", "scan", "region", tree_sprintf("%s", options->region), "config",
                     tree_sprintf("%s", options->provider_config), "kinds", kinds, "managers", kin_managers(certain),
                     "ifActive", if_active);
}

/* The --kinds, as new text, that cover what was @found. */
static char *kinds_to_read(json_t *found)
{
    struct buffer list = { 0 };
    const char *kind;
    json_t *names;

    buffer_text(&list, IMPORT_FAMILY);
    json_object_foreach(found, kind, names)
        if (json_array_size(names) && registry_find(kind)->optional)
            buffer_printf(&list, ",%s", kind);
    return buffer_take(&list);
}

/* Returns how many things could not be listed or read, or -1. */
static int import(struct options *options, json_t *kinds, struct error *err)
{
    options->label_selector = IMPORT_MARK;
    json_auto_t *listed = run(options, scan_order(options, kinds), "Listing", err);
    json_t *scan = tree_get(listed, "scan"), *failures = tree_get(scan, "failures"), *each;

    if (!listed)
        return -1;
    /* Only the first preview run needs the objects of every family. */
    AUTO_FREE char *narrowed = kinds_to_read(tree_get(scan, "found"));
    struct options reading = *options;

    reading.kinds = narrowed;
    json_auto_t *read =
        run(&reading, json_pack("{s:o}", "objects", observers(tree_get(scan, "found"), options)), "Reading", err);

    if (!read)
        return -1;
    struct site site = { tree_text(scan, "account"), tree_text(scan, "partition"), options->region,
                         options->provider_config };
    CLEANUP(managers_freep) struct managers *managers = managers_new(tree_get(scan, "objects"), &site);
    json_auto_t *resources = gather(scan, tree_get(read, "objects"), managers, failures);
    json_auto_t *manifests = import_manifests_write(resources, &site, managers_names(managers), options);
    size_t managed = 0;

    if (options->vpc && !json_array_size(failures) && !tree_find(resources, "observed.id", options->vpc))
        return error_set(err, ERR_MISSING, "there is no VPC %s in %s", options->vpc, options->region);
    if (print(manifests, err) < 0)
        return -1;
    TREE_EACH(each, resources)
        managed += tree_true(each, "managed");
    TREE_EACH(each, failures)
        terminal_complain(COMMAND, "%s", json_string_value(each));
    terminal_complain(COMMAND, "%zu printed, of %zu read; %zu managed already", json_array_size(manifests),
                      json_array_size(resources), managed);
    return (int)json_array_size(failures);
}

int import_main(int argc, char **argv)
{
    struct options options;
    struct error err = { 0 };

    base_init();
    int parsed = options_parse(&options, PROGRAM_IMPORT, COMMAND, summary, argc, argv, &err);

    if (parsed > 0)
        return 0;
    if (parsed == 0 && !options.region)
        parsed = error_set(&err, ERR_INVALID, "--region is required; see " COMMAND " --help");
    json_auto_t *kinds = parsed == 0 ? choose_kinds(&options, &err) : NULL;
    int failures = kinds ? import(&options, kinds, &err) : -1;

    if (failures < 0)
        terminal_complain(COMMAND, "%s", err.text);
    return !kinds ? EXIT_CANNOT_START : failures != 0;
}

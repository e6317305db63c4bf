/* An import lists the resources, reads them, chooses among them, and prints those with an account of the rest. */
#include "cli/import/import.h"

#include "cli/import/coverage.h"
#include "cli/import/filters.h"
#include "cli/import/import_manifests.h"
#include "cli/import/managers.h"
#include "cli/import/names.h"
#include "cli/import/reading.h"
#include "cli/import/resource.h"
#include "cli/import/summary.h"
#include "cli/import/vpc.h"
#include "cli/shared/terminal.h"
#include "cli/shared/yaml.h"
#include "common/ipc/stage.h"

#include <stdio.h>

#define COMMAND "trimtab import"

static const char summary[] =
    "Prints manifests for the resources that an account has in a region, wired with references. It writes nothing.\n"
    "The objects only observe. Resources that an object in the cluster manages already are left out.";

/* With --vpc, parts such as a zone's records are read only once their parent is known to be inside. */
static int read_all(json_t *resources, const struct site *site, const struct options *options, json_t *failures,
                    struct error *err)
{
    json_auto_t *first = json_array(), *parts = json_array(), *inside = json_array(), *follows = json_object();
    json_t *each;

    TREE_EACH(each, resources) {
        const char *kind = tree_text(each, "kind");

        if (!json_object_get(follows, kind))
            json_object_set_new(follows, kind, json_boolean(options->vpc && vpc_follows_parent(kind_find(kind))));
        if (!tree_get(each, "leftOut"))
            json_array_append(json_is_true(json_object_get(follows, kind)) ? parts : first, each);
    }
    if (reading_observe(first, site, options, failures, err) < 0)
        return -1;
    if (!options->vpc)
        return 0;
    if (!json_array_size(failures) && !tree_find(resources, "observed.id", options->vpc))
        return error_set(err, ERR_MISSING, "there is no VPC %s in %s", options->vpc, options->region);
    vpc_mark(resources, options->vpc);
    TREE_EACH(each, parts)
        if (tree_true(each, "inside"))
            json_array_append(inside, each);
        else
            resource_leave_out(each, LEFT_OUTSIDE);
    if (reading_observe(inside, site, options, failures, err) < 0)
        return -1;
    vpc_mark(resources, options->vpc);
    return 0;
}

static void give_names(json_t *resources, const struct site *site, const json_t *taken)
{
    json_t *resource;

    TREE_EACH(resource, resources) {
        AUTO_FREE char *name = tree_get(resource, "leftOut") ? NULL : names_choose(resource, site, taken);

        if (name)
            tree_put_text(resource, "name", name);
    }
}

static int print(const json_t *manifests, struct error *err)
{
    CLEANUP(buffer_free) struct buffer out = { 0 };
    json_t *manifest;

    TREE_EACH(manifest, manifests)
        if (yaml_write(&out, manifest, err) < 0)
            return -1;
    fputs(text_or(out.data, ""), stdout);
    fflush(stdout);
    return 0;
}

static void tell(const json_t *lines)
{
    json_t *line;

    TREE_EACH(line, lines)
        terminal_complain(COMMAND, "%s", json_string_value(line));
}

/* Returns how many things could not be listed or read, or -1. */
static int import(const struct options *options, json_t *config, json_t *coverage, struct error *err)
{
    struct site site = { .region = options->region, .namespace = options->namespace, .config = config };
    json_auto_t *scan = reading_scan(options, coverage_order(coverage, &site), err);
    json_t *failures = tree_get(scan, "failures"), *each;

    if (!scan)
        return -1;
    if (!tree_text(scan, "account") && json_array_size(failures))
        return error_set(err, ERR_SYSTEM, "%s", tree_text(failures, "0"));
    site.account = tree_text(scan, "account");
    site.partition = tree_text(scan, "partition");
    site.config = tree_get(scan, "config");
    coverage_settle(coverage, scan, &site);
    CLEANUP(managers_freep) struct managers *managers = managers_new(tree_get(scan, "objects"), &site);
    json_auto_t *resources = reading_resources(scan, coverage, &site);

    TREE_EACH(each, resources)
        if (tree_is(each, "leftOut", LISTING_INLINE) && managers_keep_apart(managers, each))
            json_object_del(each, "leftOut");
    if (read_all(resources, &site, options, failures, err) < 0)
        return -1;
    TREE_EACH(each, resources)
        if (tree_get(each, "observed"))
            managers_mark(managers, each);
    filters_apply(resources, options);
    give_names(resources, &site, managers_names(managers));
    json_auto_t *manifests = import_manifests_write(resources, &site, coverage, options->manage);
    json_auto_t *lines = summary_lines(resources, json_array_size(manifests), coverage);

    if (print(manifests, err) < 0)
        return -1;
    tell(failures);
    tell(lines);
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
    json_auto_t *config = parsed == 0 ? site_config(options.namespace, options.provider_config, &err) : NULL;
    json_auto_t *coverage = config ? coverage_plan(&options, &err) : NULL;
    int failures = coverage ? import(&options, config, coverage, &err) : -1;

    if (failures < 0)
        terminal_complain(COMMAND, "%s", err.text);
    return !coverage ? EXIT_CANNOT_START : failures != 0;
}

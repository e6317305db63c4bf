#include "planner/preview/preview.h"

#include "common/schema/composition.h"
#include "common/schema/object.h"
#include "common/util/clock.h"
#include "common/util/file.h"
#include "planner/preview/import_scan.h"
#include "planner/preview/survey.h"
#include "planner/schedule/claims.h"
#include "planner/schedule/driver.h"

#include <stdio.h>

#define CHECK INT64_C(25)
#define PROGRESS (SECOND / 4)

struct preview {
    struct planner *planner;
    struct import_scan *scan;
    struct survey *survey;
    json_t *reports; /* by the entry's key */
    struct timer check;
    int64_t passes, passes_at_sync, told;
    bool syncing;
};

/* A value in a request's path is percent-encoded. */
static bool has_mark(const char *request, const char *mark)
{
    AUTO_FREE char *encoded = text_url_encode(mark, NULL);

    return strstr(request, mark) || strstr(request, encoded);
}

/* AWS must not be asked about a resource that is yet to be made. */
static json_t *answer_unknown(const json_t *request)
{
    AUTO_FREE char *text = tree_dump(request);

    return has_mark(text, UNKNOWN_MARK) || has_mark(text, NEW_NAME_MARK) ? json_pack("{s:[]}", "items") : NULL;
}

/* The atProvider of a resource that is yet to be made: what was asked for, and for other texts a placeholder. */
static json_t *foresee(const struct resource *r, const json_t *report)
{
    const struct kind *kind = kind_of(r->type);
    json_t *values = tree_copy(tree_get(report, "wanted"));
    json_auto_t *unknown = tree_sprintf(UNKNOWN_MARK "%s/%s is created)", kind->name, r->entry->name);

    FIELD_EACH(field, kind->fields) {
        if (field->type != FIELD_STRING || (field->flags & FIELD_LIST) || tree_get(values, field->name))
            continue;
        bool named = text_equal(field->name, "id") && !kind->name_in && tree_get(report, "foreseen");

        json_object_set(values, field->name, named ? tree_get(report, "foreseen") : unknown);
    }
    return values;
}

static void gather(struct preview *v, struct resource *r, json_t *object, const struct decision *decision)
{
    json_auto_t *report = json_copy(decision->report);

    if (!report)
        return;
    bool anew = text_among(tree_text(report, "action"), "create replace");
    json_auto_t *values = anew ? foresee(r, report) : json_incref(tree_get(report, "observed"));

    v->passes++;
    if (decision->binding && !anew)
        claims_bind(r, object, decision->binding);
    if (values && !object_deleting(object))
        link_send(v->planner->cache.resolver, "assume",
                  json_pack("{s:s, s:s, s:{s:O, s:[{s:s, s:s}]}}", "kind", r->type->id, "name", r->entry->name,
                            "status", "atProvider", values, "conditions", "type", "Ready", "status", "True"));
    json_object_del(report, "wanted");
    json_object_del(report, "foreseen");
    if (object_annotation(object, IMPORT_MARK) == NULL)
        json_object_del(report, "observed");
    tree_put_text(report, "kind", r->type->id);
    tree_put_text(report, "name", r->entry->name);
    json_object_set(v->reports, r->entry->key, report);
}

static void take(void *context, struct driver *d)
{
    gather(context, d->resource, d->object, &d->decision);
    d->decision.poll = 0;
    driver_end(d, 0);
}

struct sink preview_sink(struct preview *v)
{
    return (struct sink){ take, answer_unknown, v, .simulates = true };
}

static void print_line(json_t *line)
{
    json_auto_t *owned = line;

    json_dumpf(owned, stdout, JSON_COMPACT);
    putchar('\n');
    fflush(stdout);
}

static bool is_idle(const struct preview *v)
{
    const struct planner *p = v->planner;
    const struct type_cache *type_cache;

    MAP_EACH(type_cache, &p->cache.types)
        if (!type_cache->whole && !type_cache->failure)
            return false;
    return !map_size(&p->running) && !fair_queues_waiting(&p->queues) && import_scan_is_done(v->scan) &&
           survey_is_done(v->survey);
}

static bool awaits_listing(const struct object_cache *cache)
{
    const struct type_cache *type_cache;
    const struct entry *entry;

    MAP_EACH(type_cache, &cache->types) {
        MAP_EACH(entry, &type_cache->entries) {
            json_auto_t *links = tree_load(entry->links);

            if (tree_true(links, "pending"))
                return true;
        }
    }
    return false;
}

static void on_check(void *context)
{
    struct preview *v = context;
    const struct planner *p = v->planner;

    timer_start(&v->check, CHECK);
    import_scan_resume(v->scan);
    survey_resume(v->survey);
    if (clock_steady() - v->told >= PROGRESS) {
        v->told = clock_steady();
        print_line(json_pack("{s:I, s:I}", "read", (json_int_t)json_object_size(v->reports), "left",
                             (json_int_t)map_size(&p->running) + (json_int_t)fair_queues_waiting(&p->queues)));
    }
    if (v->syncing || !is_idle(v))
        return;
    v->syncing = true;
    v->passes_at_sync = v->passes;
    link_send(p->cache.resolver, "sync", json_object());
}

void preview_synced(struct preview *v)
{
    const struct type_cache *type_cache;
    const char *key;
    json_t *report;

    v->syncing = false;
    if (v->passes != v->passes_at_sync || !is_idle(v) || awaits_listing(&v->planner->cache))
        return;
    json_t *objects = json_array(), *failures = json_array();

    json_object_foreach(v->reports, key, report)
        json_array_append(objects, report);
    MAP_EACH(type_cache, &v->planner->cache.types)
        if (type_cache->failure)
            json_array_append_new(failures, json_string(type_cache->failure));
    if (import_scan_cluster_failure(v->scan))
        json_array_append_new(failures, json_string(import_scan_cluster_failure(v->scan)));
    if (survey_failure(v->survey))
        json_array_append_new(failures, json_string(survey_failure(v->survey)));
    print_line(json_pack("{s:o, s:o, s:o*, s:o*}", "objects", objects, "failures", failures, "scan",
                         import_scan_findings(v->scan), "survey", survey_findings(v->survey)));
    loop_exit(0);
}

struct preview *preview_open(struct planner *p, const char *path, struct error *err)
{
    json_auto_t *order = file_read_object(path, err);

    if (!order)
        return NULL;
    struct preview *v = xalloc(sizeof(*v));

    *v = (struct preview){ .planner = p, .reports = json_object(), .check = { on_check, v }, .told = clock_steady() };
    v->scan = tree_get(order, "scan") ? import_scan_start(p, tree_get(order, "scan")) : NULL;
    v->survey = survey_start(p, tree_get(order, "survey"));
    timer_start(&v->check, CHECK);
    return v;
}

void preview_close(struct preview *v)
{
    if (!v)
        return;
    timer_stop(&v->check);
    import_scan_free(v->scan);
    survey_free(v->survey);
    json_decref(v->reports);
    free(v);
}

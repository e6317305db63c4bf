/* No call tells where a directory bucket is, but its name does. */
#include "kinds/s3/hooks.h"

#define SUFFIX "--x-s3"

/* A new string, which is empty unless @name is NAME--ZONE--x-s3. */
static char *zone_of(const char *name)
{
    AUTO_FREE char *stem = xstrndup(name, text_ends(name, SUFFIX) ? strlen(name) - strlen(SUFFIX) : 0);
    const char *zone = "";

    for (const char *mark = stem; (mark = strstr(mark, "--")); mark++)
        zone = mark + 2;
    return xstrdup(zone);
}

/* A Local Zone's id has its city too, as usw2-lax1-az1. */
static bool is_local(const char *name)
{
    AUTO_FREE char *zone = zone_of(name);

    return strchr(zone, '-') != strrchr(zone, '-');
}

json_t *s3_read_location(UNUSED json_t *found, const struct scope *s)
{
    AUTO_FREE char *zone = zone_of(s->id);

    return json_pack("[{s:s, s:s}]", "name", zone, "type", is_local(s->id) ? "LocalZone" : "AvailabilityZone");
}

json_t *s3_read_redundancy(UNUSED json_t *found, const struct scope *s)
{
    return json_string(is_local(s->id) ? "SingleLocalZone" : "SingleAvailabilityZone");
}

int s3_directory_shape_create(json_t *params, const struct scope *s, struct error *err)
{
    json_auto_t *location = s3_read_location(NULL, s);
    json_auto_t *usual = json_pack("{s:{s:s}, s:{s:o, s:s}}", "Location", "Type", tree_text(location, "0.type"),
                                   "Bucket", "DataRedundancy", s3_read_redundancy(NULL, s), "Type", "Directory");
    const char *zone = text_or(tree_text(params, "Location.Name"), "ZONE");

    if (!tree_is(location, "0.name", zone))
        return error_set(err, ERR_INVALID,
                         "the name %s must end in --%s" SUFFIX ": give such a name in crossplane.io/external-name",
                         s->id, zone);
    json_object_update_recursive(usual, params);
    return json_object_update(params, usual);
}

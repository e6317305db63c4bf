/* listing.h - finds every resource of a kind, as its table's "listing" says. The scope's id is the parent's, if any. */
#pragma once
#include "common/engine/kind.h"

/* Why an import leaves a resource out. These are the keys of a description's "except". */
#define LISTING_AWS "aws"           /* it is AWS's own */
#define LISTING_SERVICE "service"   /* a service made it, and manages it */
#define LISTING_FOREIGN "foreign"   /* it belongs to another account or region */
#define LISTING_ENDED "ended"       /* it has ended or failed, or is not confirmed */
#define LISTING_INLINE "inline"     /* another resource's manifest holds it */
#define LISTING_UNSERVED "unserved" /* no kind covers its sort */

/* A new request for the planner's reader, or NULL. */
json_t *listing_request(const struct scope *s, struct error *err);
/* A new array of the external names in the @items that the request found. Resources that are left out go to the array
 * @left_out instead, which may be NULL, as { name, reason }. */
json_t *listing_names(json_t *items, const struct scope *s, json_t *left_out);
/* For a listing's hook: adds @name, which it takes and which may be NULL. With a @reason, the resource is left out. */
void listing_add(json_t *names, json_t *name, const char *reason);

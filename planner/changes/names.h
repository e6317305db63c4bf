/* names.h - the ways in which a call can name an object's resource. They follow from the kind's table: what a read
 * needs to find the resource, a write needs too. Pure. */
#pragma once
#include "common/schema/registry.h"
#include "planner/changes/event.h"

struct names {
    struct place place;
    /* An array of names, each an array of texts with the rarest first. An event that says all of one name's texts names
     * the resource. It is empty while the object has no resource. */
    json_t *list;
};

/* @journalled is the journal's binding, or NULL. */
void names_read(struct names *names, const struct api_type *type, const json_t *object, const json_t *journalled);
void names_free(struct names *names);

/* binding.h - the record that ties an object to its AWS resource. docs/storage.md gives the format.
 * It is kept twice, in the journal and in an annotation, and the copy with the higher "seq" counts. */
#pragma once
#include "common/kinds/registry.h"

#define BINDING_VERSION 1
#define ANNOTATION_BINDING "trimtab/binding"
#define OWNER_TAG "trimtab-uid"

/* As a binding's "doubt": there may have been a create that it does not know of. */
enum { DOUBT_UNDATED = 1 };

enum binding_source {
    BINDING_NONE,
    BINDING_FOUND,
    BINDING_COPIED,  /* there is only an annotation that belongs to another object */
    BINDING_TOO_NEW, /* a later release wrote it */
};

/* A new tree: the object's binding, or else an empty one. */
json_t *binding_load(const struct api_type *type, const json_t *object, json_t *journalled,
                     enum binding_source *source);

/* The open intent has made the resource @id. */
void binding_fulfil(json_t *binding, const char *id, int64_t now);
/* The open intent has made nothing. */
void binding_give_up(json_t *binding);
/* Binds to a resource that we did not make. */
void binding_adopt(json_t *binding, const char *id, json_t *key, const char *basis, int64_t now);
/* The bound resource now has another id. */
void binding_rename(json_t *binding, const char *id, int64_t now);
/* The record of the resource @id: the binding itself, one of those being retired, or NULL. */
json_t *binding_record(json_t *binding, const char *id);
void binding_forget_retired(json_t *binding, const char *id);

/* Whether the objects of @kind only read another's resource, and so have none to own, share or delete. */
static inline bool kind_only_reads(const struct kind *kind)
{
    return !kind->create.action && !kind->create.new_id && !kind->delete.action;
}

/* The key by which objects that share a resource find each other, or NULL. */
char *binding_claim(const struct api_type *type, const json_t *binding);

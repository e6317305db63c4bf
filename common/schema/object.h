/* object.h - what several stages read from a Kubernetes object. What is returned is borrowed, but for keys. */
#pragma once
#include "common/util/tree.h"

#define ANNOTATION_EXTERNAL_NAME "crossplane.io/external-name"
#define ANNOTATION_PAUSED "crossplane.io/paused"
#define ANNOTATION_BINDING "trimtab/binding"
/* A JSON object of the paths under spec that only a provider has written, each with its value's digest. It says what
 * managedFields does, which a backup may leave out. */
#define ANNOTATION_FILLED "trimtab/filled"
/* A JSON array of the digests of the values within blocks that came from references and selectors. */
#define ANNOTATION_RESOLVED "trimtab/resolved"
/* As a label and an annotation, it marks the objects that `trimtab import` makes up to have resources read. */
#define IMPORT_MARK "trimtab/import"
/* How a Synced condition opens while a reference holds the object back. */
#define UNRESOLVED "cannot resolve references: "
/* Within that message, these stand around the key of the object that the reference waits for. */
#define AWAITED_BEFORE "referenced field was empty: waiting for "
#define AWAITED_AFTER ", which is "
/* In a plan, this begins a value that only a resource that is yet to be made can give. */
#define UNKNOWN_MARK "(known after "

const char *object_name(const json_t *object);
/* NULL for a cluster-scoped object. */
const char *object_namespace(const json_t *object);
/* What tells it from the others of its kind: "name", or "namespace/name". The caller frees it. */
char *object_key(const json_t *object);
char *object_key_of(const char *namespace, const char *name);
const char *object_uid(const json_t *object);
/* Its resourceVersion, which grows with every write. */
int64_t object_version(const json_t *object);
/* In milliseconds since the epoch, and always a whole second. */
int64_t object_created(const json_t *object);
const char *object_annotation(const json_t *object, const char *key);
/* Why the object is not all that its author wrote, or NULL. It begins with the place. Nothing may be made or changed
 * for such an object, though it can be deleted. */
const char *object_flaw(const json_t *object);
bool object_deleting(const json_t *object);
bool object_paused(const json_t *object);
bool object_has_finalizer(const json_t *object, const char *finalizer);
/* The UID of its controlling owner, or NULL. */
const char *object_controller(const json_t *object);
json_t *object_condition(const json_t *object, const char *type);
/* Whether only a provider has written @path, which is under spec. */
bool object_filled(const json_t *object, const char *path);

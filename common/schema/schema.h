/* schema.h - what a kind looks like in Kubernetes. kindc makes these tables from the descriptions in kinds/, and they
 * know nothing of AWS. Lists of words are separated by spaces, and paths are those of tree.h. */
#pragma once
#include "common/util/error.h"
#include "common/util/text.h"
#include "common/util/tree.h"

enum field_type {
    FIELD_STRING,
    FIELD_BOOL,
    FIELD_NUMBER,
    FIELD_MAP,   /* text to text */
    FIELD_BLOCK, /* an object with @fields */
    /* Names a key of a Secret. In wanted and observed values it is an opaque seal, which becomes the
     * key's text wherever it is put into a call's parameters or the connection Secret. Observed, it is the seal that
     * was last sent, or "". It is absent while the object is being deleted. */
    FIELD_SECRET,
};

/* A FIELD_KEY that is also FIELD_STATUS gets its value from @initial at a create, and from the status at an adoption.
 * One with an update, in an ID_DERIVED kind, changes in place: the key and the id follow once AWS has the new value. */
enum field_flag {
    FIELD_LIST = 1 << 0,          /* a list of @type */
    FIELD_UNORDERED = 1 << 1,     /* a list whose order means nothing */
    FIELD_ONE = 1 << 2,           /* a block that older API versions wrap in a list of one */
    FIELD_STATUS = 1 << 3,        /* only in atProvider */
    FIELD_NO_STATUS = 1 << 4,     /* only in the spec */
    FIELD_REQUIRED = 1 << 5,      /* the CRD demands it of an object that may create or update */
    FIELD_NEEDED = 1 << 6,        /* no create goes out without it, or without one of its group */
    FIELD_KEY = 1 << 7,           /* kept in the binding, to find or delete the resource without the spec */
    FIELD_IMMUTABLE = 1 << 8,     /* a change needs a new resource */
    FIELD_NOT_ADDED = 1 << 9,     /* can be changed, but giving it a first value needs a new resource */
    FIELD_AFTER_CREATE = 1 << 10, /* the create call does not take it, so its update follows */
    FIELD_LATE_INIT = 1 << 11,    /* copied from AWS into a spec that lacks it */
    FIELD_VOLATILE = 1 << 12,     /* a late-initialised value belongs to that one resource, and is never sent */
    FIELD_UNREADABLE = 1 << 13,   /* AWS does not return it, so the binding remembers what was sent */
    FIELD_LOCAL = 1 << 14,        /* steers trimtab, and is never sent */
    FIELD_REFUSED = 1 << 15,      /* not supported: accepted only when empty or at the observed value */
    FIELD_ANY_REGION = 1 << 16,   /* its reference may lead to another region */
    FIELD_PARENT = 1 << 17,       /* it names what the resource is a part of, though it is no key and can change */
    /* Every optional field has one of these two, or takes it from its block. See unset.h. */
    UNSET_CLEAR = 1 << 18,        /* AWS has none unless told, so removing it from the spec clears it */
    UNSET_AWS = 1 << 19,          /* AWS chooses, so removing it changes nothing, and an empty value is none */
    FIELD_PRIVATE = 1 << 20,      /* no message quotes its value */
    FIELD_DRASTIC = 1 << 21,      /* clearing it interrupts or cannot be undone, so an empty value never does that */
    FIELD_MAY_BE_EMPTY = 1 << 22, /* an empty value, or a block with nothing in it, means something other than none */
    FIELD_ITEM_KEY = 1 << 23,     /* with others so marked, it tells which item of AWS's list an item describes */
    FIELD_MERGE_KEY = 1 << 24,    /* tells the items of its list apart for server-side apply; default: "default" */
    FIELD_PROTECTS = 1 << 25,     /* a new resource is not Ready until AWS has taken this */
    FIELD_WHOLE = 1 << 26,        /* a block that is compared and sent as one value */
    FIELD_LIST_OF_ONE = 1 << 27,  /* AWS has a list of one where the spec has a block, or the reverse */
    FIELD_OF_NUMBERS = 1 << 28,   /* a map whose values are numbers */
    FIELD_MERGED = 1 << 29,       /* a list that server-side apply merges as a set, since upstream's CRD has it so */
    FIELD_SET = FIELD_LIST | FIELD_UNORDERED,
};

/* A field, as a CRD has it. */
struct property {
    const char *name;
    enum field_type type;
    unsigned flags;
    const char *doc;
    const struct property *fields; /* of a block; ends with { 0 } */
    const char *choices;           /* the values that it may have */
    const char *otherwise;         /* JSON: the default, outside forProvider, initProvider and atProvider */
    const char *ref;               /* the id of the kind that it may refer to, such as "VPC.ec2.aws.upbound.io" */
    const char *ref_name;          /* what stands before Ref, Refs and Selector; default: @name */
    const char *ref_value;         /* the path of the value in the target object; default: its id */
};

/* Over a list of properties, or of the engine's fields. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): @each is being declared */
#define FIELD_EACH(each, list) for (__typeof__(&*(list)) each = (list); (each) && (each)->name; (each)++)

enum kind_flag {
    KIND_DISPOSABLE = 1 << 0,    /* holds no data, so it is replaced without being asked */
    KIND_COEXISTS = 1 << 1,      /* its replacement can be made before it is deleted */
    KIND_CHECK_FIRST = 1 << 2,   /* a create would succeed on somebody else's resource, so look before it */
    KIND_LISTED = 1 << 3,        /* stored as v1beta2; its v1beta1 wraps FIELD_ONE blocks in lists */
    KIND_CLASSIC = 1 << 4,       /* of *.aws.crossplane.io: no initProvider, no default tags, tags as a list */
    KIND_SPARSE = 1 << 5,        /* atProvider leaves out what AWS does not report; default: it shows "", 0 or false */
    KIND_NO_TAG_FILTER = 1 << 6, /* its first read cannot filter by tag, though its service's others can */
    KIND_STEADY_ID = 1 << 7,     /* ID_ASSIGNED, but a resource that is made again under its name gets the same id */
    KIND_TWO_VERSIONS = 1 << 8,  /* stored as v1beta2, and served as v1beta1 in the same shape */
    KIND_NAMESPACED = 1 << 9,    /* in no table: it marks the namespaced view of one */
    KIND_PART = 1 << 10,         /* never listed: another kind's spec holds the same */
    KIND_THREE_VERSIONS = 1 << 11, /* with KIND_LISTED: stored as v1beta3, and both older versions have lists */
    KIND_PURCHASE = 1 << 12,       /* its create spends money, so an object makes a second only on a person's order */
    /* ID_DERIVED: a setting that its parent may have already. Creating takes that over, and sets it up as if new. */
    KIND_SETTING = 1 << 13,
    /* ID_ASSIGNED: its natural read stays within one parent, so what it finds with the object's tags is taken back. */
    KIND_WITHIN_PARENT = 1 << 14,
    /* It gives rights that another service needs to clean up, and AWS lets it be deleted all the same. So its delete
     * waits long for the objects that refer to it, or to its parent, and are being deleted too. */
    KIND_GRANT = 1 << 15,
    KIND_ALPHA = 1 << 16,  /* its one version, in both scopes, is v1alpha1 */
    KIND_GLOBAL = 1 << 17, /* it is called in the spec's region, and yet every region has the same resources */
};

struct schema {
    const char *name, *group, *doc;
    unsigned flags;
    const struct property *fields;
    /* With KIND_LISTED: top-level fields that only v1beta1 has, or has in another shape, and "path=name" pairs, joined
     * by '&', of the fields that they stand for. Where both are set the name counts, unless it is written "!name". */
    const struct property *first_fields;
    const char *first_aliases;
    const char *id_field; /* where atProvider holds the id; default "id" */
    const char *service;  /* its folder in kinds/ */
    const char *parent;   /* the id of the kind that it is a part of, or NULL */
    const char *grade;    /* what its tests rest on (docs/evidence.md), or NULL */
};

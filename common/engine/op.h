/* op.h - AWS calls as a kind's table has them. Names and paths are spelled as on the wire. In the query protocol a
 * list's items go under ".member", unless its key ends in "[]": "SubnetIds.SubnetIdentifier[]". In XML a key that
 * starts with '@' is an attribute. */
#pragma once
#include "common/engine/scope.h"
#include "common/engine/shape.h"

/* An error of AWS's: a shell pattern for its code, and @words that its message has, or NULL for any message. */
struct refusal {
    const char *code, *words;
};

struct service {
    const char *name; /* botocore's, as in executor/protocol/host_table.h and a ProviderConfig's endpoint.services */
    const char *protocol; /* ec2, query, json, rest-json or rest-xml */
    const char *version;  /* the API version; for json, the X-Amz-Target prefix; for rest-xml, the XML namespace */
    const char *json;     /* for json: "1.0"; default 1.1 */
    const char *signing;  /* its name in signatures; default: @name */
    const char *region;   /* where it is always called, if not in the resource's region */
    bool global;          /* one endpoint per partition */
    bool caseless;        /* names that differ only in case are one resource */
    const struct refusal *transient; /* those that usually pass within seconds */
};

enum op_flag {
    OP_IDEMPOTENT = 1 << 0,    /* sending it twice does no harm; true of every read */
    OP_REPLY_HEADERS = 1 << 1, /* a read whose reply also has its x-amz-* headers, under "Headers" */
    OP_CHECKSUM = 1 << 2,      /* needs Content-MD5 */
    OP_RAW_REPLY = 1 << 3,     /* the reply's body is not decoded, and stands as text under "Body" */
    OP_BODY_OPTIONAL = 1 << 4, /* without parameters it has no body, not an empty root element */
    OP_RAW_BODY = 1 << 5,      /* REST: the text of the parameter "Body" is the whole body */
    OP_PRESIGN = 1 << 6,       /* a read that is not sent: its reply has the signed URL under "Url" */
    OP_WHOLE = 1 << 7,         /* its body is the kind's configuration, with its own assignments laid over that */
};

/* The action to call in place of the op's. */
typedef const char *choose_hook(const struct scope *s);
/* Mends the finished parameters. */
typedef int shape_hook(json_t *params, const struct scope *s, struct error *err);
typedef bool scope_test(const struct scope *s);
/* The part of @item that is the resource, as a new reference, or NULL if none is. */
typedef json_t *pick_hook(json_t *item, const struct scope *s);

struct op {
    const char *action;
    const char *params; /* assignments */
    unsigned flags;
    const struct service *service; /* default: the kind's */
    const char *name;              /* among the kind's calls */
    const char *region;            /* a template for where it is called, if not in the resource's region */
    /* The REST protocols: @path is a template, @query and @headers are assignments, and @params becomes the body,
     * under the element @root in XML. */
    const char *method, *path, *query, *headers, *root;
    const char *bucket, *host_prefix; /* templates: the S3 bucket addressed, and a label before the host name */
    const char *gone;                 /* error codes that mean that what it reads or removes is not there */
    const char *unsuccessful;         /* where a reply that says 200 may have a refusal's code and message */
    const char *keep;                 /* assignments from the reply into progress */
    /* For a create: assignments from the reply of secrets that AWS gives once. They stay in memory until the connection
     * Secret has them, whose other keys must tell which resource they are from. If they are lost it is made again. */
    const char *reveal;
    const char *new_id; /* a template for the resource's id, where this call gives it one */
    /* For a write against a version that others also move: the parameter that holds it, which does not make the
     * call a different one, and the error codes that mean that another write came first. */
    const char *version, *raced;
    const char *read_only;      /* with OP_WHOLE: the members of the configuration that it does not take */
    const struct shape *shapes; /* of an XML body whose lists are counted, and whose order matters */
    int patience; /* seconds for which the reply is awaited beyond the deadline, by which the call must be sent */
    choose_hook *choose;
    shape_hook *shape;
};

/* A read yields items. With @filter or @batch, reads for many objects travel as one call. */
struct read {
    struct op op;
    const char *as;                 /* a further read's key in raw */
    const char *list;               /* the path of the items in the reply; default: the reply is the one item */
    const char *page_in, *page_out; /* the paging token's parameter and its path in a reply, or lists of them */
    const char *page_lists;         /* with no @list: the paths of the lists that the pages add to */
    const char *page_more;          /* if AWS has no token: the switch for more, after the last value at @page_out */
    const char *filter;             /* the EC2 filter that takes @value */
    const char *batch; /* or the list parameter that takes it; a call that fails is repeated value by value */
    int most;          /* how many values one call takes; default 200 */
    const char *value; /* a template; default "{id}" */
    const char *match; /* where an item holds @value, looking through lists; other items are dropped */
    const char *each;  /* a further read is made for each value at this path in raw, as {each}, and gives an array */
    /* For a first read or a search: a read that goes before it, whose item its templates and @pick find as raw. If
     * that finds nothing, neither does this. */
    const struct read *after;
    /* Error codes that mean that we may not ask. A further read is then left out of raw. */
    const char *denied;
    const struct read *instead; /* for a first read: the one that serves if this is denied or not needed */
    /* For a further read, or one with @instead: it is needed only if these hold. */
    const char *condition;
    scope_test *when;
    /* The resource is the first value at @part of an item that, as {item}, meets the condition @where, and
     * that @pick takes. */
    const char *part, *where;
    const char *inherits; /* a member of the item that its @part takes along */
    pick_hook *pick;
    /* For a first read: "FIELD=PATH" words. At PATH an item has an ErrorCode and a Message if it cannot show FIELD. */
    const char *errors;
    /* A further read that a delete can do without: if it fails while the object is being deleted, raw lacks it. */
    bool dispensable;
};

/* What planning found to do. It may also fail, with -1. PLAN_RELEASE is for before_delete: AWS cannot delete this
 * resource, so the object only lets go of it. */
enum { PLAN_NOTHING, PLAN_CALL, PLAN_WAIT, PLAN_RELEASE };

/* With PLAN_CALL it sets @call to a new call, built with call_build. The resource is read again after each call,
 * so a change of several steps needs only to plan the next one. */
typedef int plan_hook(const struct scope *s, json_t **call, struct error *err);

enum rule_verb {
    RULE_END,
    RULE_CALL,
    RULE_SEND,
    RULE_WAIT,
    RULE_RELEASE,
    RULE_STOP,
    RULE_REFUSE,
    RULE_DROP,
    RULE_HOOK
};

/* Of a list of rules, the first that applies decides. RULE_SEND is a call that also carries an update's fields. */
struct rule {
    enum rule_verb verb;
    const char *each;      /* the rule is tried with each value at this path, as {item} */
    const char *condition; /* default: it always applies */
    const struct op *op;
    const char *text; /* a template for a refusal's message, or the path of what is dropped from the wanted values */
    plan_hook *hook;
};

enum harm_effect { HARM_END, HARM_DESTROYS, HARM_RESTARTS, HARM_ROLLS, HARM_REFUSED };

/* Something that will hurt: see harm.h. Every one of a list that applies is told. */
struct harm {
    enum harm_effect effect;
    const char *fields;    /* of an update: the paths whose change, or any within them, does it; default: all */
    const char *each;      /* it is tried with each value at this path, as {item} */
    const char *condition; /* it applies only if these hold */
    scope_test *when;
    const char *text; /* a template for a sentence, less its full stop */
    bool window;      /* AWS holds the change for the maintenance window, unless the kind's @at_once holds */
};

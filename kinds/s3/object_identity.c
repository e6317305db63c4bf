/* How an object is named, and what its spec may hold. */
#include "common/engine/shared.h"
#include "kinds/s3/hooks.h"

enum { MOST_TAGS = 10 };

/* A new string. Upstream drops a leading "./", and leading and repeated slashes. */
static json_t *clean_key(const char *key)
{
    CLEANUP(buffer_free) struct buffer clean = { 0 };

    for (const char *c = key + (text_starts(key, "./") ? 2 : 0); *c; c++)
        if (*c != '/' || (clean.length && clean.data[clean.length - 1] != '/'))
            buffer_add(&clean, c, 1);
    return json_string(clean.data);
}

char *s3_object_id(const json_t *key)
{
    const char *bucket = tree_text(key, "bucket"), *name = tree_text(key, "key");

    return bucket && name ? xasprintf("%s/%s", bucket, name) : NULL;
}

json_t *s3_object_parse_id(const char *text)
{
    const char *start = text + (text_starts(text, "s3://") ? strlen("s3://") : 0), *slash = strchr(start, '/');
    json_t *key = slash && slash != start ? clean_key(slash + 1) : NULL;

    return key ? json_pack("{s:s%, s:o}", "bucket", start, (size_t)(slash - start), "key", key) : NULL;
}

char *s3_object_place(const struct scope *s)
{
    return s3_object_id(s->key);
}

char *s3_copy_id(const json_t *key)
{
    return tree_text(key, "bucket") ? xstrdup(tree_text(key, "key")) : NULL;
}

json_t *s3_copy_parse_id(const char *text)
{
    json_t *key = clean_key(text);

    return key ? json_pack("{s:o}", "key", key) : NULL;
}

/* An object from upstream has no owner's tag. Its name tag then tells it from what somebody uploads over it. */
json_t *s3_object_with_mark(json_t *item, const struct scope *s)
{
    json_auto_t *pairs = tree_collect(item, "TagSet.Tag"), *tags = read_tags(pairs, s);
    json_t *copy = json_copy(item);

    if (!tree_get(tags, OWNER_TAG))
        tree_put(copy, "Mark", json_incref(tree_get(tags, "crossplane-name")));
    return copy;
}

/* Without the owner's tag, a lost upload could not be told from somebody else's. */
int s3_object_check_room(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    if (json_object_size(tree_get(s->want, "tags")) < MOST_TAGS)
        return PLAN_NOTHING;
    return error_set(err, ERR_INVALID, "S3 allows %d tags, and a new object needs room for " OWNER_TAG ": remove some",
                     MOST_TAGS);
}

/* S3 gives anything else back in another spelling. */
static bool is_plain(const char *text)
{
    for (const char *c = text; *c; c++)
        if ((unsigned char)*c < ' ' || (unsigned char)*c > '~')
            return false;
    return *text != ' ' && !text_ends(text, " ");
}

static int check_headers(json_t *want, struct error *err)
{
    const char *name;
    json_t *value;

    json_object_foreach(tree_get(want, "metadata"), name, value)
        if (!*name || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_.")] ||
            !is_plain(text_or(json_string_value(value), "")))
            return error_set(err, ERR_INVALID,
                             "metadata \"%s\" needs a key of lower-case letters, digits, '-', '_' and '.', and a "
                             "value of printable ASCII with no space at either end",
                             name);
    TREE_EACH(value, tree_get(want, "grant")) {
        const char *grantee =
            text_or(tree_text(value, "id"), text_or(tree_text(value, "uri"), tree_text(value, "email")));

        if (text_empty(grantee) || strpbrk(grantee, "\",\\"))
            return error_set(err, ERR_INVALID, "grant %zu needs an id, a uri or an email, with no quote or comma",
                             value_index);
    }
    return 0;
}

/* S3 returns neither of a pair that exclude each other, so the binding must learn that the other one has gone. */
static void displace(json_t *want, const char *given, const char *other, json_t *none)
{
    json_auto_t *owned = none;

    if (!tree_is_zero(tree_get(want, given)) && tree_is_zero(tree_get(want, other)))
        tree_put(want, other, TAKE(owned));
}

int s3_object_prepare(json_t *want, struct error *err)
{
    const char *key = tree_text(want, "key");
    json_auto_t *clean = key ? clean_key(key) : NULL;
    AUTO_FREE char *bytes = text_unbase64(text_or(tree_text(want, "contentBase64"), ""), NULL);

    if (key && (!clean || text_starts(json_string_value(clean), "./")))
        return error_set(err, ERR_INVALID, "key \"%s\" names no object", key);
    if (strchr(text_or(tree_text(want, "bucket"), ""), '/'))
        return error_set(err, ERR_INVALID, "bucket must be a bucket's name, or an access point's alias");
    if (text_ends(text_or(tree_text(want, "bucket"), ""), "--x-s3"))
        return error_set(err, ERR_INVALID, "bucket is a directory bucket, whose objects have no tags to show an owner");
    if (json_object_size(tree_get(want, "overrideProvider.defaultTags.tags")))
        return error_set(err, ERR_INVALID, "overrideProvider.defaultTags.tags must be empty");
    if (!bytes)
        return error_set(err, ERR_INVALID, "contentBase64 is not base64");
    tree_put(want, "key", TAKE(clean));
    displace(want, "content", "contentBase64", json_string(""));
    displace(want, "contentBase64", "content", json_string(""));
    displace(want, "acl", "grant", json_array());
    displace(want, "grant", "acl", json_string("private"));
    return check_headers(want, err);
}

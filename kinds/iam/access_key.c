/* A user's access keys and credentials for one service. IAM gives the secret once, and a create takes neither a token
 * nor a tag. */
#include "common/util/clock.h"
#include "common/util/partition.h"
#include "kinds/iam/hooks.h"

#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>

#define CLOCK_SLACK (30 * SECOND)
enum { SMTP_VERSION = 4 };

int iam_note_earlier_keys(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    tree_put(s->progress, "earlier", tree_collect(tree_get(s->raw, "keys"), s->kind->id_path));
    return PLAN_NOTHING;
}

/* A new copy of @item with its external name for an id. That of a service's credential has three parts. */
static json_t *with_whole_id(json_t *item, const struct scope *s)
{
    const char *service = tree_text(s->key, "serviceName"), *id = tree_text(item, s->kind->id_path);
    json_t *copy = json_copy(item);

    if (service && id)
        tree_put(copy, s->kind->id_path, tree_sprintf("%s:%s:%s", service, tree_text(s->key, "userName"), id));
    return copy;
}

/* A key can be what a lost create made only if it was not there before, and is no younger than the call. */
json_t *iam_pick_lost(json_t *item, const struct scope *s)
{
    json_t *earlier = tree_get(s->progress, "earlier");
    int64_t deadline = tree_int(s->names, "deadline"), made = clock_parse(tree_text(item, "CreateDate"));

    if (!earlier || !made || made > deadline + CLOCK_SLACK || !tree_is(item, "Status", "Active"))
        return NULL;
    return tree_find(earlier, "", tree_text(item, s->kind->id_path)) ? NULL : with_whole_id(item, s);
}

json_t *iam_pick_later(json_t *item, const struct scope *s)
{
    const char *last = tree_text(s->names, "serial");

    return clock_parse(tree_text(item, "CreateDate")) > (last ? clock_parse(last) : tree_int(s->names, "since"))
               ? with_whole_id(item, s)
               : NULL;
}

/* SES's SMTP password is a chain of signatures, which starts from the secret and passes through one region. */
void iam_add_smtp_password(json_t *details, UNUSED const json_t *held, const struct scope *s, UNUSED int64_t *again)
{
    const char *secret = tree_text(s->names, "revealed.secret");
    const char *steps[] = { "11111111", partition_named(tree_text(s->names, "partition"))->home_region, "ses",
                            "aws4_request", "SendRawEmail" };
    unsigned char password[1 + SHA256_DIGEST_LENGTH] = { SMTP_VERSION };
    CLEANUP(buffer_free) struct buffer key = { 0 };

    if (!secret)
        return;
    buffer_printf(&key, "AWS4%s", secret);
    for (size_t i = 0; i < ARRAY_LEN(steps); i++) {
        if (!HMAC(EVP_sha256(), key.data, (int)key.length, (const unsigned char *)steps[i], strlen(steps[i]),
                  password + 1, NULL))
            return;
        key.length = 0;
        buffer_add(&key, password + 1, SHA256_DIGEST_LENGTH);
    }
    AUTO_FREE char *encoded = text_base64(password, sizeof(password));

    json_object_set_new(details, "attribute.ses_smtp_password_v4", json_string(encoded));
    OPENSSL_cleanse(password, sizeof(password));
}

#include "common/util/queue_address.h"

#include "common/util/partition.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "common/util/url.h"

#include <regex.h>

#define REGION "^[a-z]{2,4}(-[a-z]{2,16}){1,3}-[0-9]{1,2}$"
#define ACCOUNT "^[0-9]{12}$"
#define NAME "^[A-Za-z0-9_-]{1,80}$"
#define FORMS "https://sqs.REGION.amazonaws.com/ACCOUNT/NAME or arn:aws:sqs:REGION:ACCOUNT:NAME"

enum { LONGEST_ADDRESS = 512 };

static bool matches(const char *pattern, const char *text)
{
    regex_t expression;

    if (!text || regcomp(&expression, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    bool found = regexec(&expression, text, 0, NULL, 0) == 0;

    regfree(&expression);
    return found;
}

static int fill(struct queue_address *address, const char *region, const char *account, const char *name,
                struct error *err)
{
    if (!matches(REGION, region))
        return error_set(err, ERR_INVALID, "it names no region, such as us-east-1: write " FORMS);
    if (!matches(ACCOUNT, account))
        return error_set(err, ERR_INVALID, "its account is not twelve digits: write " FORMS);
    if (text_ends(name, ".fifo"))
        return error_set(err, ERR_INVALID,
                         "in a FIFO queue, one message that is left holds back the rest: use a standard queue");
    if (!matches(NAME, name))
        return error_set(err, ERR_INVALID, "a queue's name is up to 80 letters, digits, hyphens and underscores");
    const struct partition *partition = partition_of(region);

    address->region = xstrdup(region);
    address->url = xasprintf("https://sqs.%s.%s/%s/%s", region, partition->domain, account, name);
    address->arn = xasprintf("arn:%s:sqs:%s:%s:%s", partition->id, region, account, name);
    return 0;
}

static int read_arn(struct queue_address *address, const char *text, struct error *err)
{
    json_auto_t *parts = tree_split(text, ":");

    if (json_array_size(parts) != 6 || !tree_is(parts, "2", "sqs"))
        return error_set(err, ERR_INVALID, "it is not the ARN of a queue: write " FORMS);
    return fill(address, tree_text(parts, "3"), tree_text(parts, "4"), tree_text(parts, "5"), err);
}

/* The region is a label of every form of host, but for the oldest one of us-east-1. */
static int read_url(struct queue_address *address, CURLU *url, struct error *err)
{
    AUTO_FREE char *typed = url_part(url, CURLUPART_HOST), *path = url_part(url, CURLUPART_PATH);
    AUTO_FREE char *host = text_lower(text_or(typed, ""));
    json_auto_t *labels = tree_split(host, "."), *parts = tree_split(path, "/");
    const char *region = text_equal(host, "queue.amazonaws.com") ? "us-east-1" : NULL;
    json_t *label;

    TREE_EACH(label, labels)
        if (!region && matches(REGION, json_string_value(label)))
            region = json_string_value(label);
    if (json_array_size(parts) != 2)
        return error_set(err, ERR_INVALID, "it is not the URL of a queue: write " FORMS);
    return fill(address, region, tree_text(parts, "0"), tree_text(parts, "1"), err);
}

int queue_address_read(struct queue_address *address, const char *text, struct error *err)
{
    if (strlen(text) > LONGEST_ADDRESS)
        return error_set(err, ERR_INVALID, "it is longer than %d bytes: write " FORMS, LONGEST_ADDRESS);
    AUTO_FREE char *trimmed = text_trim(text);
    CLEANUP(url_freep) CURLU *url = curl_url();

    if (text_starts(trimmed, "arn:"))
        return read_arn(address, trimmed, err);
    if (curl_url_set(url, CURLUPART_URL, trimmed, 0) != CURLUE_OK)
        return error_set(err, ERR_INVALID, "it is neither a URL nor an ARN: write " FORMS);
    return read_url(address, url, err);
}

void queue_address_free(struct queue_address *address)
{
    free(TAKE(address->region));
    free(TAKE(address->url));
    free(TAKE(address->arn));
}

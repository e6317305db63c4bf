/* queue_address.h - an SQS queue as a person names it: by its URL or its ARN. Only the region, the account and the name
 * are kept, so the host in a URL is never one that is called. */
#pragma once
#include "common/util/error.h"

/* Starts as { 0 }. @url and @arn are spelt as AWS spells them. */
struct queue_address {
    char *region, *url, *arn;
};

/* Takes only a standard queue. The error does not repeat @text, which may hold a password. */
MUST_CHECK int queue_address_read(struct queue_address *address, const char *text, struct error *err);
void queue_address_free(struct queue_address *address);

/* cloud.h - the planner's reader and the executor's transport, joined in one process and made to block.
 * An @account has the "id", the "access" that a ProviderConfig would give, a "keyId" and a "secret", and the "skew" in
 * milliseconds by which calls are signed ahead of this machine's clock. It may have a session "token", and a "timeout"
 * in milliseconds for each call. */
#pragma once
#include "common/util/tree.h"

void cloud_open(void);
void cloud_close(void);

/* Sends @call, and returns the executor's new result. */
json_t *cloud_call(json_t *call, json_t *account);
/* Returns the reader's new answer to @request. While @epoch stays the same, AWS is taken to do so too, and a request
 * that is repeated is answered from memory. */
json_t *cloud_read(json_t *request, json_t *account, int64_t epoch);

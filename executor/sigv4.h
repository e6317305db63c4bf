/* sigv4.h - AWS Signature Version 4. */
#pragma once
#include "executor/credentials.h"
#include "executor/request.h"

/* Signs all of @request's headers as of the wall time @now, and adds those that carry the signature.
 * A request may be signed again. */
void sigv4_sign(struct request *request, const struct endpoint *endpoint, const struct credentials *keys, int64_t now);

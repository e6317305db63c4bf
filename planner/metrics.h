/* metrics.h - what the probes say of a planner, which is their @context. */
#pragma once
#include "common/text.h"

void metrics_write(void *context, struct buffer *out);
const char *metrics_unready(void *context);

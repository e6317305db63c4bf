/* metrics.h - what the planner counts for the whole group, in Prometheus's text format. */
#pragma once
#include "planner/changes/changes.h"

void metrics_write(const struct planner *p, const struct changes *changes, struct buffer *out);

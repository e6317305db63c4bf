/* convert.h - the answer to the API server's request to convert objects between the versions of a kind. */
#pragma once
#include "common/base.h"

/* A new ConversionReview that answers @review, whose objects it changes; NULL if @review is none. */
json_t *convert_review(json_t *review);

/* review_text.h - a review, for people. */
#pragma once
#include "common/util/tree.h"

void review_text_print(const json_t *review);

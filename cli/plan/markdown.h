/* markdown.h - a plan as a comment for a pull request, in GitHub's Markdown. Text from users or from AWS stands only in
 * code spans and code blocks, where no markup, link or mention takes effect. */
#pragma once
#include "cli/plan/tally.h"

/* GitHub refuses a comment of over 65,536 characters. The rest is room for a line or two of the caller's own. */
enum { MARKDOWN_LIMIT = 65000 };

/* New text of at most MARKDOWN_LIMIT bytes, which says what it had to leave out. @notes is an array of texts. */
char *markdown_comment(const json_t *reports, const json_t *notes, enum plan_status status);

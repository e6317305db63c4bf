/* survey.h - what `trimtab plan` needs to know of the cluster besides the reports: what discovery says of other kinds,
 * and who controls each composed resource. docs/messages.md has the question and the answer. */
#pragma once
#include "planner/schedule/planner.h"

struct survey;

/* Without a @question it returns NULL, which the other functions take for a survey that is done and has no findings. */
struct survey *survey_start(struct planner *p, json_t *question);
/* Asks the watcher, once that is there. */
void survey_resume(struct survey *s);
bool survey_is_done(const struct survey *s);
/* Why the watcher could not answer, or NULL. */
const char *survey_failure(const struct survey *s);
/* A new tree. */
json_t *survey_findings(const struct survey *s);
/* Only when the planner stops. */
void survey_free(struct survey *s);

/* What a plan says of a report, and the exit status that follows. */
#include "cli/plan/markdown.h"
#include "cli/plan/wording.h"
#include "tests/unit/support.h"

#define VPC "'kind':'VPC.ec2.aws.upbound.io','name':'net'"
#define CHANGE "[{'field':'a','from':1,'to':2}]"

static const struct row {
    const char *claim, *members, *line, *sentence;
    enum plan_status status, strict;
} rows[] = {
    { "drift is shown and counted, and fails only on request", "'action':'none','drift':" CHANGE,
      "a: 1 -> 2   (drift: it will not be corrected)", "No changes: 1 unchanged; 1 with drift", EXIT_UNCHANGED,
      EXIT_FAILED },
    { "so is a paused object's", "'action':'paused','drift':[{'field':'userData','hidden':true}]",
      "userData: (not shown)   (drift", "No changes: 1 paused; 1 with drift", EXIT_UNCHANGED, EXIT_FAILED },
    { "drift that could not be looked for is not taken for none", "'action':'paused','unchecked':'denied'",
      "Not checked for drift: denied", "No changes: 1 paused; 1 not checked for drift", EXIT_UNCHANGED, EXIT_FAILED },
    { "drift that will be corrected is a change", "'action':'update','reason':'drift','changes':" CHANGE,
      "VPC/net: changed in AWS", "Plan: 1 to update", EXIT_CHANGES, EXIT_CHANGES },
    { "a frozen change is still a change", "'action':'update','frozen':true", "Frozen: nothing is written",
      "Plan: 1 to update; 1 frozen", EXIT_CHANGES, EXIT_CHANGES },
    { "so is one whose last try failed", "'action':'create','lastFailure':'denied'", "The last try failed: denied",
      "Plan: 1 to create", EXIT_CHANGES, EXIT_CHANGES },
    { "a pending change is none", "'action':'none','pending':" CHANGE, "a: 1 -> 2   (pending",
      "No changes: 1 unchanged; 1 pending", EXIT_UNCHANGED, EXIT_UNCHANGED },
    { "a harm is listed before the objects", "'action':'delete','harms':[{'effect':'destroys','text':'It goes.'}]",
      "> - **Destroys data:** `VPC/net`: `It goes.`\n\n```diff", "Plan: 1 to delete; 1 harmful", EXIT_CHANGES,
      EXIT_CHANGES },
    { "what AWS will refuse fails the plan",
      "'action':'update','harms':[{'effect':'refused','field':'v','text':'No.'}]", "!! AWS will refuse: v: No.",
      "Plan: 1 to update; 1 harmful", EXIT_FAILED, EXIT_FAILED },
    { "a wait ends with its first cause",
      "'action':'blocked','causes':[{'kind':'Subnet.ec2.aws.upbound.io','name':'a','problem':'waits'},"
      "{" VPC ",'problem':'denied'}]",
      "Because: Subnet/a: waits\n!     First cause: VPC/net: denied\n", "Plan: 1 blocked", EXIT_FAILED, EXIT_FAILED },
    { "no character turns text around", "'action':'blocked','problem':'\\u200f\\u061c\\u202e\\u00e9'",
      "\\u200f\\u061c\\u202e\xc3\xa9", "Plan: 1 blocked", EXIT_FAILED, EXIT_FAILED },
};

static void test_row(void **state)
{
    const struct row *row = *state;
    AUTO_FREE char *text = xasprintf("[{" VPC ",%s}]", row->members);
    json_auto_t *reports = parse(text);
    AUTO_FREE char *sentence = tally_sentence(reports, row->status);
    AUTO_FREE char *comment = markdown_comment(reports, NULL, row->status);

    assert_int_equal(tally_status(reports, false), row->status);
    assert_int_equal(tally_status(reports, true), row->strict);
    assert_string_equal(sentence, row->sentence);
    assert_contains(comment, row->line);
}

static const struct crowd {
    const char *claim;
    int creates;
    const char *cut;
} crowds[] = {
    { "a comment loses details before it loses objects", 500, "Left out: objects' details (" },
    { "and creates before a delete", 5000, "Left out: objects (" },
};

static void test_crowd(void **state)
{
    const struct crowd *crowd = *state;
    json_auto_t *reports = json_array(), *notes = json_array();
    json_auto_t *create = parse("{" VPC ",'action':'create','harms':[{'effect':'rolls','text':'All of the nodes.'}]}");
    AUTO_FREE char *value = xasprintf("%0300d", 0);

    tree_put(create, "changes", json_pack("[{s:s, s:s}]", "field", "a", "to", value));
    for (int i = 0; i < crowd->creates; i++) {
        json_array_append(reports, create);
        json_array_append_new(notes, json_string(value));
    }
    json_array_append_new(reports, parse("{" VPC ",'action':'delete'}"));
    AUTO_FREE char *comment = markdown_comment(reports, notes, EXIT_CHANGES);

    assert_in_range(strlen(comment), MARKDOWN_LIMIT - 1000, MARKDOWN_LIMIT);
    assert_contains(comment, "```diff\n- delete VPC/net\n+ create");
    assert_contains(comment, "```\n\n**Cut to fit a comment.**");
    assert_contains(comment, crowd->cut);
    assert_contains(comment, "harms in the list above (");
}

int main(void)
{
    base_init();
    return RUN_TABLE(rows, test_row) + RUN_TABLE(crowds, test_crowd);
}

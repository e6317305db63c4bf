/* Objects take turns at a list that AWS takes only whole. */
#include "tests/unit/support.h"

#include "planner/calls/rewrites.h"

static const struct row {
    const char *claim, *note;
    int64_t answered, asked, now, wait; /* the first write is sent at 1000, with a deadline of 21000 */
} rows[] = {
    { "a write in flight holds the next", "{'rewrites':'a'}", 0, 9000, 9000, 11000 },
    { "one that is never answered does so until its deadline", "{'rewrites':'a'}", 0, 23000, 23000, 0 },
    { "a read just after the answer may lag", "{'rewrites':'a'}", 1500, 2000, 2000, 3500 },
    { "an older read is made again at once", "{'rewrites':'a'}", 1500, 900, 9000, 9000 },
    { "a later read will do", "{'rewrites':'a'}", 1500, 3500, 3600, 0 },
    { "another list is not held", "{'rewrites':'b'}", 0, 900, 1100, 0 },
    { "nor is any other call", "{}", 0, 900, 1100, 0 },
};

static void test_turn(void **state)
{
    const struct row *row = *state;
    json_auto_t *first = parse("{'note':{'rewrites':'a'},'deadline':21000}");
    json_auto_t *next = json_pack("{s:o}", "note", parse(row->note));
    struct rewrites rewrites = { 0 };

    rewrites_begin(&rewrites, first, 1000);
    if (row->answered)
        rewrites_end(&rewrites, first, row->answered);
    assert_int_equal(rewrites_wait(&rewrites, next, row->asked, row->now), row->wait);
    rewrites_close(&rewrites);
}

int main(void)
{
    return RUN_TABLE(rows, test_turn);
}

/* An import has no snapshot until its task is done, so the task stands in: the object is bound to that first, and moves
 * to the snapshot with the call that tags it. */
#include "kinds/ec2/ec2.h"

/* The task in the shape of a snapshot. One that failed or was cancelled is "deleted". */
json_t *ec2_pick_import_task(json_t *item, UNUSED const struct scope *s)
{
    json_t *raw = json_object();
    const char *status = tree_text(item, "snapshotTaskDetail.status");
    bool done = text_equal(status, "completed"), ended = text_among(status, "deleting deleted");

    json_object_update(raw, tree_get(item, "snapshotTaskDetail"));
    tree_put(raw, "madeId", done ? json_incref(tree_get(raw, "snapshotId")) : NULL);
    tree_put(raw, "snapshotId", json_incref(tree_get(item, "importTaskId")));
    tree_put(raw, "tagSet", json_incref(tree_get(item, "tagSet")));
    tree_put_text(raw, "status", done ? "completed" : ended ? "recoverable" : "pending");
    return raw;
}

/* AWS lists a finished task for days. It stops counting once its snapshot is gone or has our tag, unless a delete finds
 * the object still bound to it. */
bool ec2_import_is_spent(const struct scope *s)
{
    json_t *made = tree_get(s->raw, "made.0");
    bool moved = tree_find(tree_get(made, "tagSet"), "key", OWNER_TAG) != NULL;

    return tree_get(s->raw, "madeId") && (!made || (moved && !(s->deleting && s->bound)));
}

int ec2_move_to_snapshot(const struct scope *s, json_t **call, struct error *err)
{
    const char *id = tree_text(s->raw, "madeId");
    json_t *params = json_pack("{s:[s], s:o}", "ResourceId", id, "Tag", tags_as_pairs(tree_get(s->have, "tags")));
    int plan = call_plan(CALL("CreateTags"), params, s, call, err);

    /* The reply is empty, so no template could give the new id. */
    if (plan == PLAN_CALL)
        tree_put_text(*call, "note.newId", id);
    return plan;
}

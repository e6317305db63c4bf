#include "kinds/iam/hooks.h"

enum { USUAL_LENGTH = 20 };

int iam_shape_password(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_int_t length = tree_get(s->want, "passwordLength") ? tree_int(s->want, "passwordLength") : USUAL_LENGTH;

    tree_put(params, "Password", json_pack("{s:b, s:I}", "sealed", true, "password", length));
    return 0;
}

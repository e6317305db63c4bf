/* purchase.h - a kind whose create spends money, such as a reservation. An object buys once. If what it bought has
 * ended, or a purchase may have gone through unheard, a person orders the next with the annotation trimtab/replace. */
#pragma once
#include "planner/step/pass.h"

/* GO_ON if a create may be sent, as one of any other kind always may. Otherwise it reports how to order one. */
enum flow purchase_check(struct pass *p);

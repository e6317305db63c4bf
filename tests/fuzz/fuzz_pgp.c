/* The OpenPGP public key in a pgpKey field. The seeds' private halves were thrown away. */
#include "common/util/clock.h"
#include "common/util/pgp.h"
#include "common/util/pgp_key.h"
#include "common/util/text.h"
#include "tests/fuzz/world.h"

#define SECRET "a secret that no message shows"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    AUTO_FREE char *key = text_base64(data, size);
    int64_t now = clock_parse("2025-01-01T00:00:00Z");
    struct pgp_recipient recipient;
    struct error err = { 0 };

    world_reset();
    /* The decoded copy has room to spare, which would hide a read past its end. */
    bool found = pgp_find_recipient((struct pgp_bytes){ data, size }, now, &recipient, &err) == 0;
    json_auto_t *encrypted = pgp_encrypt(key, SECRET, now, &err);

    if (!encrypted) {
        REQUIRE(*err.text);
        return 0;
    }
    size_t length = 0;
    AUTO_FREE char *message = text_unbase64(tree_text(encrypted, "message"), &length);

    REQUIRE(found && message && !memmem(message, length, SECRET, strlen(SECRET)));
    return 0;
}

/* The spec has each tunnel's options as fields of its own, and AWS has a list of two. The description knows them as
 * "tunnel1" and "tunnel2", in replies and requests alike. */
#include "common/util/xml_decode.h"
#include "kinds/ec2/hooks.h"

#include <ctype.h>

static const char *const tunnels[] = { "tunnel1", "tunnel2" };

static bool has_range(const json_t *key, const char *tunnel, const json_t *options)
{
    static const char *const ranges[] = { "InsideCidr", "InsideIpv6Cidr" };

    for (size_t i = 0; i < ARRAY_LEN(ranges); i++) {
        AUTO_FREE char *field = xasprintf("%s%s", tunnel, ranges[i]);
        AUTO_FREE char *member = xasprintf("tunnel%s", ranges[i]);
        json_auto_t *known = tree_text(key, field) ? normal_cidr(tree_get(key, field)) : NULL;

        if (known && tree_equal(known, tree_get(options, member)))
            return true;
    }
    return false;
}

/* The tunnels of the configuration for the customer's device, which is XML within the reply's text. */
static json_t *documented_tunnels(const json_t *item)
{
    const char *text = text_or(tree_text(item, "customerGatewayConfiguration"), "");
    const char *start = text + strspn(text, " \t\r\n");
    json_auto_t *document = xml_decode(start, strlen(start), &(struct error){ 0 });

    return tree_collect(document, "vpn_connection.ipsec_tunnel");
}

static json_t *describe_tunnel(json_t *options, const json_t *documented, bool has_secret)
{
    json_t *tunnel = json_pack("{s:s}", "startupAction", "add"), *value;
    const char *name, *address = tree_text(options, "outsideIpAddress");

    json_object_foreach(options, name, value) {
        AUTO_FREE char *path = xasprintf("%s.value", name);

        if (text_ends(name, "Set"))
            json_object_setn_new(tunnel, name, strlen(name) - strlen("Set"), tree_collect(options, path));
        else
            json_object_set(tunnel, name, value);
    }
    if (address)
        tree_put(tunnel, "document",
                 json_incref(tree_find(documented, "vpn_gateway.tunnel_outside_address.ip_address", address)));
    const char *key = text_or(tree_text(options, "preSharedKey"), tree_text(tunnel, "document.ike.pre_shared_key"));
    /* AWS withholds a key that it keeps in Secrets Manager. */
    bool withheld = has_secret && (text_empty(key) || strcasestr(key, "redacted"));

    tree_put_text(tunnel, "preSharedKey", withheld ? NULL : key);
    tree_put_text(tunnel, "keyStorage", withheld ? "SecretsManager" : "Standard");
    return tunnel;
}

/* AWS does not promise the order of the tunnels, so an inside range that is known goes before it. */
json_t *ec2_pick_tunnels(json_t *item, const struct scope *s)
{
    json_auto_t *options = tree_collect(item, "options.tunnelOptionSet"), *documented = documented_tunnels(item);
    size_t swapped = has_range(s->key, "tunnel1", json_array_get(options, 1)) ||
                     has_range(s->key, "tunnel2", json_array_get(options, 0));
    bool has_secret = !text_empty(tree_text(item, "preSharedKeyArn"));
    json_t *copy = json_copy(item);

    for (size_t i = 0; i < ARRAY_LEN(tunnels); i++)
        tree_put(copy, tunnels[i], describe_tunnel(json_array_get(options, i ^ swapped), documented, has_secret));
    if (tree_is(copy, "tunnel1.keyStorage", tree_text(copy, "tunnel2.keyStorage")))
        tree_put_text(copy, "keyStorage", tree_text(copy, "tunnel1.keyStorage"));
    return copy;
}

/* Takes a tunnel's options out of @params, and returns them as requests spell them, or NULL. */
static json_t *take_tunnel(json_t *params, const char *name)
{
    static const char *const spellings[][2] = { { "dpdTimeoutAction", "DPDTimeoutAction" },
                                                { "dpdTimeoutSeconds", "DPDTimeoutSeconds" },
                                                { "ikeVersion", "IKEVersion" } };
    json_t *options = tree_get(params, name) ? json_object() : NULL, *value;
    const char *member;

    json_object_foreach(tree_get(params, name), member, value) {
        AUTO_FREE char *usual = xasprintf("%c%s", toupper((unsigned char)*member), member + 1);
        const char *spelling = usual;

        for (size_t i = 0; i < ARRAY_LEN(spellings); i++)
            if (text_equal(member, spellings[i][0]))
                spelling = spellings[i][1];
        json_object_set(options, spelling, value);
    }
    json_object_del(params, name);
    return options;
}

/* An empty item leaves no trace on the wire, so the first tunnel gets a default to keep the second in its place. */
int ec2_shape_new_tunnels(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_t *first = take_tunnel(params, "Tunnel1"), *second = take_tunnel(params, "Tunnel2");

    if (second && !first)
        first = json_pack("{s:s}", "StartupAction", "add");
    if (first)
        tree_put(params, "Options.TunnelOptions", json_pack("[o, o*]", first, second));
    return 0;
}

int ec2_shape_tunnel(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    tree_put(params, "TunnelOptions", take_tunnel(params, tree_get(params, "Tunnel1") ? "Tunnel1" : "Tunnel2"));
    return 0;
}

/* AWS takes a log group and a format only for a log that is on. */
int ec2_drop_unused_logs(json_t *want, UNUSED struct error *err)
{
    static const char *const logs[][3] = { { "logEnabled", "logGroupArn", "logOutputFormat" },
                                           { "bgpLogEnabled", "bgpLogGroupArn", "bgpLogOutputFormat" } };

    for (size_t i = 0; i < ARRAY_LEN(tunnels); i++) {
        AUTO_FREE char *path = xasprintf("%sLogOptions.cloudwatchLogOptions", tunnels[i]);
        json_t *options = tree_get(want, path);

        for (size_t j = 0; options && j < ARRAY_LEN(logs); j++) {
            if (tree_true(options, logs[j][0]))
                continue;
            tree_put(options, logs[j][0], json_false());
            json_object_del(options, logs[j][1]);
            json_object_del(options, logs[j][2]);
        }
    }
    return 0;
}

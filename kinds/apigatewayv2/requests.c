/* What API Gateway must be sent beside the spec's own values. */
#include "kinds/apigatewayv2/hooks.h"

enum { USUAL_TTL = 300 };

int apigatewayv2_shape_unmark(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    tree_put(params, "description", json_string(""));
    return 0;
}

/* An integration with a subtype is refused any update that lacks the parameters of its action. */
int apigatewayv2_shape_integration(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (tree_text(s->raw, "integrationSubtype") && !tree_get(params, "requestParameters"))
        tree_put(params, "requestParameters", tree_copy(tree_get(s->raw, "requestParameters")));
    return 0;
}

int apigatewayv2_shape_unmark_integration(json_t *params, const struct scope *s, struct error *err)
{
    return apigatewayv2_shape_unmark(params, s, err) < 0 ? -1 : apigatewayv2_shape_integration(params, s, err);
}

/* An authorizer is refused without the type, even if that stays the same. */
int apigatewayv2_shape_route(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (!text_empty(tree_text(params, "authorizerId")) && !tree_get(params, "authorizationType"))
        tree_put_text(params, "authorizationType", tree_text(s->have, "authorizationType"));
    return 0;
}

/* Every member is sent, so that one which was removed is emptied. */
json_t *apigatewayv2_write_cors(json_t *value, const struct scope *s)
{
    json_t *cors = json_pack("{s:b, s:i, s:[], s:[], s:[], s:[]}", "allowCredentials", false, "maxAge", 0,
                             "allowHeaders", "allowMethods", "allowOrigins", "exposeHeaders");

    json_object_update_new(cors, apigatewayv2_write_block(value, s));
    return cors;
}

/* The sources are required even if there are none. Upstream has an HTTP API remember a function's answers. */
int apigatewayv2_shape_authorizer(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (!tree_get(params, "identitySource"))
        tree_put(params, "identitySource", json_array());
    else if (tree_is(s->raw, "api.protocolType", "HTTP") && tree_is(params, "authorizerType", "REQUEST") &&
             !tree_get(params, "authorizerResultTtlInSeconds"))
        tree_put(params, "authorizerResultTtlInSeconds", json_integer(USUAL_TTL));
    return 0;
}

/* Empty text removes the truststore, or its version. */
json_t *apigatewayv2_write_truststore(json_t *value, const struct scope *s)
{
    json_t *store = apigatewayv2_write_block(value, s);

    if (!tree_get(store, "truststoreUri"))
        tree_put(store, "truststoreUri", json_string(""));
    else if (!tree_get(store, "truststoreVersion") && tree_get(s->have, "mutualTlsAuthentication.truststoreVersion"))
        tree_put(store, "truststoreVersion", json_string(""));
    return store;
}

/* Each update of a domain name has its whole configuration, with what the spec leaves to AWS as it is. */
int apigatewayv2_shape_domain(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    const struct field *field = kind_field(s->kind, "domainNameConfiguration");
    json_auto_t *present = call_encode(field, tree_get(s->have, field->name), s);

    if (tree_get(params, "domainNameConfigurations.0"))
        json_object_update_missing(tree_get(params, "domainNameConfigurations.0"), tree_item(present, 0));
    else
        tree_put(params, "domainNameConfigurations", TAKE(present));
    return 0;
}

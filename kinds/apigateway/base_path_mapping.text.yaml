domainName: The custom domain name.
domainNameId: Its id, if it is private.
basePath: The first part of the path in requests. Without it, the API is served at the root.
apiId: The id of the REST API.
stageName: The stage that is served. Without it, a request names the stage after the base path.

private: [headerParameters, queryStringParameters]

policy: The policy, as JSON. It is compared by meaning, and execute-api:/ stands for the API. It takes effect with the next deployment.

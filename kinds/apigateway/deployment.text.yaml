description: What the deployment is for.
triggers: Any values, which AWS never sees. When they change, the API is deployed anew, stages that refer to this object follow, and the old deployment is deleted.
variables: Sent with the deployment. They reach no Stage, which has variables of its own. A change deploys anew.
createdDate: When it was made.

resourceArn: The table or the stream.
confirmRemoveSelfResourceAccess: Allows a policy that keeps the provider from changing it again.
revisionId: The policy's version.

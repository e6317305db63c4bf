imageId: The image.
accountId: An account that may launch it.
group: With all, the image is public.
organizationArn: An organization whose accounts may launch it.
organizationalUnitArn: A unit of an organization whose accounts may.

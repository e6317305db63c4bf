description: A note on the filter.
networkServices: AWS's own services whose traffic is copied too. There is only amazon-dns.

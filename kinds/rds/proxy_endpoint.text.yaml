dbProxyName: The proxy.
targetRole: Whether it leads to the writer, which is the default, or to readers.

eventBusName: The bus that it belongs to. Without one it is the bus named default.

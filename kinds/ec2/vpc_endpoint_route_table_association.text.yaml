routeTableId: The route table.

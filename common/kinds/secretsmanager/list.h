/* list.h - the kinds of secretsmanager, each after those that it refers to. */

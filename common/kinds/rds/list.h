/* list.h - the kinds of rds, each after those that it refers to. */

/* list.h - the kinds of eks, each after those that it refers to. */

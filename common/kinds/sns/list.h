/* list.h - the kinds of sns, each after those that it refers to. */

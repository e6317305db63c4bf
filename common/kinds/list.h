/* list.h - the one list of kind tables. Define KIND before including it. */

payer: Who pays.

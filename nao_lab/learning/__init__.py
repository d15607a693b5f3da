"""`nao learn`: CMA-ES on the players' own cores, in the embedded server."""

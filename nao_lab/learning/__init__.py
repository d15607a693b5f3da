"""`nao learn`: CMA-ES and PPO on the players' own cores, in the embedded server."""

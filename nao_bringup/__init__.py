"""The `nao` command, and the processes that make a player, a team and a match."""

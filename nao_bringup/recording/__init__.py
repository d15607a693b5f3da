"""Recordings: `--record`, `nao replay` and `nao repair`. docs/commands.md has the format."""

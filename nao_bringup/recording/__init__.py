"""Recordings: `--record`, `nao replay` and `nao repair`. docs/recording.md has the format."""

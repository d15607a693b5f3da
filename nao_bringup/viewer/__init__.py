"""`nao view`: a match in 3D in a browser. docs/commands.md describes it."""

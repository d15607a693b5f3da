"""`nao view`: a match in 3D in a browser. docs/viewer.md describes it."""

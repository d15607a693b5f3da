"""`nao tournament`: a round robin between our configurations and other teams."""

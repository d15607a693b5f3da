"""MAXQ-OP, WrightEagle's online planning over a graph of tasks. `root.py` is the place to begin."""

from hypothesis import settings

# The first call of a compiled function compiles it, so a deadline would only time the compiler.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

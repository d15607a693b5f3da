"""Gymnasium environments. Importing this registers them: see docs/learning.md."""

import gymnasium

for _name in ("run", "dribble", "kick"):
    gymnasium.register(
        f"nao/{_name.title()}-v0",
        entry_point="nao_lab.environments.gym:NaoEnv",
        vector_entry_point="nao_lab.environments.gym:NaoVectorEnv",
        kwargs={"drill": _name},
    )

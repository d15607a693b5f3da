"""Libraries that may be missing, and how to get each."""

import importlib.util

from nao_model.errors import NUMBA_REMEDY, UserError

# The extra of setup.cfg that brings each module.
EXTRAS = {
    **dict.fromkeys(("cma", "matplotlib", "rich"), "learn"),
    **dict.fromkeys(("gymnasium", "pettingzoo", "stable_baselines3", "torch"), "rl"),
    **dict.fromkeys(("trimesh", "viser"), "view"),
    "ray": "ray",
}


def require(*libraries: str) -> None:
    for library in libraries:
        if not importlib.util.find_spec(library):
            raise UserError(explain_missing(library))


def require_extras(extra: str, ray: str | None) -> None:
    """Learning and tournaments need libraries that playing does not."""
    needs = {"learn": ["cma"], "rl": ["gymnasium", "stable_baselines3"]}[extra]
    require(*needs, "matplotlib", "rich", *(["ray"] if ray else []))


def explain_missing(module: str) -> str:
    return f"the package {module} is missing; {_remedy(module.partition('.')[0])}"


def _remedy(package: str) -> str:
    if package == "numba":
        return NUMBA_REMEDY
    if package == "mcap":
        return "run: pip install mcap"
    if package in EXTRAS:
        return f"in the repository, run: pip install '.[{EXTRAS[package]}]'"
    return "`nao doctor` checks the installation"

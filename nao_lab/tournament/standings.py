"""From single games to a ranking, as numbers, as a table and as a plot."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from rich.table import Table
from rich.text import Text

from nao_lab.figures import figure
from nao_lab.tournament.games import Game

COUNTS = ("possession", "shots", "falls", "fouls", "lost_restarts")


def summarize(names: Sequence[str], games: Sequence[Game]) -> dict[str, Any]:
    """A game that failed is listed as such, and counts for nobody."""
    played = [game for game in games if "failure" not in game]
    pairs = [
        {"teams": pair} | _record(pair[0], between)
        for pair in itertools.combinations(names, 2)
        if (between := [game for game in played if set(game["teams"]) == set(pair)])
    ]
    return {
        "ranking": ranking(names, played),
        "pairs": pairs,
        "d1": _distance_of_one_round(names, played),
        "games": played,
        "failures": [game for game in games if "failure" in game],
    }


def ranking(names: Sequence[str], games: Sequence[Game]) -> list[dict[str, Any]]:
    """By points a game, and then by goal difference. Equals share the mean of their places."""
    rows = [
        {"name": name} | _record(name, own)
        for name in names
        if (own := [game for game in games if name in game["teams"]])
    ]
    merits = [(row["points"], row["goal_difference"]) for row in rows]
    for row, merit in zip(rows, merits, strict=True):
        row["rank"] = sum(other > merit for other in merits) + (merits.count(merit) + 1) / 2
    return sorted(rows, key=lambda row: row["rank"])


def d1(one: Sequence[dict[str, Any]], other: Sequence[dict[str, Any]]) -> float:
    """The sum, over the teams, of how many places two rankings differ by."""
    places = {row["name"]: row["rank"] for row in other}
    return sum(abs(row["rank"] - places[row["name"]]) for row in one)


def _record(name: str, games: Sequence[Game]) -> dict[str, Any]:
    sides = [(game, game["teams"].index(name)) for game in games]
    margins = np.array([game["score"][side] - game["score"][1 - side] for game, side in sides])
    wins, draws = int((margins > 0).sum()), int((margins == 0).sum())
    difference = figure(margins.tolist(), "goals")
    return {
        "games": len(games),
        "wins": wins,
        "draws": draws,
        "losses": len(games) - wins - draws,
        "points": (3 * wins + draws) / len(games),
        "goal_difference": difference["mean"],
        "stderr": difference["stderr"] if len(games) > 1 else None,
    } | {count: float(np.mean([game[count][side] for game, side in sides])) for count in COUNTS}


def _distance_of_one_round(names: Sequence[str], games: Sequence[Game]) -> dict[str, Any] | None:
    """Each whole round is a short tournament. How far is its ranking from that of all games?"""
    overall, whole = ranking(names, games), len(names) * (len(names) - 1) // 2
    numbers = sorted({game["round"] for game in games})
    rounds = [[game for game in games if game["round"] == number] for number in numbers]
    distances = [d1(ranking(names, each), overall) for each in rounds if len(each) == whole]
    return figure(distances, "places") if len(distances) > 1 else None


def table(rows: Sequence[dict[str, Any]]) -> Table:
    headings = ("", "Team", "W-D-L", "Points", "Goals +/-", "Ball", "Shots", "Falls", "Fouls")
    shown = Table(*headings, "Late", box=None, pad_edge=False, caption="Means for one game")
    for row in rows:
        error = "" if row["stderr"] is None else f" ± {row['stderr']:.2f}"
        shown.add_row(
            f"{row['rank']:g}",
            Text(row["name"]),  # A name is no markup.
            "{wins}-{draws}-{losses}".format_map(row),
            f"{row['points']:.2f}",
            f"{row['goal_difference']:+.2f}{error}",
            f"{row['possession']:.0%}",
            *(f"{row[count]:.1f}" for count in COUNTS[1:]),
        )
    return shown


def plot(path: Path, rows: Sequence[dict[str, Any]]) -> None:
    picture = Figure(figsize=(7, 1.2 + 0.4 * len(rows)), layout="constrained")
    axes, places = picture.subplots(), range(len(rows))
    errors = [row["stderr"] or 0.0 for row in rows]
    axes.barh(places, [row["goal_difference"] for row in rows], xerr=errors, capsize=3)
    axes.set_yticks(places, [row["name"] for row in rows], parse_math=False)
    axes.axvline(0, color="black", linewidth=0.7)
    axes.invert_yaxis()
    axes.set_xlabel("goal difference a game, with its standard error")
    picture.savefig(path)

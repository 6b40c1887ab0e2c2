"""`make bench`: each figure beside its baseline and its target. Exits 1 if a target is missed."""

import argparse
import platform
import sys

from tests.bench import (
    appliance,
    changelings,
    club,
    engine_speed,
    fan_out,
    forum,
    lanterns,
    narration,
    pacing,
    page,
    recogniser,
    sealed,
    tapping,
    teaching,
    video,
)
from tests.bench.machine import Machine

GROUPS = {
    "votes": fan_out.figures,
    "appliance": appliance.figures,
    "club": club.figures,
    "engine": engine_speed.figures,
    "pacing": pacing.figures,
    "teaching": teaching.figures,
    "tapping": tapping.figures,
    "changelings": changelings.figures,
    "lanterns": lanterns.figures,
    "narration": narration.figures,
    "forum": forum.figures,
    "page": page.figures,
    "sealed": sealed.figures,
    "video": video.figures,
    "words": recogniser.figures,
}

parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("--only", choices=GROUPS, action="append", help="run this group alone; repeatable")
parser.add_argument(
    "--tenth", action="store_true", help="hold the box and its baselines to a tenth of one core"
)
options = parser.parse_args()

print(f"Python {platform.python_version()} on {platform.machine()}")
if options.tenth:
    print("Held to a tenth of one core. This is a stand-in for a small Pi, and not a measurement of one.")
missed = False
for group in options.only or (("votes", "appliance") if options.tenth else GROUPS):
    for figure in GROUPS[group](Machine(options.tenth)):
        print(figure, flush=True)
        missed |= figure.met is False
sys.exit(missed)

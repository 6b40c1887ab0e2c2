"""Every cue. The tunes share the key of D, minor by night and major by day, so any two can overlap."""

from collections.abc import Callable

import numpy as np

from engine.rules.cues import Cue
from sounds.instruments import (
    bird,
    celesta,
    drum,
    horn,
    knock,
    marimba,
    pluck,
    ring,
    snap,
    strings,
    tower_bell,
    wolf,
)
from sounds.waves import Dice, Wave, curve, noise, phase, room, score, strike


def chime(dice: Dice) -> Wave:
    notes = [(0, 74), (0.16, 81), (0.32, 78), (0.55, 86), (0.55, 74)]
    return room(dice, score(2.4, ((at, celesta(pitch)) for at, pitch in notes)), 1.5, 0.35)


def click(dice: Dice) -> Wave:
    return knock(dice, 1150, 0.06)


def tick(dice: Dice) -> Wave:
    block = ring(1760, 0.22, [(1, 1, 1), (1.47, 0.3, 0.4)])
    return score(0.22, [(0, block), (0, snap(dice, 0.008, 2000, 7000) / 4)])


def join(dice: Dice) -> Wave:
    return room(dice, score(0.9, [(0, marimba(74)), (0.11, marimba(81, 0.7))]), 0.6, 0.2)


def card(dice: Dice) -> Wave:
    riffle = [(0.2 * (n / 9) ** 0.8, snap(dice, 0.03, 1200, 6000) * (0.4 + n / 15)) for n in range(9)]
    swish = noise(dice, 0.2, 900, 4500) * curve([0, 0.16, 0.2], [0, 0.5, 0])
    landing = [(0.38, 1.3 * snap(dice, 0.1, 300, 3000)), (0.38, knock(dice, 260, 0.1))]
    return room(dice, score(0.7, [*riffle, (0.19, swish), *landing]), 0.3, 0.15)


def dusk(dice: Dice) -> Wave:
    falling = [(0.5 + 0.3 * n, 0.3 * celesta(pitch)) for n, pitch in enumerate((86, 81, 77, 76, 74))]
    under = [(0, tower_bell(62, 3.8)), (0.2, 0.22 * strings(dice, (50, 57, 65), 3.6))]
    return room(dice, score(4.2, falling + under), 2.2, 0.45)


def dawn(dice: Dice) -> Wave:
    harp = [(0.13 * n, 0.8 * pluck(pitch, 1.5)) for n, pitch in enumerate((62, 66, 69, 74, 76, 78, 81))]
    song = [(1.2, 2600, 3500), (1.36, 2700, 3600), (1.9, 3900, 2900), (2.02, 3900, 2900), (2.14, 3900, 2700)]
    birds = [(at, 0.25 * bird(start, end, 0.09)) for at, start, end in song]
    sun = [(0, 0.4 * strings(dice, (62, 69, 74, 78), 3.4)), (0.95, 0.5 * celesta(86, 2))]
    return room(dice, score(3.9, harp + birds + sun), 1.8, 0.35)


def howl(dice: Dice) -> Wave:
    return room(dice, score(4.2, [(0, wolf(dice, 587, 2.7)), (1.3, 0.2 * wolf(dice, 698, 2.1))]), 2.2, 0.4)


def gavel(dice: Dice) -> Wave:
    blows = [(0, 0.8), (0.22, 0.8), (0.44, 1)]
    return room(dice, score(1.3, ((at, force * knock(dice, 370, 0.2)) for at, force in blows)), 0.8, 0.35)


def die_roll(dice: Dice) -> Wave:
    rattle = [
        (0.04 * n + dice.uniform(0, 0.02), 0.5 * knock(dice, dice.uniform(1700, 2500), 0.04))
        for n in range(8)
    ]
    bounces = [
        (0.45 + 0.62 * (1 - 0.74**n), 0.87**n * knock(dice, base * dice.uniform(0.9, 1.15), 0.08))
        for n in range(10)
        for base in (520, 1500)
    ]
    return room(dice, score(1.4, rattle + bounces), 0.35, 0.25)


def crack(dice: Dice) -> Wave:
    taps = [(0, 0.7 * knock(dice, 1300, 0.05)), (0.15, 0.8 * knock(dice, 1400, 0.05))]
    shell = [
        (0.3 + at, (1 - 3.5 * at) * snap(dice, 0.018, dice.uniform(900, 2800), 7000))
        for at in 0.24 * dice.random(22) ** 1.6
    ]
    pop = np.sin(phase(curve([0, 0.12], [330, 880]))) * strike(0.12, attack=0.01)
    return room(dice, score(0.9, [*taps, *shell, (0.52, pop)]), 0.3, 0.15)


def fuse(dice: Dice) -> Wave:
    match = noise(dice, 0.2, 700, 4000) * curve([0, 0.05, 0.2], [0, 1, 0])
    sputter = 1 + 0.3 * noise(dice, 1.8, 8, 40)
    hiss = noise(dice, 1.8, 2500, 6500) * sputter * curve([0, 0.15, 1.2, 1.8], [0, 0.4, 0.55, 0])
    sparks = [
        (at, dice.uniform(0.6, 1.5) * snap(dice, 0.008, 1200, 6000)) for at in dice.uniform(0.2, 1.7, 45)
    ]
    return score(2, [(0, match), (0.12, hiss), *sparks])


def bang(dice: Dice) -> Wave:
    # A small speaker has no bass, so the thump is overdriven until its harmonics carry it.
    thump = np.tanh(4 * np.sin(phase(curve([0, 0.7], [150, 45]))) * strike(0.7))
    blast = [
        (0, snap(dice, 0.2, 500, 6000)),
        (0, snap(dice, 1, 200, 1300)),
        (0, snap(dice, 2.1, 90, 420) / 2),
    ]
    debris = [
        (at, 0.12 / at * knock(dice, dice.uniform(700, 2200), 0.05)) for at in dice.uniform(0.5, 1.5, 12)
    ]
    return room(dice, score(2.4, [(0, thump), *blast, *debris]), 1.4, 0.3)


def win_village(dice: Dice) -> Wave:
    call = [(0, 62, 0.15), (0.16, 66, 0.15), (0.32, 69, 0.15), (0.48, 74, 0.4), (0.9, 69, 0.16)]
    chord = [(1.08, 0.55 * horn(pitch, 1.6)) for pitch in (62, 69, 74, 78)]
    peal = [(1.08 + 0.15 * n, 0.5 * celesta(pitch)) for n, pitch in enumerate((86, 85, 83, 81, 86))]
    drums = [(0.48, drum(dice, 45)), (1.08, drum(dice, 50))]
    fanfare = [(at, horn(pitch, seconds)) for at, pitch, seconds in call]
    return room(dice, score(3.6, fanfare + chord + peal + drums), 1.6, 0.35)


def win_werewolves(dice: Dice) -> Wave:
    steps = [(0, (50, 57, 65), 0.36), (0.4, (49, 56, 64), 0.36), (0.8, (50, 53, 57, 62), 1.5)]
    brass = [(at, 0.5 * horn(pitch, seconds)) for at, chord, seconds in steps for pitch in chord]
    drums = [(at, drum(dice, 45)) for at, _, _ in steps]
    pack = [
        (1, 0.8 * wolf(dice, 587, 2.3)),
        (1.4, 0.5 * wolf(dice, 440, 2.2)),
        (1.8, 0.3 * wolf(dice, 698, 1.9)),
    ]
    return room(dice, score(4.5, brass + drums + pack), 2, 0.4)


def win_thief(dice: Dice) -> Wave:
    tiptoe = [(0, 62), (0.26, 65), (0.52, 69), (0.78, 68), (1.17, 69), (1.3, 70), (1.43, 73), (1.56, 74)]
    steps = [(at, pluck(pitch + octave, 0.4)) for at, pitch in tiptoe for octave in (0, -12)]
    coins = [
        (at, 0.25 * ring(dice.uniform(2600, 4200), 0.35, [(1, 1, 1), (1.71, 0.5, 0.6)]))
        for at in dice.uniform(1.75, 2.3, 10)
    ]
    wink = [(1.75, 0.35 * celesta(pitch)) for pitch in (77, 83, 86)]
    return room(dice, score(3.4, steps + coins + wink), 1.2, 0.3)


def win_egghunt(dice: Dice) -> Wave:
    tune = [(0, 74), (0.12, 78), (0.24, 81), (0.48, 78), (0.6, 81), (0.72, 83), (0.96, 85), (1.2, 86)]
    hops = [(at, marimba(pitch)) for at, pitch in tune]
    bass = [(at, 0.8 * pluck(pitch)) for at, pitch in ((0, 62), (0.48, 67), (0.96, 69), (1.2, 62))]
    roll = [(1.2 + 0.07 * n, 0.4 * 0.86**n * marimba((78, 81, 86)[n % 3])) for n in range(10)]
    chicks = [(at, 0.3 * bird(2900, 3700, 0.08)) for at in (1.75, 1.9)]
    return room(dice, score(3, [*hops, *bass, *roll, *chicks, (1.2, 0.5 * celesta(90))]), 1.1, 0.3)


EFFECTS: dict[Cue, Callable[[Dice], Wave]] = {
    "chime": chime,
    "click": click,
    "join": join,
    "card": card,
    "dusk": dusk,
    "dawn": dawn,
    "howl": howl,
    "gavel": gavel,
    "dice": die_roll,
    "tick": tick,
    "crack": crack,
    "fuse": fuse,
    "bang": bang,
    "win-village": win_village,
    "win-werewolves": win_werewolves,
    "win-thief": win_thief,
    "win-egghunt": win_egghunt,
}

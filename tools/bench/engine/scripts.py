"""Calls, writes, vectors, signals, callbacks and a rule, each in Python and in GDScript."""

from collections.abc import Callable
from functools import partial
from time import thread_time

from godot import OS, Node, Node3D, Script, Vector3, load, signal

from py_scripts.app.services.router import Router
from py_scripts.core.rng import Rng
from py_scripts.tentrix.rules.grid import EVERY_CELL, indexes
from py_scripts.tentrix.rules.shapes import SHAPES
from tools.bench.engine.main import report

TIMES, NODES, FRAMES, BOARDS, REPEATS = 10_000, 2_000, 40, 50, 200
HALF, CROWD_TURNS = 50, 20

Figures = dict[str, float]


class Subject(Node3D):
    moved = signal(int)

    def __init__(self) -> None:
        self.count = 0

    def _process(self, delta: float) -> None:
        self.count += 1

    def calls(self, times: int) -> None:
        for _ in range(times):
            self.get_child_count()

    def writes(self, times: int) -> None:
        place = Vector3(1, 2, 3)
        for _ in range(times):
            self.position = place

    def vectors(self, times: int) -> None:
        place, step = Vector3.ZERO, Vector3(1, 2, 3)
        for _ in range(times):
            place = place + step * 0.5

    def emits(self, times: int) -> None:
        self.moved.connect(self.heard)
        for _ in range(times):
            self.moved.emit(1)
        self.moved.disconnect(self.heard)

    def heard(self, steps: int) -> None:
        self.count += steps


def baseline() -> Node3D:
    node = Node3D()
    node.set_script(load("res://tools/bench/engine/baseline.gd", Script))
    return node


def compared(python: float, gdscript: float, count: int) -> Figures:
    each = {"python_ns": round(python / count * 1e9), "gdscript_ns": round(gdscript / count * 1e9)}
    return {**each, "ratio": round(python / gdscript, 2)}


def race(python: Callable[[], object], gdscript: Callable[[], object], count: int) -> Figures:
    """Many short turns, so that each side gets some in which nothing else disturbs it."""
    turns = [(seconds(python), seconds(gdscript)) for _ in range(REPEATS)]
    return compared(min(it[0] for it in turns), min(it[1] for it in turns), count)


def seconds(act: Callable[[], object]) -> float:
    began = thread_time()
    act()
    return thread_time() - began


async def frame_seconds(parent: Node, make: Callable[[], Node], count: int) -> float:
    crowd = Node()
    for _ in range(count):
        crowd.add_child(make())
    parent.add_child(crowd)
    times = []
    for _ in range(FRAMES):
        began = thread_time()
        await parent.get_tree().process_frame
        times.append(thread_time() - began)
    crowd.free()
    return min(times[1:])


def rule(theirs: Node) -> Figures:
    rng = Rng(1)
    boards = [(rng.bits() << 64 | rng.bits()) & EVERY_CELL for _ in range(BOARDS)]
    halves = [[board % 2**HALF, board >> HALF] for board in boards]
    shapes = [[it.spots(0) % 2**HALF, it.spots(0) >> HALF, [*indexes(it.blocks)]] for it in SHAPES]

    def count_fitting() -> int:
        return sum([1 for board in boards for shape in SHAPES if shape.spots(board)])

    def ported() -> object:
        return theirs.call("count_fitting", shapes, halves)

    if count_fitting() != ported():
        raise AssertionError("the GDScript port gives another answer")
    return race(count_fitting, ported, BOARDS * len(SHAPES))


async def run(router: Router) -> None:
    OS.low_processor_usage_mode_sleep_usec = 0
    ours, theirs = Subject(), baseline()
    figures = {
        name: race(partial(getattr(ours, name), TIMES), partial(theirs.call, name, TIMES), TIMES)
        for name in ("calls", "writes", "vectors", "emits")
    }
    figures["rule"] = rule(theirs)
    ours.free()
    theirs.free()
    crowds: list[tuple[Callable[[], Node], int]]
    crowds = [(Node, 0), (Subject, NODES), (baseline, NODES)] * CROWD_TURNS
    frames = [await frame_seconds(router, make, count) for make, count in crowds]
    idle, python, gdscript = (min(frames[first::3]) for first in range(3))
    report(figures | {"process": compared(python - idle, gdscript - idle, NODES)})

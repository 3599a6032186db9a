"""A method call, a property write, a callback and a rule, each in Python and in GDScript."""

from collections.abc import Callable
from time import perf_counter

from godot import OS, Node, Node3D, Script, Vector3, load

from py_scripts.app.services.router import Router
from py_scripts.core.rng import Rng
from py_scripts.tentrix.rules.grid import EVERY_CELL, indexes
from py_scripts.tentrix.rules.shapes import SHAPES
from tools.bench.engine.main import report

TIMES, NODES, FRAMES, BOARDS, REPEATS = 200_000, 2_000, 60, 1_000, 9
HALF = 50


class Subject(Node3D):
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


def baseline() -> Node3D:
    node = Node3D()
    node.set_script(load("res://tools/bench/engine/baseline.gd", Script))
    return node


def compared(python: float, gdscript: float, count: int) -> dict[str, float]:
    each = {"python_ns": round(python / count * 1e9), "gdscript_ns": round(gdscript / count * 1e9)}
    return {**each, "ratio": round(python / gdscript, 2)}


def best_seconds(act: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        began = perf_counter()
        act()
        times.append(perf_counter() - began)
    return min(times)


async def frame_seconds(parent: Node, make: Callable[[], Node], count: int) -> float:
    crowd = Node()
    for _ in range(count):
        crowd.add_child(make())
    parent.add_child(crowd)
    times = []
    for _ in range(FRAMES):
        began = perf_counter()
        await parent.get_tree().process_frame
        times.append(perf_counter() - began)
    crowd.free()
    return min(times[1:])


def rule(theirs: Node) -> dict[str, float]:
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
    return compared(best_seconds(count_fitting), best_seconds(ported), BOARDS * len(SHAPES))


async def run(router: Router) -> None:
    OS.low_processor_usage_mode_sleep_usec = 0
    ours, theirs = Subject(), baseline()
    figures = {
        name: compared(
            best_seconds(lambda: getattr(ours, name)(TIMES)),  # noqa: B023
            best_seconds(lambda: theirs.call(name, TIMES)),  # noqa: B023
            TIMES,
        )
        for name in ("calls", "writes")
    }
    figures["rule"] = rule(theirs)
    ours.free()
    theirs.free()
    idle = await frame_seconds(router, Node, 0)
    python = await frame_seconds(router, Subject, NODES) - idle
    gdscript = await frame_seconds(router, baseline, NODES) - idle
    report(figures | {"process": compared(python, gdscript, NODES)})

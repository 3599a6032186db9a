import sys

from godot import Node, Node2D, error_count, load, logged_error_count, push_warning, start
from things.expect import frames
from things.worker import Worker


async def check_each_uncaught_exception_counts_once(stage):
    async def fail_later():
        await frames(stage, 1)
        raise KeyError("after await")

    worker = Worker()
    stage.add_child(worker)
    worker.call("fail")
    assert error_count() == 1
    stage.renamed.connect(sys.exit)
    stage.name = "Renamed"
    assert error_count() == 2
    start(fail_later())
    await frames(stage)
    assert error_count() == 3


def check_a_script_that_does_not_fit_is_refused(stage):
    before = error_count()
    for path in ("broken.py", "things/expect.py", "things/piece.py"):
        node = Node2D()
        stage.add_child(node)
        node.set_script(load(f"res://{path}"))
        assert type(stage.get_child(-1)) is Node2D
    assert error_count() == before + 3


def check_output_reaches_the_log(stage):
    print("née", 1, end=" ")
    print("two")
    print("to stderr", file=sys.stderr)
    assert isinstance(stage, Node)


def check_the_engines_errors_are_counted_and_its_warnings_are_not(stage):
    before = logged_error_count()
    push_warning("on purpose")
    stage.get_child(9999)
    assert logged_error_count() == before + 1


def check_what_cannot_cross_is_reported(stage):
    lamp, before = load("res://things/lamp.py").new(), error_count()
    stage.add_child(lamp)
    assert lamp.call("odd") is None
    lamp.set("watts", "many")
    lamp.set("WATTS", 1)
    assert (error_count() - before, lamp.watts, lamp.WATTS) == (3, 1, 40)

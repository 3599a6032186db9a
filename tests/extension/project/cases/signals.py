import weakref
from functools import partial

import godot
from godot import Node, Tween, Vector3, load, start
from things.board import Board
from things.expect import frames, raises
from things.piece import Piece
from things.worker import Worker


def added(stage, node):
    stage.add_child(node)
    return node


def check_a_method_connects_and_disconnects(stage):
    piece, heard = added(stage, Piece()), []
    for listener in (piece.note, heard.append):
        piece.moved.connect(listener)
    piece.moved.emit(3)
    piece.moved.disconnect(piece.note)
    piece.moved.disconnect(heard.append)
    piece.moved.emit(4)
    assert (piece.calls[-1], heard) == ((3,), [3])
    with raises(TypeError, "moved takes 1 arguments, got 0"):
        piece.moved.emit()


def check_a_scene_connects_a_script_signal(stage):
    board = added(stage, load("res://things/board.tscn").instantiate())
    board.piece.moved.emit(5)
    assert board.calls[-1] == (5,)


def check_python_values_pass_through_a_signal_unchanged(stage):
    board, cell = added(stage, Board()), (1, {2})
    board.chosen.connect(board.note)
    board.chosen.emit(cell, "why")
    assert board.calls[-1][0] is cell


def check_freeing_a_node_releases_its_lambdas(stage):
    def listener():
        pass

    worker, watched = Worker(), weakref.ref(listener)
    worker.listen(stage.renamed, listener)
    del listener
    assert watched()
    worker.free()
    assert not watched()
    assert not stage.renamed.has_connections()


def check_a_lambda_belongs_to_the_node_that_connects_it(stage):
    menu, app, heard = Piece(), added(stage, Worker()), []

    def open_game(number):
        app.listen(stage.renamed, lambda: heard.append(number))

    godot.Signal(menu, "moved").connect(open_game)
    menu.moved.emit(1)
    menu.free()
    stage.name = "Renamed"
    assert heard == [1]


async def check_nothing_ends_with_a_node_that_only_happened_to_be_running(stage):
    leaving, staying, log = added(stage, Worker()), added(stage, Worker()), []

    async def wait():
        await stage.renamed
        log.append("function's task")

    def wire():
        stage.renamed.connect(lambda: log.append("lambda"))
        stage.renamed.connect(partial(log.append, "partial"))
        stage.renamed.connect(partial(staying.run, log.append, "method's partial"))
        stage.create_tween().tween_callback(lambda: log.append("tween"))
        start(wait())
        start(staying.wait(stage.renamed, log))

    leaving.run(wire)
    leaving.free()
    stage.name = "Renamed"
    await frames(stage)
    expected = {"lambda", "partial", "method's partial", "tween", "function's task", None, "ended"}
    assert set(log) == expected


async def check_a_nodes_own_code_ends_with_it_whoever_connected_it(stage):
    worker, piece, log = added(stage, Worker()), added(stage, Piece()), []
    stage.renamed.connect(worker.watch(log))
    stage.renamed.connect(partial(partial(worker.run, log.append), "partial"))
    stage.renamed.connect(partial(piece.moved.emit, 1))
    stage.create_tween().tween_callback(worker.watch(log))
    start(worker.wait(stage.renamed, log))
    worker.free()
    piece.free()
    assert not stage.renamed.has_connections()
    await frames(stage)
    assert log == ["ended"]


def check_await_returns_the_values(stage):
    board, worker, log = added(stage, Board()), added(stage, Worker()), []
    for signal, values in ((board.renamed, ()), (board.moved, (1,)), (board.chosen, ((2,), "b"))):
        start(worker.wait(signal, log))
        signal.emit(*values)
        signal.emit(*values)
    assert log == [None, "ended", 1, "ended", ((2,), "b"), "ended"]


async def check_freeing_either_end_closes_the_coroutine(stage):
    for end in (0, 1):
        ends, log = (added(stage, Node()), added(stage, Worker())), []
        start(ends[1].wait(ends[0].renamed, log), ends[1])
        ends[end].free()
        await frames(stage)
        assert log == ["ended"]


async def check_only_signals_can_be_awaited(stage):
    class Odd:
        def __await__(self):
            yield 3

    with raises(TypeError, "only signals"):
        await Odd()
    node = Node()
    signal = node.renamed
    node.free()
    with raises(ReferenceError):
        await signal


async def check_an_async_listener_is_started(stage):
    log = []

    async def listener():
        log.append("begun")
        await stage.get_tree().create_timer(0.001).timeout
        stage.editor_state_changed.emit()

    stage.renamed.connect(listener)
    stage.name = "Renamed"
    assert log == ["begun"]
    await stage.editor_state_changed


async def check_tweens(stage):
    board, steps = added(stage, Board()), []
    tween = board.create_tween()
    tween.tween_property(board, "scale", Vector3(1, 1, 1) * 2, 0.01).set_trans(Tween.TRANS_BACK)
    tween.tween_property(board, "height", 4.0, 0.01)
    tween.tween_method(steps.append, 0.0, 1.0, 0.01)
    tween.tween_callback(board.hide)
    await tween.finished
    assert (board.scale, board.height, steps[-1]) == (Vector3(2, 2, 2), 4, 1)
    assert not board.visible

from godot import BoxMesh, load, start
from things.board import Board
from things.worker import Worker

kept = [BoxMesh(), load("res://things/board.tscn")]


class Printing:
    def append(self, text):
        print("coroutine", text)


def check_much_is_left_running(stage):
    worker, board = Worker(), Board()
    for node in (worker, board):
        stage.get_parent().add_child(node)
    board.skin = kept[0]
    kept[0].changed.connect(kept[0].get_aabb)
    tween = board.create_tween()
    tween.tween_method(lambda value: tween, 0, 1, 100)
    start(worker.wait(tween.finished, Printing()), worker)
    start(worker.wait(stage.get_tree().create_timer(100).timeout, Printing()))
    assert tween.is_running()

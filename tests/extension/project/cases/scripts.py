import godot
from godot import Color, MeshInstance3D, Node, Node3D, PackedScene, StandardMaterial3D, load
from things.board import Board
from things.expect import frames, raises
from things.piece import Piece


def open_board(stage):
    board = load("res://things/board.tscn", PackedScene).instantiate()
    stage.add_child(board)
    return board


def check_a_scene_uses_the_imported_class(stage):
    board = open_board(stage)
    assert type(board) is Board
    assert stage.get_child(0) is board
    assert board.calls == ["init", "parented", "Piece._ready", "Board._ready"]


async def check_only_nodes_with_process_are_processing(stage):
    board = open_board(stage)
    await frames(stage, 3)
    assert board.is_processing()
    assert board.frames >= 2
    assert not board.piece.is_processing()
    assert not board.is_processing_input()


def check_exports_come_from_the_scene_or_their_defaults(stage):
    board = open_board(stage)
    assert (board.speed, board.title, board.tint) == (2.5, "Première", Color.WHITE)
    assert isinstance(board.skin, StandardMaterial3D)
    assert board.target is board.piece
    assert board.piece.speed == 1.0


def check_exports_survive_packing_and_duplicating(stage):
    board = Board()
    board.speed = 7.0
    scene = PackedScene()
    scene.pack(board)
    for copy in (scene.instantiate(), board.duplicate(), board):
        stage.add_child(copy)
        assert (type(copy), copy.speed, copy.skin) == (Board, 7.0, None)


def check_onready_checks_what_it_finds(stage):
    board = open_board(stage)
    assert board.camera.name == "Camera"
    with raises(TypeError, "Board.wrong: 'Piece' is a Piece, not a Camera3D"):
        _ = board.wrong
    with raises(LookupError, "no node at 'Nothing'"):
        _ = board.missing


def check_self_has_the_class_of_its_node_too(stage):
    piece = open_board(stage).piece
    assert isinstance(piece, Piece)
    assert isinstance(piece, MeshInstance3D)
    assert piece.mesh is None


def check_calling_a_script_class_makes_a_node(stage):
    piece = Piece()
    stage.add_child(piece)
    assert piece.calls == ["init", "parented", "Piece._ready"]
    assert piece.get_script() is load("res://things/piece.py")
    assert load("res://things/board.py").get_base_script() is piece.get_script()


def check_a_local_class_is_a_script_too(stage):
    class Local(Node3D):
        def __init__(self, label):
            super().__init__()
            self.label = label

        def _ready(self):
            self.label += "!"

        def hide(self):
            return "shadowed"

    local = Local("here")
    stage.add_child(local)
    assert (local.label, local.hide()) == ("here!", "shadowed")
    local.call("hide")
    assert not local.visible


def check_the_engine_reaches_methods_and_attributes(stage):
    board = open_board(stage)
    assert board.call("note", 1, "two") == 2
    assert board.has_method("note")
    assert not board.has_method("nothing")
    board.set("height", 3)
    assert board.get("height") == board.position.y == 3
    assert board.get("calls")[0] == "init"
    with raises(AttributeError):
        board.call("nothing")


def check_removing_a_script_leaves_a_plain_node(stage):
    piece = Piece()
    stage.add_child(piece)
    piece.set_script(None)
    assert type(stage.get_child(0)) is Node3D


def check_a_declaration_may_not_hide_an_engine_member(stage):
    class Clash(Node):
        ready = godot.signal()

    with raises(TypeError, "Clash.ready hides Node.ready"):
        Clash()


def check_modules_know_their_place(stage):
    import math

    from things import piece

    assert math.isqrt(17) == 4
    assert piece.__file__ == "res://things/piece.py"
    assert "class Piece" in piece.__loader__.get_source("things.piece")
    assert piece.__loader__.get_data("res://things/piece.py").startswith(b"from godot")
    with raises(OSError):
        piece.__loader__.get_data("res://nothing.txt")
    with raises(ModuleNotFoundError):
        __import__("things.nothing")


def check_load_names_what_is_wrong(stage):
    with raises(FileNotFoundError, "res://nothing.tscn"):
        load("res://nothing.tscn")
    with raises(TypeError, "is a PackedScene, not a StandardMaterial3D"):
        load("res://things/board.tscn", StandardMaterial3D)


def check_script_seconds_are_seconds(stage):
    began = godot.Time.get_ticks_usec()
    before = godot.script_seconds()
    godot.OS.delay_msec(20)
    counted = godot.script_seconds() - before
    assert 0.01 <= counted <= 2e-6 * (godot.Time.get_ticks_usec() - began)

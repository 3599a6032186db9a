"""Drives the editor, which runs a script's module to learn its exports."""

from godot import Engine, Node, load, start


class Editing(Node):
    pass


async def edit():
    tree, editor = Engine.get_main_loop(), Engine.get_singleton("EditorInterface")

    async def settle():
        for _ in range(10):
            await tree.process_frame

    try:
        await settle()
        editor.call("open_scene_from_path", "res://things/board.tscn")
        await settle()
        board = editor.call("get_edited_scene_root")
        print("EDITOR sees", type(board).__name__, board.get("speed"), board.get("tint"))
        board.set("title", "Edited")
        editor.call("save_scene")
        script = load("res://things/piece.py")
        editor.call("edit_script", script)
        await settle()
        script.source_code += "\n    added = export(5)\n"
        Engine.get_singleton("ResourceSaver").save(script)
        print("EDITOR reloads", board.get_node("Piece").get("added"))
        await settle()
    finally:
        tree.quit()


start(edit())

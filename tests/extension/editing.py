"""Drives the editor, which runs a script's module to learn its exports."""

from pathlib import Path

from godot import ClassDB, Engine, Node, ProjectSettings, load, start


class Editing(Node):
    pass


async def create_script(parent, settle):
    dialog = ClassDB.instantiate("ScriptCreateDialog")
    parent.add_child(dialog)
    dialog.call("config", "Node3D", "res://new_thing")
    dialog.popup_centered()
    languages = dialog.find_children("*", "OptionButton", owned=False)[0]
    python = [languages.get_item_text(i) for i in range(languages.item_count)].index("Python")
    languages.select(python)
    languages.item_selected.emit(python)
    await settle()
    dialog.get_ok_button().pressed.emit()
    await settle()


def rewrite(path, old, new):
    file = Path(ProjectSettings.globalize_path(path))
    file.write_text(file.read_text().replace(old, new))


async def change_dependencies(board, settle):
    """From outside the editor: a base class of a node's script, and one of a resource's."""
    look = load("res://things/night_look.tres")
    rewrite("res://things/piece.py", "export(5)", "export(9)")
    rewrite("res://things/look.py", "VERY_FAST = 5", "VERY_FAST = 5\n    STOPPED = 7")
    for _ in range(100):
        await settle()
        hints = [it["hint_string"] for it in look.get_property_list() if it["name"] == "pace"]
        if "Stopped" in hints[0]:
            break
    print("EDITOR follows", board.get("added"), hints)
    look.set("title", "Dusk")
    Engine.get_singleton("ResourceSaver").save(look)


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
        editor.call("save_scene_as", board.scene_file_path, False)  # headless has no thumbnails
        script = load("res://things/piece.py")
        editor.call("edit_script", script)
        await settle()
        script.source_code += "\n    added = export(5)\n"
        Engine.get_singleton("ResourceSaver").save(script)
        print("EDITOR reloads", board.get_node("Piece").get("added"))
        await settle()
        await change_dependencies(board, settle)
        await create_script(editor.call("get_base_control"), settle)
    finally:
        tree.quit()


start(edit())

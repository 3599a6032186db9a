"""Runs in the engine, for test_opengl_es.py: takes the same pictures on any graphics driver."""

from pathlib import Path

from godot import (
    Camera3D,
    ColorRect,
    MeshInstance3D,
    ProjectSettings,
    QuadMesh,
    RenderingServer,
    Shader,
    ShaderMaterial,
    Vector2,
    Vector3,
    load,
)

from py_scripts.app import settings
from py_scripts.core.search import finish

ROOT = Path(__file__).parents[2]
MOVES = {"dots": 48}  # so that it has boxes
OPTIONS = {
    "dots": "players=2",
    "boa": "mode=puzzle level=25",
    "mahjong": "level=20 faces=suits",
}


async def begin(player, driver):
    RenderingServer.render_loop_enabled = False  # only the pictures are drawn
    shadows = "rendering/lights_and_shadows/directional_shadow/soft_shadow_filter_quality.mobile"
    RenderingServer.directional_soft_shadow_filter_set_quality(ProjectSettings.get_setting(shadows))
    assert RenderingServer.get_current_rendering_driver_name() == driver


async def board(player, screen, game, skins):
    await player.start(game, f"{OPTIONS.get(game, '')} seed=1")
    hourglass = player.screen.wiring.pulse.hourglass
    hourglass.start()
    hourglass.paused = True  # so that a clock on screen reads the same
    for _ in range(MOVES.get(game, 12)):
        player.session.make(finish(player.round.game.hint(player.round.state)))
    for skin in skins:
        player.storage.change(settings.skin(game), skin)
        player.screen.change_skin()
        await screen.shot(f"{game}-{skin}")


async def home(player, screen):
    player.storage.change(settings.REDUCED_MOTION, True)  # or its pictures move
    await player.go_home()
    await screen.shot("home")


async def every_shader(player):
    """Also those that no picture shows. A driver compiles a shader when it is first drawn."""
    camera = Camera3D()
    player.router.add_child(camera)
    camera.position, camera.current = Vector3(0, 0, 2), True
    for file in ROOT.glob("scenes/**/*.gdshader"):
        material = ShaderMaterial()
        material.shader = load(f"res://{file.relative_to(ROOT).as_posix()}", Shader)
        if material.shader.get_mode() == Shader.MODE_SPATIAL:
            node = MeshInstance3D()
            node.mesh, node.material_override = QuadMesh(), material
        else:
            node = ColorRect()
            node.size, node.material = Vector2(8, 8), material
        player.router.add_child(node)
        await player.frames()
        RenderingServer.force_draw()
        node.free()
    camera.free()

"""Plays the app from outside, with the same touch events that a screen sends."""

from collections.abc import Callable, Iterator, Sequence
from time import monotonic

from godot import (
    BaseButton,
    Control,
    Input,
    InputEvent,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Label,
    Node,
    RenderingServer,
    ScrollContainer,
    Vector2,
)

from py_scripts.app.board.input import Stroke
from py_scripts.app.services.router import Router

PATIENCE_SECONDS = 60
DRAG_STEPS = 3


class Hand:
    def __init__(self, router: Router) -> None:
        self.router, self.tree = router, router.get_tree()

    def touch(self, at: Vector2, is_down: bool, finger: int = 0, is_cancel: bool = False) -> None:
        event = InputEventScreenTouch()
        event.position, event.index = at, finger
        event.pressed, event.canceled = is_down, is_cancel
        self.send(event)

    def slide(self, to: Vector2, by: Vector2 = Vector2.ZERO, finger: int = 0) -> None:
        event = InputEventScreenDrag()
        event.position, event.relative, event.index = to, by, finger
        self.send(event)

    def send(self, event: InputEvent) -> None:
        """Takes logical pixels. The event arrives at the start of the next frame."""
        Input.parse_input_event(event.xformed_by(self.tree.root.get_final_transform()))

    async def frames(self, count: int = 1) -> None:
        for _ in range(count):
            await self.tree.process_frame

    async def until(self, is_so: Callable[[], object], what: str = "a condition") -> None:
        deadline = monotonic() + PATIENCE_SECONDS
        while not is_so():
            if monotonic() > deadline:
                raise TimeoutError(f"waited {PATIENCE_SECONDS} s for {what}")
            await self.frames()

    def is_settled(self) -> bool:
        return not self.tree.get_processed_tweens()

    async def settle(self) -> None:
        await self.frames(2)
        await self.until(self.is_settled, "motion to end")
        await self.frames(2)

    async def stroke(self, points: Stroke) -> None:
        at = points[0]
        self.touch(at, True)
        await self.frames()
        for corner in points[1:]:
            step = (corner - at) / DRAG_STEPS
            for _ in range(DRAG_STEPS):
                at += step
                self.slide(at, step)
                await self.frames()
        self.touch(points[-1], False)
        await self.frames()

    async def tap(self, at: Vector2) -> None:
        await self.stroke([at])

    async def press(self, name: str) -> None:
        """Taps the button with this node name, scrolling to it first if need be."""
        at = centre_of(await self._reach(name))
        self.touch(at, True)
        Input.flush_buffered_events()  # by the next frame, news may have rebuilt the page
        await self.frames()
        self.touch(at, False)
        await self.frames()

    async def _reach(self, name: str) -> BaseButton:
        """A list may be built anew meanwhile, and its new buttons have no place yet."""
        while True:
            await self.until(lambda: name in self.buttons(), f"the button {name}")
            button = self.buttons()[name]
            scrolls = [it for it in ancestors(button) if isinstance(it, ScrollContainer)]
            await self.frames(2)
            for scroll in scrolls:
                if self.buttons().get(name) is button:
                    scroll.ensure_control_visible(button)
                    await self.frames(2)
            if self.buttons().get(name) is button:
                return button

    async def perform(self, strokes: Sequence[Stroke | str]) -> None:
        for stroke in strokes:
            await (self.press(stroke) if isinstance(stroke, str) else self.stroke(stroke))

    def front(self) -> Node:
        dialogs = self.router.overlay.dialogs
        return dialogs[-1] if dialogs else self.router

    def buttons(self) -> dict[str, BaseButton]:
        """Those that can be pressed now, by node name."""
        found = self.front().find_children("*", "BaseButton", True, False)
        return {
            button.name: button
            for button in found
            if isinstance(button, BaseButton)
            and button.is_visible_in_tree()
            and not button.disabled
        }

    def texts(self) -> list[str]:
        found = self.front().find_children("*", "Label", True, False)
        return [it.text for it in found if isinstance(it, Label) and it.is_visible_in_tree()]

    def save_screenshot(self, path: str) -> None:
        RenderingServer.force_draw()
        if self.tree.root.get_texture().get_image().save_png(path):
            raise OSError(f"can't write the screenshot to {path}")


def centre_of(control: Control) -> Vector2:
    return control.get_global_transform() * (control.size / 2)


def ancestors(node: Node) -> Iterator[Node]:
    while node := node.get_parent():
        yield node

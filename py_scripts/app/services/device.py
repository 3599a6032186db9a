"""The window and the system around it: scale, safe area, Back, and whether we are in front."""

from godot import (
    JOY_BUTTON_A,
    JOY_BUTTON_B,
    OS,
    DisplayServer,
    Engine,
    InputEvent,
    InputEventJoypadButton,
    InputMap,
    Node,
    ProjectSettings,
    Rect2,
    Rect2i,
    Time,
    Timer,
    Vector2i,
    onready,
    signal,
)

from py_scripts.app import browser

Insets = tuple[float, float, float, float]  # left, top, right and bottom, in screen pixels

SMALLEST_WINDOW = Vector2i(320, 320)
MOST_OF_SCREEN = 0.92  # leaves room for the title bar
ROOMY_SIDE = 600  # past this many logical pixels, the interface grows with the window
MOST_GROWTH = 1.8
BACK_ECHO_MS = 150  # Android can report one press of Back twice


class Device(Node):
    reshaped = signal()
    back_pressed = signal()
    close_requested = signal()
    presence_changed = signal(bool)
    memory_ran_low = signal()  # a phone may kill the app next

    inset_watch = onready(Timer, "InsetWatch")

    def __init__(self) -> None:
        self.is_present = True
        self.is_always_present = False
        self._pretended: tuple[float, Insets] | None = None
        self._known_insets: Insets | None = None
        self._last_back_ms = -BACK_ECHO_MS

    def _ready(self) -> None:
        if OS.has_feature("pc") and not Engine.is_embedded_in_editor():
            self.fit_window(self._density(), DisplayServer.screen_get_usable_rect())
        for action, button in (("ui_accept", JOY_BUTTON_A), ("ui_cancel", JOY_BUTTON_B)):
            event = InputEventJoypadButton()
            event.button_index, event.device = button, -1
            InputMap.action_add_event(action, event)
        self.get_window().size_changed.connect(self._rescale)
        if OS.has_feature("mobile"):  # half a turn moves the notch, and sends no signal
            self.inset_watch.timeout.connect(self._follow_insets)
            self.inset_watch.start()
        browser.on_visibility(self._set_present)
        self._rescale()

    def fit_window(self, density: float, screen: Rect2i) -> None:
        """Godot takes the project's window size for pixels, so on Retina it would be half size."""
        window, density = self.get_window(), max(1.0, density)
        width, height = (
            ProjectSettings.get_setting(f"display/window/size/viewport_{side}")
            for side in ("width", "height")
        )
        # Any other size came from `--resolution`. Wayland scales its windows itself.
        is_default = window.size == Vector2i(width, height)
        if is_default and screen.has_area() and DisplayServer.get_name() != "Wayland":
            window.size = Vector2i(
                min(round(width * density), int(screen.size.x * MOST_OF_SCREEN)),
                min(round(height * density), int(screen.size.y * MOST_OF_SCREEN)),
            )
            spare = screen.size - window.size
            window.position = screen.position + Vector2i(spare.x // 2, spare.y // 2)
        least = Vector2i(round(SMALLEST_WINDOW.x * density), round(SMALLEST_WINDOW.y * density))
        window.min_size = least.min(window.size).max(SMALLEST_WINDOW)

    def pretend(self, density: float, insets: Insets) -> None:
        """Lays the app out as on another screen."""
        self._pretended = density, insets
        self._rescale()

    @property
    def safe_area(self) -> Rect2:
        """The part of the window, in logical pixels, that no notch or system bar covers."""
        window = self.get_window()
        left, top, right, bottom = (inset / window.content_scale_factor for inset in self._insets())
        return window.get_visible_rect().grow_individual(-left, -top, -right, -bottom)

    def _density(self) -> float:
        if self._pretended:
            return self._pretended[0]
        if OS.get_name() == "Android":
            return DisplayServer.screen_get_dpi() / 160
        if OS.get_name() == "Windows":
            return DisplayServer.screen_get_dpi() / 96
        if OS.get_name() == "macOS":  # Godot sizes windows for the densest screen, on all of them
            return DisplayServer.screen_get_max_scale()
        return DisplayServer.screen_get_scale()

    def _insets(self) -> Insets:
        if self._pretended:
            return self._pretended[1]
        safe = DisplayServer.get_display_safe_area() if OS.has_feature("mobile") else None
        if safe is None or not safe.has_area():  # Android's is empty at first
            return 0, 0, 0, 0
        size = self.get_window().size
        right, bottom = max(0, size.x - safe.end.x), max(0, size.y - safe.end.y)
        return safe.position.x, safe.position.y, right, bottom

    def _follow_insets(self) -> None:
        if self._insets() != self._known_insets:
            self._rescale()

    def _rescale(self) -> None:
        window = self.get_window()
        side = max(1, min(window.size.x, window.size.y))
        density = min(max(1.0, self._density()), side / SMALLEST_WINDOW.x)
        factor = density * min(max(1.0, side / density / ROOMY_SIDE), MOST_GROWTH)
        if abs(window.content_scale_factor - factor) > 1e-4:
            window.content_scale_factor = factor
        self._known_insets = self._insets()
        self.reshaped.emit()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_WM_GO_BACK_REQUEST:
            now = Time.get_ticks_msec()
            if now - self._last_back_ms >= BACK_ECHO_MS:
                self.back_pressed.emit()
                self._last_back_ms = Time.get_ticks_msec()  # opening a screen takes time too
        elif what == Node.NOTIFICATION_WM_CLOSE_REQUEST:
            self.close_requested.emit()
        elif what == Node.NOTIFICATION_OS_MEMORY_WARNING:
            self.memory_ran_low.emit()
        elif what in (
            Node.NOTIFICATION_APPLICATION_PAUSED,
            Node.NOTIFICATION_APPLICATION_FOCUS_OUT,
        ):
            self._set_present(False)
        elif what in (
            Node.NOTIFICATION_APPLICATION_RESUMED,
            Node.NOTIFICATION_APPLICATION_FOCUS_IN,
        ):
            self._set_present(True)

    def _shortcut_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self.back_pressed.emit()

    def _set_present(self, is_present: bool) -> None:
        if is_present != self.is_present and not self.is_always_present:
            self.is_present = is_present
            self.presence_changed.emit(is_present)

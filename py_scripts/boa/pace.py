"""When Arcade's next step is due."""

STEPS_A_SECOND = {1: 3.0, 2: 4.5, 3: 6.5}
LONGEST_FRAME = 0.1  # shorter than any step, so that no frame brings two
RESUME_SECONDS = 1.0


class Pace:
    def __init__(self, speed: int) -> None:
        self.step_seconds = 1 / STEPS_A_SECOND[speed]
        self._due_in = self.step_seconds

    def advance(self, elapsed: float) -> int:
        """The steps due after a frame of this many seconds: 0 or 1.

        Time that the player could not see is dropped, so a slow frame slows the snake.
        """
        self._due_in -= min(elapsed, LONGEST_FRAME)
        if self._due_in > 0:
            return 0
        is_slow = elapsed > LONGEST_FRAME
        self._due_in = self.step_seconds + (0 if is_slow else self._due_in)
        return 1

    def set_off(self) -> None:
        """A swipe woke a waiting snake, so its first step comes at once."""
        self._due_in = 0

    def resume(self) -> None:
        """After a pause, the player gets a moment to find the head."""
        self._due_in = RESUME_SECONDS

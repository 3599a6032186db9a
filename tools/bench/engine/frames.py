"""Python's time in each frame of brisk play, with sound, saves, endings and result cards."""

from statistics import median

from py_scripts.app import settings
from py_scripts.app.automation.hand import Hand
from py_scripts.app.automation.hinted_play import touch_hinted_move
from py_scripts.app.automation.meter import Meter
from py_scripts.app.screens.entrances import seated
from py_scripts.app.screens.play import PlayScreen
from py_scripts.app.services.router import Router
from py_scripts.core.events import Moved
from py_scripts.core.library import ORDINARY
from py_scripts.core.round import Round
from py_scripts.games import NAMES, find_host
from tools.bench.engine.main import report

LEAST_FRAMES = 1200
FRAMES_BETWEEN_MOVES = 30  # two moves a second, on a screen of 60 Hz


class MoveMeter(Meter):
    """Also knows the frames in which the player moved."""

    def __init__(self) -> None:
        super().__init__()
        self.moved_in: set[int] = set()

    def hear(self, event: object) -> None:
        if isinstance(event, Moved) and not event.is_rivals:
            self.moved_in.add(len(self.frames))

    def figures(self) -> dict[str, float]:
        return {
            "frames": len(self.frames),
            "moves": len(self.moved_in),
            "frame_ms_p99": self.script_ms_p99,
            "frame_ms_longest": round(1000 * max(self.frames), 1),
            "move_ms_median": round(1000 * median(self.frames[it] for it in self.moved_in), 2),
        }


async def play_round(hand: Hand, screen: PlayScreen, meter: MoveMeter, seed: int) -> None:
    """Up to its result card, or until the meter has enough frames. Dealing is not counted."""
    with meter.not_counting():
        options = f"{find_host(screen.game).first_options} seed={seed}"
        screen.present(screen.seat.take(Round.new(screen.seat.game, options)))
    await hand.frames(FRAMES_BETWEEN_MOVES)
    while len(meter.frames) < LEAST_FRAMES and not hand.router.overlay.dialogs:
        if screen.session.is_waiting:
            await touch_hinted_move(hand, screen, meter)
        await hand.frames(FRAMES_BETWEEN_MOVES)


async def measure(hand: Hand, game: str) -> MoveMeter:
    screen, meter, seed = seated(hand.router, game, ORDINARY), MoveMeter(), 1
    screen.present(screen.seat.deal())
    await hand.settle()
    screen.add_child(meter)
    screen.session.events.listen(meter.hear)
    while len(meter.frames) < LEAST_FRAMES:
        await play_round(hand, screen, meter, seed)
        seed += 1
    return meter


async def run(router: Router) -> None:
    hand, router.device.is_always_present = Hand(router), True
    router.overlay.storage.change(settings.HELP_EXPLAINED, True)
    report({game: (await measure(hand, game)).figures() for game in NAMES})

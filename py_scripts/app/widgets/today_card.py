"""Today's five challenges on the home screen, with their medals and the streak."""

from godot import Control, Label, onready

from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.medal_row import MedalRow
from py_scripts.app.widgets.plate_button import PlateButton
from py_scripts.app.words import tr
from py_scripts.core.daily import today
from py_scripts.core.medals import days_played, forgiving_streaks, outcomes_of
from py_scripts.core.progress import Progress
from py_scripts.games import puzzle_games


class TodayCard(PlateButton):
    title = onready(FittedLabel, "Row/Title")
    medals = onready(MedalRow, "Row/Medals")
    flame = onready(Control, "Row/Flame")
    streak = onready(Label, "Row/Streak")

    def describe(self, progress: Progress) -> None:
        outcomes = outcomes_of(progress, puzzle_games(), today())
        streak = forgiving_streaks(days_played(progress), today())[0]
        self.title.write(tr("Daily five"))
        self.medals.describe(outcomes)
        self.streak.text = str(streak)
        self.streak.visible = self.flame.visible = streak > 0
        done = f"{sum(outcome.is_tried for outcome in outcomes)}/{len(outcomes)}"
        self.accessibility_name = f"{self.title.text}, {done}. {tr('Streak')} {streak}"

"""The layers of the music, as a browser is asked to play them."""

from py_scripts.core.arranger import CUES, read_cues
from tests.exports.browser import Tab
from tools.build import SOUNDS

NOTE_STARTS = """
window.starts = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, offset) {
  starts.push([offset, this.playbackRate.value, this.buffer.duration]);
  return start.call(this, when, offset);
};
delete Navigator.prototype.vibrate;
"""


def test_clips_start_at_their_places_and_speeds_and_nothing_asks_to_vibrate(site, phone):
    phone.add_init_script(NOTE_STARTS)
    tab = Tab(phone)
    tab.open(f"{site.url}?probe&game=merge")
    tab.play(2)
    clips = "starts.filter(([, , seconds]) => seconds > 30)"
    tab.until(lambda: tab.value(f"{clips}.length") >= 8, "a few bars")
    cues = read_cues((SOUNDS / "merge" / CUES).read_text())
    known = {clip for stem in cues.stems for clip in stem.bars if clip}
    for offset, rate, _ in tab.value(clips):
        clip = max(clip for clip in known if clip.start <= offset + 1e-3)
        assert round(1 / rate) == clip.speed
        assert offset < clip.position(clip.seconds)
    assert not [line for line in tab.log if "vibration" in line]

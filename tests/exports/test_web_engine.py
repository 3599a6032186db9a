"""Our changes to Godot's script."""

import pytest
import soundfile

from tests.exports.browser import Tab
from tools.build import SOUNDS
from tools.export.web_engine import IMPROVEMENTS, MOUNT, OUR_MOUNT, patch

# Listens to each speaker.
EARS = """
const ears = [[], []], connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to, ...rest) {
  if (to === this.context.destination) {
    const sides = connect.call(this, to.context.createChannelSplitter(2));
    ears.forEach((ear, side) => ear.push(connect.call(sides, to.context.createAnalyser(), side)));
  }
  return connect.call(this, to, ...rest);
};
window.areBothSounding = () => ears.every((ear) => ear.some((analyser) => {
  const wave = new Float32Array(analyser.fftSize);
  analyser.getFloatTimeDomainData(wave);
  return wave.some((sample) => Math.abs(sample) > 1e-4);
}));
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...given) {
  window.channels = this.buffer.numberOfChannels;
  return start.apply(this, given);
};
"""


@pytest.mark.parametrize("change", IMPROVEMENTS, ids=lambda change: next(iter(change)))
def test_our_template_takes_every_change(exported, change):
    script = (exported("web") / "index.js").read_text()
    assert all(ours in script for ours in change.values())


def test_a_change_is_not_made_by_halves(tmp_path):
    *some, _ = max(IMPROVEMENTS, key=len)
    script = tmp_path / "index.js"
    script.write_text("".join([MOUNT, *some]))
    patch(script)
    assert script.read_text() == "".join([OUR_MOUNT, *some])


def test_sounds_are_kept_in_mono_and_reach_both_speakers(site, phone):
    assert {soundfile.info(file).channels for file in SOUNDS.glob("*/*.ogg")} == {1}
    phone.add_init_script(EARS)
    tab = Tab(phone)
    tab.open(f"{site.url}?probe")
    tab.stroke([(0.5, 0.01)])
    tab.until(lambda: tab.value("areBothSounding()"), "music from both speakers")
    assert tab.value("channels") == 1

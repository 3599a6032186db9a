"""The game in Chromium, played by touch."""

import shutil

import pytest

from py_scripts.games import NAMES
from tests.exports.browser import PHONE, Site, Tab
from tests.exports.self_test import SEED, outcome_in, report_in
from tools.export.web import checksum_of, write_service_worker

# Listens to all that reaches the speakers. A hidden tab gets no frames, so this holds them too.
EARS = """
const ears = [], connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to, ...rest) {
  if (to === this.context.destination) ears.push(connect.call(this, to.context.createAnalyser()));
  return connect.call(this, to, ...rest);
};
window.isSounding = () => ears.some((ear) => {
  const wave = new Float32Array(ear.fftSize);
  ear.getFloatTimeDomainData(wave);
  return ear.context.state === "running" && wave.some((sample) => Math.abs(sample) > 1e-4);
});
const held = [], nextFrame = requestAnimationFrame;
window.requestAnimationFrame = (draw) =>
  nextFrame((time) => document.hidden ? held.push(draw) : draw(time));
window.setHidden = (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  held.splice(0).forEach((draw) => requestAnimationFrame(draw));
};
"""
COUNT_SOUNDS = """
window.calls = { createBuffer: 0, createBufferSource: 0 };
for (const name in calls) {
  const original = BaseAudioContext.prototype[name];
  BaseAudioContext.prototype[name] = function (...given) {
    calls[name] += 1;
    return original.apply(this, given);
  };
}
"""
# Effects are decoded a step a frame, and none takes this many.
BUFFERS_AT_REST = """
new Promise((resolve) => {
  const watch = (count, frames) => frames > 60 ? resolve(count) : requestAnimationFrame(() =>
    watch(calls.createBuffer, count === calls.createBuffer ? frames + 1 : 0));
  watch(calls.createBuffer, 0);
})
"""
STORED_TEXT = """
new Promise((resolve) => indexedDB.open("/userfs").onsuccess = ({ target: { result: db } }) => {
  db.transaction("FILE_DATA").objectStore("FILE_DATA").getAll().onsuccess = ({ target }) => {
    db.close();
    resolve(target.result.map((file) => new TextDecoder().decode(file.contents)).join());
  };
})
"""
WHOLE_RELEASES = """
caches.keys()
  .then((names) => Promise.all(names.map((cacheName) => caches.match("index.html", { cacheName }))))
  .then((pages) => pages.filter(Boolean).length)
"""
TRY_TO_UPDATE = """
navigator.serviceWorker.getRegistration().then((it) => it.update()).then(({ installing: worker }) =>
  new Promise((resolve) => worker.onstatechange = () => resolve(worker.state)))
"""


def play_and_store(tab, moves):
    save = tab.play(moves)
    tab.until(lambda: save in tab.value(STORED_TEXT), "the move to be stored")
    return save


@pytest.fixture(scope="module")
def self_test_log(exported, chromium):
    """Of all five games in one tab, since starting one costs more than a game."""
    site = Site(exported("web"))
    with chromium.new_context(**PHONE) as context:
        tab = Tab(context)
        tab.page.goto(f"{site.url}?self-test&seed={SEED}")
        for start in (*(f'SELF-TEST {{"game": "{game}"' for game in NAMES), "EXIT"):
            tab.until(lambda: any(it.startswith((start, "EXIT")) for it in tab.log), start)  # noqa: B023
    site.stop()
    return tab.log


@pytest.mark.parametrize("game", NAMES)
def test_the_self_test_plays_the_same_round(self_test_log, expected, game):
    log = [it for it in self_test_log if not it.startswith("SELF-TEST") or f'"{game}"' in it]
    assert outcome_in(log) == expected(game)
    assert report_in(log)["draw_calls"] > 0
    assert "EXIT 0" in log


def test_one_visit_is_enough_to_play_offline_and_an_update_comes_whole(site, phone, tmp_path):
    site.folder = shutil.copytree(site.folder, tmp_path / "site")
    tab = Tab(phone)
    tab.open(f"{site.url}?probe")
    tab.press("dots-free")
    save = play_and_store(tab, 2)
    tab.until(lambda: tab.page.inner_text("#offline") == "Ready to play offline", "the notice")
    faults = tab.ask("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    site.is_down = True
    assert tab.open(f"{site.url}index.html?probe&game=dots")["save"] == save
    save = play_and_store(tab, 1)
    assert tab.page.inner_text("#offline") == "", "it is said once"

    page = site.folder / "index.html"
    page.write_text(page.read_text().replace("<body>", "<body id=next>"))
    write_service_worker(site.folder)
    site.is_down, site.faults = False, {"music.pck": "missing"}
    assert tab.value(TRY_TO_UPDATE) == "redundant", "half a release must not be kept"
    assert tab.value(WHOLE_RELEASES) == 1
    site.faults.clear()
    whole = page.read_text()
    page.write_text(whole.replace(checksum_of(site.folder / "games.pck"), "another"))
    assert tab.value(TRY_TO_UPDATE) == "redundant", "nor one with another release's page"
    page.write_text(whole)
    tab.value("document.dispatchEvent(new Event('visibilitychange'))")  # the player comes back
    tab.until(lambda: tab.value(WHOLE_RELEASES) == 2, "the update to arrive")
    save = play_and_store(tab, 1)
    assert tab.value("document.body.id") == "", "an update must not break into a round"

    site.stop()
    phone.set_offline(True)
    assert tab.open(f"{site.url}?probe&game=dots")["save"] == save
    assert tab.value("document.body.id") == "next"
    assert tab.value(WHOLE_RELEASES) == 1


def test_a_game_does_not_wait_for_its_music_and_then_decodes_nothing_in_play(site, phone):
    phone.add_init_script(EARS + COUNT_SOUNDS)
    site.faults["music.pck"] = "cut"
    tab = Tab(phone)
    tab.open(f"{site.url}?probe&game=merge")
    tab.play(1)
    assert tab.value("calls.createBufferSource") > 0, "effects come with the game"
    tab.until(lambda: tab.value("!isSounding()"), "silence")
    site.faults.clear()
    tab.value("dispatchEvent(new Event('online'))")
    tab.until(lambda: tab.value("isSounding()"), "the music")
    tab.play(1)
    made, started = tab.value(BUFFERS_AT_REST), tab.value("calls.createBufferSource")
    tab.play(3)
    assert tab.value("calls.createBufferSource") >= started + 3
    assert tab.value("calls.createBuffer") == made


def test_sound_starts_at_the_first_touch_and_stops_in_a_hidden_tab(site, phone):
    phone.add_init_script(EARS)
    tab = Tab(phone)
    tab.open(f"{site.url}?probe")
    assert tab.value("isSounding()") is False
    tab.stroke([(0.5, 0.01)])
    tab.until(lambda: tab.value("isSounding()"), "the music")
    tab.value("setHidden(true)")
    tab.until(lambda: tab.value("!isSounding()"), "silence")
    for _ in range(10):
        tab.page.wait_for_timeout(100)
        assert tab.value("isSounding()") is False
    tab.value("setHidden(false)")
    tab.until(lambda: tab.value("isSounding()"), "the music to come back")

    tab.stroke([(0.5, 0.01), (0.5, 0.3), (0.5, 0.6)])
    tab.ask("Input.synthesizePinchGesture", x=160, y=5, scaleFactor=2)
    assert tab.value("[scrollY, visualViewport.offsetTop, visualViewport.scale]") == [0, 0, 1]


def test_the_player_is_told_when_the_browser_has_no_storage(site, phone):
    phone.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    tab = Tab(phone)
    tab.open(f"{site.url}?probe")
    assert tab.shows(lambda probe: "can't store" in probe["notice"])


def test_a_second_tab_takes_the_round_over_and_tells_of_a_full_disk(site, phone):
    first, second = Tab(phone), Tab(phone)
    first.open(f"{site.url}?probe&game=dots")
    save = play_and_store(first, 1)
    assert second.open(f"{site.url}?probe&game=dots")["save"] == save
    assert "another tab" in first.message()

    second.value(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    second.play(1)
    assert "Free some space" in second.page.wait_for_selector("#not-saved").inner_text()

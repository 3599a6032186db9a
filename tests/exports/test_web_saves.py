"""Saves reach IndexedDB whatever the browser does, and the player hears only of a real loss."""

from tests.exports.browser import Tab
from tests.exports.test_web_play import STORED_TEXT, play_and_store

# Keeps each connection, notes a warning however brief, and can hold the database busy.
WATCH = """
window.connections = [];
const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (...given) {
  const request = open.apply(this, given);
  request.addEventListener("success", () => connections.push(request.result));
  return request;
};
addEventListener("DOMContentLoaded", () => new MutationObserver(() => window.wasWarned = true)
  .observe(document.getElementById("not-saved"), { attributeFilter: ["hidden"] }));
window.holdDatabase = () => {
  const store = connections[0].transaction("FILE_DATA", "readwrite").objectStore("FILE_DATA");
  const again = () => window.isHeld && (store.count().onsuccess = again);
  window.isHeld = true;
  again();
};
"""
FAIL_WRITES = """
window.put ??= IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {{
  if (window.failures-- > 0) throw new DOMException("", "{}");
  return put.apply(this, given);
}};
window.failures = {};
"""
STORED_NAMES = STORED_TEXT.replace("getAll()", "getAllKeys()").replace(
    ".map((file) => new TextDecoder().decode(file.contents))", ""
)
# Gives the test the engine's file system, which is private to its script.
EXPOSE_FILES = "window.FS=FS,FS.mount(window.quintetSaves"


def expose_files(route):
    script = route.fetch().text().replace("FS.mount(window.quintetSaves", EXPOSE_FILES)
    route.fulfill(body=script, content_type="text/javascript")


def test_saves_outlast_a_race_a_closed_connection_and_failed_writes(site, phone):
    phone.add_init_script(WATCH)
    phone.route("**/index.js", expose_files)
    tab = Tab(phone)
    tab.open(f"{site.url}?probe&game=merge")
    play_and_store(tab, 1)

    # A file goes while the copy waits for the database, as a finished round's does.
    tab.value("holdDatabase(); FS.writeFile('/userfs/brief', 'a')")
    tab.play(1)
    tab.value("FS.rename('/userfs/brief', '/userfs/moved'); isHeld = false")
    play_and_store(tab, 1)
    names = tab.value(STORED_NAMES).split(",")
    assert "/userfs/moved" in names
    assert "/userfs/brief" not in names

    tab.value("connections.forEach((it) => it.close())")  # as iOS does to a background tab
    play_and_store(tab, 1)
    tab.value(FAIL_WRITES.format("UnknownError", 2))
    play_and_store(tab, 1)
    assert not tab.value("window.wasWarned")
    assert not [line for line in tab.log if "Failed to save" in line]

    tab.value(FAIL_WRITES.format("UnknownError", "Infinity"))
    save = tab.play(1)
    assert "export your profile" in tab.page.wait_for_selector("#not-saved").inner_text()
    tab.value("failures = 0")
    tab.page.wait_for_selector("#not-saved", state="hidden")  # with no further move
    assert save in tab.value(STORED_TEXT)

    # A hidden tab gets no frame, in which the engine would store what the game has just saved.
    tab.value("""
        requestAnimationFrame = () => {};
        new Promise((resolve) => setTimeout(resolve, 500)).then(() => {
          FS.writeFile("/userfs/last", "a");
          Object.defineProperty(document, "hidden", { value: true });
          document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        })""")
    tab.until(lambda: "/userfs/last" in tab.value(STORED_NAMES), "the last file to be stored")


def test_the_player_is_told_once_that_the_browser_may_erase_saves(site, phone):
    phone.add_init_script("navigator.storage.persist = async () => !(window.wasAsked = true)")
    tab = Tab(phone)
    assert tab.open(f"{site.url}?probe")["notice"] == ""
    assert tab.value("wasAsked")
    tab.press("merge-free")
    tab.play(1)
    tab.press("Home")
    tab.shows(lambda probe: "may erase" in probe["notice"])
    tab.until(lambda: "told-of-erasing" in tab.value(STORED_TEXT), "the warning to be remembered")

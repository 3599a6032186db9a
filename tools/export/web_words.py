"""What the web page itself says. The translations are in the game's catalogues."""

from py_scripts.core.text import phrase

TITLES = {
    "dots": phrase("Dots & Boxes"),
    "tentrix": phrase("TenTrix"),
    "boa": phrase("Boa"),
    "merge": phrase("Merge and Double"),
    "mahjong": phrase("Number Mahjong"),
}
WORDS = TITLES | {
    "downloading": phrase("Downloading the games…"),
    "starting": phrase("Starting…"),
    "offline": phrase("Ready to play offline"),
    "again": phrase("Try again"),
    "play": phrase("Play"),
    "playHere": phrase("Play here"),
    "noWebGL": phrase(
        "The games need WebGL 2, which this browser lacks or has turned off."
        " Turn on hardware acceleration, or try another browser."
    ),
    "noWasm": phrase("The games need WebAssembly, which this browser lacks or has turned off."),
    "tooOld": phrase(
        "This browser is too old for the games."
        " They need Safari 16.4, Chrome 95, Firefox 100 or newer."
    ),
    "insecure": phrase(
        "The games run only from an https:// address, or from a web server on localhost."
    ),
    "download": phrase("The download failed. Check your connection."),
    "start": phrase("The games could not start in this browser."),
    "graphicsLost": phrase("The browser took the graphics away. Your game is saved."),
    "elsewhere": phrase("The games are open in another tab. Your round goes on there."),
    "closed": phrase("Your game is saved."),
    "full": phrase(
        "This browser could not store your last move. Free some space before you close the page."
    ),
    "notStored": phrase(
        "This browser could not store your last move."
        " Before you close the page, export your profile under Share."
    ),
}

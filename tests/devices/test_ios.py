"""Godot's own iOS exporter, with stand-ins for Xcode's tools."""

import plistlib

from PIL import Image

from tests.devices.packs import APPLE_LANGUAGES, check_game
from tools.export.pack import files_in_pack
from tools.export.stage import PRESETS
from tools.toolchain.device_python import OLDEST_IOS

PLATFORM, ENVIRONMENT = "ios", {"APPLE_TEAM_ID": "ABCDE12345"}
EXTENSION = "Quintet/dylibs/addons/python/bin/godot_python.xcframework"


def test_cpython_is_configured_as_its_ios_guide_says(exported):
    hosts = ["arm64-apple-ios15.0", "x86_64-apple-ios15.0-simulator"]
    for call, host in zip(exported.calls("configure"), hosts, strict=True):
        assert {"--enable-framework", f"--host={host}"} <= set(call["words"])
        assert {"ac_cv_func_dup3=no", "ac_cv_func_pipe2=no"} <= set(call["words"])
        assert call["env"]["PATH"].split(":")[0].endswith("cpython/iOS/Resources/bin")


def test_the_extension_is_a_framework_for_devices_and_for_the_simulator(exported):
    frameworks = sorted((exported.release / EXTENSION).glob("*/godot_python.framework"))
    kinds = [("iPhoneOS", "arm64", ""), ("iPhoneSimulator", "x86_64", "-simulator")]
    for framework, (sdk, arch, ending) in zip(frameworks, kinds, strict=True):
        description = plistlib.loads((framework / "Info.plist").read_bytes())
        assert description["CFBundleSupportedPlatforms"] == [sdk]
        link = (framework / description["CFBundleExecutable"]).read_text()
        assert link.startswith(f"xcrun --sdk {sdk.lower()} clang ")
        assert f"-target {arch}-apple-ios{description['MinimumOSVersion']}{ending} " in link
        assert "-install_name @rpath/godot_python.framework/godot_python" in link
        assert f"python-ios-{arch}/lib/libpython3.13.a" in link


def test_the_project_embeds_it_and_names_the_team(exported):
    project = (exported.release / "Quintet.xcodeproj" / "project.pbxproj").read_text()
    assert project.split()[:2] == ["ABCDE12345", "games.quintet.app"]
    assert EXTENSION in project
    assert "CodeSignOnCopy" in project
    assert "godot_python_init" in (exported.release / "Quintet" / "dummy.cpp").read_text()


def test_it_turns_every_way_and_shows_its_files(exported):
    description = (exported.release / "Quintet" / "Quintet-Info.plist").read_text()
    assert description.count("<string>UIInterfaceOrientation") == 4
    assert description.count("<true/>") == 2


def test_it_declares_its_languages_and_no_blank_purpose(exported):
    description = plistlib.loads((exported.release / "Quintet" / "Quintet-Info.plist").read_bytes())
    assert description["CFBundleLocalizations"] == APPLE_LANGUAGES
    purposes = {key: text for key, text in description.items() if key.endswith("UsageDescription")}
    assert list(purposes) == ["NSMicrophoneUsageDescription"]
    assert "never uses the microphone" in purposes["NSMicrophoneUsageDescription"]


def test_the_simulator_is_built_for_the_processor_that_its_libraries_have(exported):
    project = (exported.release / "Quintet.xcodeproj" / "project.pbxproj").read_text()
    assert [line.strip() for line in project.splitlines() if "ARCHS" in line] == [
        'ARCHS = "arm64";',
        '"ARCHS[sdk=iphonesimulator*]" = x86_64;',
        'VALID_ARCHS = "arm64 x86_64";',
    ]


def test_the_preset_and_cpython_agree_on_the_oldest_ios():
    assert f'min_ios_version="{OLDEST_IOS}"' in PRESETS.read_text()


def test_the_pack_holds_all_that_start_up_imports(exported, tmp_path):
    check_game(files_in_pack(exported.release / "Quintet.pck"), tmp_path, "_apple_support")


def test_the_store_icon_is_opaque_and_the_splash_screen_is_ours(exported):
    pictures = exported.release / "Quintet" / "Images.xcassets"
    icon = Image.open(pictures / "AppIcon.appiconset" / "Icon-1024.png")
    assert (icon.size, icon.mode) == ((1024, 1024), "RGB")
    assert Image.open(pictures / "SplashImage.imageset" / "splash@3x.png").size == (576, 576)

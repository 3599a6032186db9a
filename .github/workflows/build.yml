# Exports all six platforms with Godot's official templates, and runs the self-test on five.
# No key is used: docs/devices.md says how to sign a release.
name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  export:
    name: Export ${{ matrix.platform }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, release: dist/quintet-linux.tar.gz }
          - { platform: windows, release: dist/quintet-windows.zip }
          - { platform: web, release: dist/web }
    steps:
      - uses: actions/checkout@v5
      - name: Install MinGW
        if: matrix.platform == 'windows'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-posix
      - run: python3 run.py export ${{ matrix.platform }} --official-templates
      - uses: actions/upload-artifact@v7
        with:
          name: quintet-${{ matrix.platform }}
          path: ${{ matrix.release }}
          if-no-files-found: error
      - if: matrix.platform == 'linux'
        run: python3 -m tools.export.self_test linux

  windows:
    name: Run on Windows
    needs: export
    if: ${{ !cancelled() }}
    runs-on: windows-2025
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v8
        with:
          name: quintet-windows
          path: dist
      - name: Run the export's self-test
        run: |
          python -m zipfile --extract dist/quintet-windows.zip dist
          mv dist/quintet dist/windows
          python -m tools.export.self_test windows
      - name: Set up and play from the checkout
        if: ${{ !cancelled() }}
        run: python run.py play --self-test --headless

  macos:
    name: Export and run on macOS
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Set up and play from the checkout
        run: python3 run.py play --self-test --headless
      - run: python3 run.py export macos --official-templates
      - uses: actions/upload-artifact@v7
        with:
          name: quintet-macos
          path: dist/quintet-macos.zip
          if-no-files-found: error
      - run: python3 -m tools.export.self_test macos

  ios:
    name: Export iOS and run in the simulator
    runs-on: macos-26-intel # the official template's simulator code is x86_64 only
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python3 run.py export ios --official-templates
      - run: tar -czf dist/quintet-ios.tar.gz -C dist ios
      - uses: actions/upload-artifact@v7
        with:
          name: quintet-ios
          path: dist/quintet-ios.tar.gz
          if-no-files-found: error
      - name: Link for a device, unsigned
        run: >-
          xcodebuild -project dist/ios/Quintet.xcodeproj -target Quintet -configuration Release
          -sdk iphoneos CODE_SIGNING_ALLOWED=NO "SYMROOT=$RUNNER_TEMP/device" build
      - name: Run the self-test in the simulator
        run: |
          simulator=$(xcrun simctl create Quintet "iPhone 16")
          python3 -m tools.export.self_test ios --simulator "$simulator"

  android:
    name: Export Android and run in the emulator
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - name: Install the SDK's packages
        run: >-
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager"
          "platform-tools" "platforms;android-36" "build-tools;36.1.0" "ndk;27.2.12479018"
      - run: python3 run.py export android --official-templates
      - uses: actions/upload-artifact@v7
        with:
          name: quintet-android
          path: dist/android
          if-no-files-found: error
      - name: Check for 16 KB pages
        run: |
          "$ANDROID_HOME/build-tools/36.1.0/zipalign" -c -P 16 4 dist/android/quintet.apk
      - name: Give the emulator KVM and room on the disk
        run: sudo chmod 666 /dev/kvm && rm -rf .toolchain
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis # adb has root here, and not with Google Play
          arch: x86_64
          emulator-options: -no-window -gpu swangle_indirect -no-snapshot -noaudio -no-boot-anim
          script: python3 -m tools.export.self_test android

name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The pictures in the docs are compared byte for byte, and are made with Debian 12's SDL.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add rustfmt clippy
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo course test
      - run: cargo course solutions
      - run: cargo test -p course-sandbox
      - run: cargo course dist
      - run: cargo course new my_game
      - run: cargo course dist my_game
      - name: cargo course works inside a student's crate
        working-directory: my/my_game
        run: cargo course check my_game
      - uses: actions/upload-artifact@v4
        with:
          name: lessons-${{ matrix.os }}
          path: target/dist

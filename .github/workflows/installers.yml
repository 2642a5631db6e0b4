name: Installers

on:
  workflow_dispatch:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: installer/build ${{ runner.os == 'Linux' && 'linux' || '' }}
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: spritestage-${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/*.deb
            target/*.msi
            target/*.dmg
            target/*.tar.gz
            target/*.zip

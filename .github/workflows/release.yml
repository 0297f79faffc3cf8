# For a tag such as v1.0.0, makes a release with the site, the player, the npm package and the command line.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}

defaults:
  run:
    shell: bash

jobs:
  # The release stays a draft until it has every file.
  draft:
    runs-on: ubuntu-latest
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes

  files:
    needs: draft
    strategy:
      matrix:
        include:
          - { system: ubuntu-latest, what: web }
          - { system: ubuntu-latest, what: command }
          - { system: macos-latest, what: command }
          - { system: windows-latest, what: command }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm run pack:${{ matrix.what }}
      - run: gh release upload "$GITHUB_REF_NAME" build/downloads/* --clobber

  publish:
    needs: files
    runs-on: ubuntu-latest
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false

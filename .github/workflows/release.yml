# Keeps a pull request open that applies the changesets. Merging it publishes every package, and
# adds the executables to the release of `lorewalk`.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    runs-on: ubuntu-latest
    outputs:
      published: ${{ steps.changesets.outputs.published }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: .ci/run
      - uses: changesets/action@v1
        id: changesets
        with:
          version: node tooling/scripts/version.mjs
          publish: npm run pnpm -- exec changeset publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}

  archives:
    needs: release
    if: needs.release.outputs.published == 'true'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run executable -- --archives
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: apps/cli/executable/archives

  # Each archive runs on its own system before any is offered.
  try:
    needs: archives
    runs-on: ${{ matrix.os }}
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux-x64, os: ubuntu-latest }
          - { system: linux-arm64, os: ubuntu-24.04-arm }
          - { system: darwin-x64, os: macos-15-intel }
          - { system: darwin-arm64, os: macos-latest }
          - { system: windows-x64, os: windows-latest }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: actions/download-artifact@v4
        with:
          name: archives
          path: archives
      - run: tar -xzf archives/lorewalk-*-${{ matrix.system }}.tar.gz
      - run: node tooling/scripts/smoke.mjs lorewalk-*/lorewalk*

  attach:
    needs: try
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: archives
          path: archives
      - run: gh release upload "lorewalk@$(jq -r .version apps/cli/package.json)" archives/*
        env:
          GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
